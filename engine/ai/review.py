"""What each decision of a deal cost, judged only on what its seat could see at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

from engine.ai import expert, judge
from engine.ai.advice import Value, Values, Why
from engine.ai.luck import luck_at_the_stakes, luck_by_seat
from engine.ai.report import THRESHOLDS, Fault, Grade, Report, ReviewSoFar, grade_of
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.views import SeatView, public_view, seat_view
from engine.games.registry import game_of, start
from engine.games.spec import Scoring
from engine.search.network import shipped
from engine.search.trial import Trial

_SLIM_CHANCE = 0.02  # A game this close to being lost or won counts as decided.
_DOUBT = 2  # So many standard errors are taken off a cost before it is graded.
# A grade goes by the mean of several searches, and of more while that lies close to a threshold.
_FEWEST_SEARCHES, _MOST_SEARCHES = 4, 16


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
    searches: tuple[Values, ...] = ()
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

    @cached_property
    def grade(self) -> Grade | None:
        """How bad the move was, or `None` if it was not clearly a slip or worse."""
        searched = self
        while searched.needs_a_search:
            searched = searched.searched_again()
        if not self._may_be_a_fault:
            return None
        # The grade must not exceed the cost that is shown.
        cost = min(fmean(searched._costs), self.made.cost)
        return grade_of(game_of(self.view.public.rules).scoring, cost)

    @property
    def needs_a_search(self) -> bool:
        """Whether the grade is still unsure.

        The search is repeated with new seeds until the mean cost is three standard errors clear of
        every threshold, so that another seed would seldom give another grade.
        """
        costs = self._costs
        if self.networks_only or not self._may_be_a_fault or len(costs) == _MOST_SEARCHES:
            return False
        if len(costs) < _FEWEST_SEARCHES:
            return True
        margin = min(abs(fmean(costs) - threshold) for threshold in self._thresholds)
        return margin <= 3 * stdev(costs) / sqrt(len(costs))

    def searched_again(self) -> "Decision":
        so_far = self.searches or (self.values,)
        another = expert.evaluate(self.view, seed=self.seed + len(so_far))
        return replace(self, searches=(*so_far, another))

    def why(self) -> Why:
        """Why the best move is better than the one made. It takes a search of its own."""
        return expert.explain(self.view, self.best, self.made, only_differences=True)

    @property
    def _thresholds(self) -> tuple[float, ...]:
        return THRESHOLDS[game_of(self.view.public.rules).scoring]

    @property
    def _may_be_a_fault(self) -> bool:
        return self.made.cost >= max(self._thresholds[0], _DOUBT * self.made.cost_error)

    @property
    def _costs(self) -> list[float]:
        """What the move cost by each search, with the benefit of the doubt."""
        searches = self.searches or (self.values,)
        found = (value for values in searches for value in values if value.move == self.move)
        return [value.cost - _DOUBT * value.cost_error for value in found]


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
    made, best, faults = decision.made, decision.best, report.faults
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
