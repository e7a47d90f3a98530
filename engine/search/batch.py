"""Many positions at once, as arrays with a column for each. Seats are counted from the eldest."""

from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.core.cards import HAND_SIZE
from engine.search import masks

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Numbers = NDArray[Any]

NOBODY = -1
_PACK = sum(masks.SUITS)


class Stage(IntEnum):
    """A deal's `Phase`, in an order that can be compared."""

    CHOOSING = 0
    SECOND_CHOICE = 1  # After a swap, or for the turned card.
    PLAYING = 2
    PLAYED_OUT = 3
    CUT_SHORT = 4


class Batch:
    """Positions under the same rules. Each field is a view of `data`, and is changed in place."""

    _BY_SEAT, _SHARED = 7, 18

    def __init__(self, seats: int, data: Ints) -> None:
        data = np.ascontiguousarray(data)
        self.seats, self.data, self.size = seats, data, data.shape[1]
        self.columns = np.arange(self.size)
        by_seat = data[self._SHARED :].reshape(self._BY_SEAT, seats, self.size)
        self.held: Ints = by_seat[0]  # With the cards that it has played.
        self.given: Ints = by_seat[1]
        self.drew: Ints = by_seat[2]  # How many cards.
        self.void: Ints = by_seat[3]  # Whole suits.
        self.doubted: Ints = by_seat[4]  # Cards that would have beaten one that it let stand.
        self.tricks: Ints = by_seat[5]
        self.scores: Ints = by_seat[6]
        self.stage: Ints = data[0]
        self.mover: Ints = data[1]
        self.playing: Ints = data[2]  # A bit for each seat that has not folded or passed.
        self.bidder: Ints = data[3]
        self.winner: Ints = data[4]
        self.pot: Ints = data[5]
        self.turned: Ints = data[6]
        self.live: Ints = data[7]  # The cards that, for all to see, may be in a hand.
        self.shown: Ints = data[8]  # The cards that all have seen go into a hand.
        self.led: Ints = data[9]  # The suit of this trick, or 0 before its lead.
        self.beating: Ints = data[10]  # The cards that would take it from `taker`.
        self.taker: Ints = data[11]
        self.waiting: Ints = data[12]  # How many seats play to it after the mover.
        self.tricks_done: Ints = data[13]
        self.top: Ints = data[14]  # What can be drawn lies between these places in the stock.
        self.bottom: Ints = data[15]
        self.stock: Ints = data[16]  # Which of the simulator's stocks it draws from.
        self.origin: Ints = data[17]  # Which of the simulator's openings it came from.

    @classmethod
    def blank(cls, seats: int, size: int) -> "Batch":
        batch = cls(seats, np.zeros((cls._SHARED + cls._BY_SEAT * seats, size), np.int64))
        batch.bidder[:] = batch.winner[:] = NOBODY
        batch.playing[:] = (1 << seats) - 1
        return batch

    def take(self, columns: Numbers) -> "Batch":
        """A copy of some positions."""
        return Batch(self.seats, self.data.take(columns, axis=1))

    def place(self, seat: Ints) -> Ints:
        """Where a seat of each position lies in a flattened field."""
        places: Ints = seat * self.size + self.columns
        return places

    def hand(self) -> Ints:
        """The mover's cards."""
        cards: Ints = self.held.take(self.place(self.mover)) & self.live
        return cards

    def is_seat(self, seat: Ints) -> Flags:
        flags: Flags = np.arange(self.seats)[:, None] == seat
        return flags

    def is_playing(self) -> Ints:
        bits: Ints = self.playing >> np.arange(self.seats)[:, None] & 1
        return bits


def count(cards: Numbers) -> NDArray[np.uint8]:
    counts: NDArray[np.uint8] = np.bitwise_count(cards)
    return counts


def slots(hand: Ints) -> Ints:
    """A row for each card of a hand, weakest first, and 0 where there are no more."""
    cards = np.empty((HAND_SIZE, len(hand)), np.int64)
    for slot in cards:
        np.bitwise_and(hand, -hand, out=slot)
        hand = hand ^ slot
    return cards


def index(cards: Ints) -> Ints:
    """Single cards as places in a table made by `by_card`."""
    return count(cards - 1 & _PACK).astype(np.int64)


def by_card(values: dict[masks.Mask, int]) -> Ints:
    """A table of a value for each card. No card at all has 0."""
    return np.array([values.get(card, 0) for card in (*masks.singles(_PACK), 0)])


SUIT_OF, ABOVE, BEATING = map(by_card, (masks.SUIT_OF, masks.ABOVE, masks.BEATING))
