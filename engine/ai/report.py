"""How one seat played a deal, as plain values: they can be read without loading the expert."""

from typing import NamedTuple

from engine.ai.advice import Value, Why
from engine.core.views import SeatView


class Fault(NamedTuple):
    """A decision that surely cost something. `number` counts the deal's moves from 1."""

    number: int
    view: SeatView
    grade: str
    made: Value
    best: Value
    why: Why


class Report(NamedTuple):
    """`cards`, less `cost`, with `rest`, is how much better the deal left the seat than par."""

    decisions: int = 0
    faults: tuple[Fault, ...] = ()
    cards: float = 0.0  # What the hand was worth at its first decision, beyond an average one.
    cost: float = 0.0
    rest: float = 0.0
    decided: bool = False  # The game was as good as lost or won before the first decision.


class Verdict(NamedTuple):
    """One move, by the expert's networks alone.

    `lost` and `at_stake` are on a scale that is the same for every pot and score.
    """

    cost: float
    luck: float  # What the position is worth, beyond what the seat had before it saw its cards.
    lost: float
    at_stake: float  # What a move chosen at random would lose, weighted by the size of table.
