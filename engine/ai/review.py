"""What each decision of a deal cost, judged only on what its seat could see at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

from engine.ai import expert
from engine.ai.advice import Value, Values, Why
from engine.ai.report import Fault, Report
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.views import SeatView, public_view, seat_view
from engine.games.registry import game_of, start
from engine.games.spec import Scoring
from engine.search.network import shipped
from engine.search.trial import Trial


class Grade(StrEnum):
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least cost of each grade, in markers or in the chance of winning.
THRESHOLDS = {Scoring.MARKERS: (0.1, 0.4, 1.5), Scoring.POINTS: (0.003, 0.012, 0.045)}
_SLIM_CHANCE = 0.02  # A game this close to being lost or won counts as decided.
_DOUBT = 2  # So many standard errors are taken off a cost before it is graded.
# A grade goes by the mean of several searches, and of more while that lies close to a threshold.
_FEWEST_SEARCHES, _MOST_SEARCHES = 4, 16


@dataclass(frozen=True)
class Decision:
    """A move that had an alternative. `number` counts the deal's moves from 1."""

    number: int
    view: SeatView
    move: Move
    seed: int = 0

    @cached_property
    def values(self) -> Values:
        return expert.evaluate(self.view, seed=self.seed)

    @property
    def made(self) -> Value:
        return next(value for value in self.values if value.move == self.move)

    @property
    def best(self) -> Value:
        """The move made, unless another is worth more."""
        return self.values[0] if self.made.cost else self.made

    @cached_property
    def grade(self) -> Grade | None:
        """How bad the move was, or `None` if it was not clearly a slip or worse.

        It repeats the search with new seeds until the mean cost is three standard errors clear of
        every threshold, so that another seed would seldom give another grade.
        """
        thresholds, made = THRESHOLDS[game_of(self.view.public.rules).scoring], self.made
        if made.cost < max(thresholds[0], _DOUBT * made.cost_error):
            return None
        costs: list[float] = []
        for more in range(_MOST_SEARCHES):
            found = replace(self, seed=self.seed + more).made if more else made
            costs.append(found.cost - _DOUBT * found.cost_error)
            margin = min(abs(fmean(costs) - threshold) for threshold in thresholds)
            if len(costs) >= _FEWEST_SEARCHES and margin > 3 * stdev(costs) / sqrt(len(costs)):
                break
        cost = min(fmean(costs), made.cost)  # The grade must not exceed the cost that is shown.
        reached = [grade for grade, least in zip(Grade, thresholds, strict=True) if cost >= least]
        return reached[-1] if reached else None

    def why(self) -> Why:
        """Why the best move is better than the one made. It takes a search of its own."""
        return expert.explain(self.view, self.best, self.made, only_differences=True)


def review(deal: AnyDeal, seat: int | None = None) -> Iterator[Decision]:
    """Yield the decisions made so far in a deal, by one seat or by all."""
    position = start(deal.setup)
    for number, move in enumerate(deal.moves, start=1):
        if seat in (None, position.on_turn):
            view = seat_view(position, position.on_turn)
            if len(view.legal) > 1:
                yield Decision(number, view, move)
        position = position.apply(move)


def report_on_decision(deal: AnyDeal, seat: int, place: int) -> Report | None:
    """Review one of a seat's decisions in a finished deal, counted from 0. None if it has no more.

    The reports add up to that of the whole deal, so that a long review can be done in pieces.
    """
    decision = next(islice(review(deal, seat), place, None), None)
    if decision is None:
        return None
    made, best, cost = decision.made, decision.best, decision.made.cost
    faults = []
    if grade := decision.grade:
        faults.append(Fault(decision.number, decision.view, grade, made, best, decision.why()))
    if place > 0:
        return Report(1, tuple(faults), cost=cost, rest=cost)
    trial = Trial(expert.model_for(decision.view), shipped(deal.rules.game))
    rest = trial.worth_of(public_view(deal)) - best.worth + cost
    by_points = game_of(deal.rules).scoring is Scoring.POINTS
    decided = by_points and not _SLIM_CHANCE < best.worth < 1 - _SLIM_CHANCE
    return Report(1, tuple(faults), best.worth - trial.zero, cost, rest, decided)
