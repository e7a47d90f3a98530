"""What each decision of a deal cost, judged only on what its seat could see at the time."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from engine.ai import expert
from engine.ai.advice import Value, Values, Why
from engine.core.deal import AnyDeal
from engine.core.views import SeatView, seat_view
from engine.games.registry import game_of, start
from engine.games.spec import Scoring


class Grade(StrEnum):
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least cost of each grade, in markers or in the chance of winning.
THRESHOLDS = {Scoring.MARKERS: (0.1, 0.4, 1.5), Scoring.POINTS: (0.003, 0.012, 0.045)}
_DOUBT = 2  # So many standard errors are taken off a cost before it is graded.


class Decision(NamedTuple):
    """A move that had an alternative. `number` counts the deal's moves from 1."""

    number: int
    view: SeatView
    values: Values
    made: Value

    @property
    def best(self) -> Value:
        """The move made, unless another is worth more."""
        return self.values[0] if self.made.cost else self.made

    @property
    def grade(self) -> Grade | None:
        sure_cost = self.made.cost - _DOUBT * self.made.cost_error
        thresholds = THRESHOLDS[game_of(self.view.public.rules).scoring]
        reached = sum(sure_cost >= threshold for threshold in thresholds)
        return (None, *Grade)[reached]

    def why(self) -> Why:
        """Why the best move is better than the one made. It takes a search of its own."""
        return expert.explain(self.view, self.best, self.made, only_differences=True)


def review(deal: AnyDeal, seat: int | None = None, seed: int = 0) -> Iterator[Decision]:
    """The decisions so far of one seat, or of all."""
    position = start(deal.setup)
    for number, move in enumerate(deal.moves, start=1):
        if seat in (None, position.on_turn):
            view = seat_view(position, position.on_turn)
            if len(view.legal) > 1:
                values = expert.evaluate(view, seed=seed)
                yield Decision(number, view, values, next(v for v in values if v.move == move))
        position = position.apply(move)
