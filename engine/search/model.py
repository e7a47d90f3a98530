"""The interface that a game implements for the search."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from engine.search.bit_view import BitView
from engine.search.inference import Evidence
from engine.search.masks import Mask
from engine.search.sampler import Pile

if TYPE_CHECKING:  # These load numpy, which only the expert needs.
    from engine.search.network import Networks
    from engine.search.simulator import Openings, Simulator


class Playout(NamedTuple):
    """How one playout ended for the seat that is deciding."""

    worth: float
    change: int  # To its score, from now on.
    held: Mask  # Its hand when play began.
    tricks: int
    new_tricks: int  # Those taken after the decision.
    played_out: bool  # It was in, and all five tricks were played.
    alone: bool | None  # Whether the one seat left in was this one. `None` if more stayed.
    bid: bool | None  # Whether the bid was its own. `None` without a bid.
    made: bool  # Somebody bid rams and took all five tricks.
    won: bool | None  # Whether the game's winner is this seat. `None` if the game goes on.
    write_offs: dict[str, int]  # The points that claims and bonuses wrote off, by reason.


class SearchModel(ABC):
    """The game-specific part of a search. One is made for each decision."""

    unbeatable_leads: Mask = 0  # Cards that take any trick to which they are led.
    milliseconds_a_sample = 0.04  # The expected time to deal the unseen cards once.

    def __init__(self, bits: BitView) -> None:
        self.bits = bits
        self.public = bits.view.public
        self.seat = bits.view.seat

    @abstractmethod
    def piles(self, evidence: Evidence) -> tuple[Pile, Pile]:
        """Describe another seat's hand and its discards for the sampler, in that order."""

    @abstractmethod
    def simulator(self, openings: "Openings", networks: "Networks") -> "Simulator":
        """Make a simulator for the rules in force."""

    def write_offs(self, playout: Playout) -> Iterator[tuple[str, int]]:
        """The reason and the points of each claim or bonus that lowered the seat's score."""
        return iter(())
