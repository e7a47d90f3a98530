"""What the search needs of a game: what others' choices reveal, and a simulator to play it on."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from engine.search.bit_view import BitView
from engine.search.inference import Evidence
from engine.search.masks import Mask
from engine.search.sampler import Pile

if TYPE_CHECKING:  # Only a process that thinks should load numpy.
    from engine.search.network import Networks
    from engine.search.simulator import Openings, Simulator


class Ending(NamedTuple):
    """How a deal that was played out ended for the seat that is thinking."""

    worth: float
    change: int  # To its score, from now on.
    held: Mask  # Its hand when play began.
    tricks: int
    new_tricks: int
    played_out: bool  # It was in, and all five tricks were played.
    alone: bool | None  # Whether the one seat left in was this one. `None` if more stayed.
    bid: bool | None  # Whether the bid was its own. `None` without a bid.
    made: bool
    won: bool | None  # Whether the game's winner is this seat. `None` if the game goes on.
    write_offs: dict[str, int]  # The points of each claim or bonus that it gained by.


class SearchModel(ABC):
    """A game as one seat faces one decision."""

    unbeatable_leads: Mask = 0
    milliseconds_a_sample = 0.04  # What dealing the unseen cards once is planned to take.

    def __init__(self, bits: BitView) -> None:
        self.bits = bits
        self.public = bits.view.public
        self.seat = bits.view.seat

    @abstractmethod
    def piles(self, evidence: Evidence) -> tuple[Pile, Pile]:
        """What another seat's choices say of its hidden cards, and of its discards."""

    @abstractmethod
    def simulator(self, openings: "Openings", networks: "Networks") -> "Simulator": ...

    def write_offs(self, ending: Ending) -> Iterator[tuple[str, int]]:
        """The reason and the points of each claim or bonus that the seat gained by."""
        return iter(())
