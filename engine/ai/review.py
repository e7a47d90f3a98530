"""What each decision of a deal cost, judged only on what its seat could see at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

from engine.ai import expert, judge
from engine.ai.advice import Searches, Value, Values, Why
from engine.ai.luck import luck_at_the_stakes, luck_by_seat
from engine.ai.report import THRESHOLDS, Fault, Grade, Report, ReviewSoFar, grade_of, rounded_cost
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.views import SeatView, public_view, seat_view
from engine.games.registry import game_of, start
from engine.games.spec import Scoring
from engine.search.network import shipped
from engine.search.trial import Trial

_SLIM_CHANCE = 0.02  # A game this close to being lost or won counts as decided.
_DOUBT = 2  # A move is a fault only if it costs a slip with so many standard errors taken off.
# A cost is the mean of several searches, and of more while that lies close to a threshold.
_FEWEST_SEARCHES, _MOST_SEARCHES = 3, 8


@dataclass(frozen=True)
class Decision:
    """A move that had an alternative. `number` counts the deal's moves from 1.

    `searches` has the results of the searches made so far, each with the next seed. With
    `networks_only` there is no search: a daily is reviewed so, because it is ranked so.
    """

    number: int
    view: SeatView
    move: Move
    seed: int = 0
    searches: Searches = ()
    networks_only: bool = False

    @cached_property
    def values(self) -> Values:
        if self.networks_only:
            return judge.values(self.view)
        return self.searches[0] if self.searches else expert.evaluate(self.view, seed=self.seed)

    @property
    def made(self) -> Value:
        return next(value for value in self.values if value.move == self.move)

    @property
    def best(self) -> Value:
        """The move made, unless another is worth more."""
        return self.values[0] if self.made.cost else self.made

    @property
    def grade(self) -> Grade | None:
        """How bad the move was, or `None` if it was not clearly a slip or worse."""
        return self._judged[0]

    @property
    def settled(self) -> Value:
        """The move made, with the cost that is shown for it. The grade follows from that cost."""
        return self.made._replace(cost=self._judged[1])

    @property
    def may_be_a_fault(self) -> bool:
        """Whether the first search finds the move clearly worse. No other move gets a grade."""
        slip = THRESHOLDS[self._scoring][0]
        return self.made.cost >= max(slip, _DOUBT * self.made.cost_error)

    @property
    def needs_a_search(self) -> bool:
        """Whether the grade is still unsure."""
        return self._enough_searches() is None

    def searched_again(self) -> "Decision":
        so_far = self.searches or (self.values,)
        another = expert.evaluate(self.view, seed=self.seed + len(so_far))
        return replace(self, searches=(*so_far, another))

    def why(self) -> Why:
        """Why the best move is better than the one made. It takes a search of its own."""
        return expert.explain(self.view, self.best, self.made, only_differences=True)

    @property
    def _scoring(self) -> Scoring:
        return game_of(self.view.public.rules).scoring

    @cached_property
    def _judged(self) -> tuple[Grade | None, float]:
        """The grade and the cost, after as many searches as those take."""
        searched = self
        while (found := searched._enough_searches()) is None:
            searched = searched.searched_again()
        cost = fmean(value.cost for value in found)
        is_clear = fmean(map(_least_cost, found)) >= THRESHOLDS[self._scoring][0]
        if not (self.may_be_a_fault and is_clear):
            return None, cost
        return grade_of(self._scoring, cost), rounded_cost(self._scoring, cost)

    def _enough_searches(self) -> list[Value] | None:
        """The move's value in the fewest of the searches that settle its grade, if they do.

        Later ones are left out, so that the cost does not depend on what else was asked here.
        """
        is_surely_a_blunder = _least_cost(self.made) >= THRESHOLDS[self._scoring][-1]
        if self.networks_only or is_surely_a_blunder or not self.may_be_a_fault:
            return [self.made]
        searches = self.searches or (self.values,)
        found = [value for values in searches for value in values if value.move == self.move]
        for count in range(_FEWEST_SEARCHES, len(found) + 1):
            if count == _MOST_SEARCHES or _is_sure(found[:count], THRESHOLDS[self._scoring]):
                return found[:count]
        return None


def _least_cost(value: Value) -> float:
    """What a move costs, with the benefit of the doubt."""
    return value.cost - _DOUBT * value.cost_error


def _is_sure(found: list[Value], thresholds: tuple[float, ...]) -> bool:
    """Whether the means are three standard errors clear of each threshold that decides the grade.

    Another seed would then seldom give another grade.
    """

    def is_clear_of(threshold: float, costs: list[float]) -> bool:
        return abs(fmean(costs) - threshold) > 3 * stdev(costs) / sqrt(len(costs))

    slip, *graver = thresholds
    costs, least_costs = [value.cost for value in found], [*map(_least_cost, found)]
    return is_clear_of(slip, least_costs) and all(is_clear_of(each, costs) for each in graver)


def review(
    deal: AnyDeal, seat: int | None = None, *, networks_only: bool = False
) -> Iterator[Decision]:
    """Yield the decisions made so far in a deal, by one seat or by all."""
    position = start(deal.setup)
    for number, move in enumerate(deal.moves, start=1):
        if seat in (None, position.on_turn):
            view = seat_view(position, position.on_turn)
            if len(view.legal) > 1:
                yield Decision(number, view, move, networks_only=networks_only)
        position = position.apply(move)


def review_further(deal: AnyDeal, seat: int, so_far: ReviewSoFar) -> ReviewSoFar:
    """Do the next short piece of the review of one seat's play in a finished deal."""
    report = so_far.report
    decisions = review(deal, seat, networks_only=so_far.networks_only)
    decision = next(islice(decisions, report.decisions, None), None)
    if decision is None:
        return ReviewSoFar(_with_luck(report, deal, seat), is_done=True)
    decision = replace(decision, searches=so_far.searches)
    if decision.needs_a_search:
        return ReviewSoFar(report, decision.searched_again().searches)
    return so_far._replace(report=_with_decision(report, decision, deal), searches=())


def _with_luck(report: Report, deal: AnyDeal, seat: int) -> Report:
    """Finish a report, by taking what the cards explain out of the rest."""
    cards = luck_at_the_stakes(deal, seat)
    return report._replace(cards=cards, rest=report.rest - cards, luck=luck_by_seat(deal)[seat])


def _with_decision(report: Report, decision: Decision, deal: AnyDeal) -> Report:
    made, best, faults = decision.settled, decision.best, report.faults
    if not report.decisions:
        trial = Trial(expert.model_for(decision.view), shipped(deal.rules.game))
        by_points = game_of(deal.rules).scoring is Scoring.POINTS
        report = Report(
            rest=trial.worth_of(public_view(deal)) - trial.zero,
            decided=by_points and not _SLIM_CHANCE < best.worth < 1 - _SLIM_CHANCE,
        )
    if grade := decision.grade:
        faults += (Fault(decision.number, decision.view, grade, made, best, decision.why()),)
    return report._replace(
        decisions=report.decisions + 1,
        faults=faults,
        cost=report.cost + made.cost,
        rest=report.rest + made.cost,
    )
