"""The results of judging a seat's play. They are kept apart so as to be usable without numpy."""

from typing import NamedTuple

from engine.ai.advice import Value, Values, Why
from engine.core.views import SeatView


class Fault(NamedTuple):
    """A decision graded as a slip, mistake or blunder. `number` counts the deal's moves from 1."""

    number: int
    view: SeatView
    grade: str
    made: Value
    best: Value
    why: Why


class Report(NamedTuple):
    """The review of one seat's play in a finished deal.

    The seat's result, beyond what it could expect before it saw its cards, is `cards - cost +
    rest`.
    """

    decisions: int = 0
    faults: tuple[Fault, ...] = ()
    cards: float = 0.0  # What the hand was worth at its first decision, beyond an average one.
    cost: float = 0.0  # What all its decisions cost.
    rest: float = 0.0  # What remains: luck in the play, and the other seats' moves.
    decided: bool = False  # The game was as good as lost or won before the first decision.


class ReviewSoFar(NamedTuple):
    """A review that is made in short pieces, so that other work can be done between them."""

    report: Report = Report()  # Of the decisions that are graded.
    searches: tuple[Values, ...] = ()  # Of the next decision.
    is_done: bool = False


class Verdict(NamedTuple):
    """The judgement of one move by the expert's networks alone, for ratings and summaries.

    `lost` and `at_stake` are on a scale that is the same for every pot and score.
    """

    cost: float  # How much more the best move is worth, in markers or in the chance of winning.
    luck: float  # What the position is worth, beyond what the seat had before it saw its cards.
    lost: float  # The cost, scaled and capped.
    at_stake: float  # What a move chosen at random would lose, weighted by the size of table.
    is_decision: bool  # There was another legal move.
