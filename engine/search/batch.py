"""Many positions held in numpy arrays, so that one operation advances them all.

The last axis of every array has one column for each position. Seats are numbered from the eldest,
so the dealer is always the last seat. Cards are the bit masks of `masks.py`.
"""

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


class Progress(IntEnum):
    """How far a position has come. The values ascend through a deal, so they can be compared."""

    CHOOSING = 0
    SECOND_CHOICE = 1  # After a swap, or for the turned card.
    PLAYING = 2
    PLAYED_OUT = 3  # All five tricks were played.
    CUT_SHORT = 4  # Ended early, as by a walkover, a claim, a failed rams or a win.


class Batch:
    """Positions under the same rules and at the same size of table.

    Every field is a view of the one array `data`, so that positions can be copied in one operation.
    Change a field in place, and never rebind it. The fields from `held` to `scores` have the shape
    (seats, size), and the rest have the shape (size,).
    """

    _BY_SEAT = 7  # How many fields have a row for each seat.
    _SHARED = 18  # How many fields have a single row.

    def __init__(self, seats: int, data: Ints) -> None:
        data = np.ascontiguousarray(data)
        self.seats, self.data, self.size = seats, data, data.shape[1]
        self.columns = np.arange(self.size)
        by_seat = data[self._SHARED :].reshape(self._BY_SEAT, seats, self.size)
        self.held: Ints = by_seat[0]  # Its hand, including the cards that it has played.
        self.given: Ints = by_seat[1]  # Its discards.
        self.drew: Ints = by_seat[2]  # How many cards it has drawn.
        self.void: Ints = by_seat[3]  # The suits that it has shown that it lacks.
        self.doubted: Ints = by_seat[4]  # Cards that could have won a trick that it let go.
        self.tricks: Ints = by_seat[5]
        self.scores: Ints = by_seat[6]
        self.stage: Ints = data[0]
        self.mover: Ints = data[1]  # The seat on turn.
        self.playing: Ints = data[2]  # A bit for each seat that has not folded or passed.
        self.bidder: Ints = data[3]
        self.winner: Ints = data[4]
        self.pot: Ints = data[5]
        self.turned: Ints = data[6]
        self.live: Ints = data[7]  # The cards that a spectator would think may be in a hand.
        self.shown: Ints = data[8]  # The cards that all have seen go into a hand.
        self.led: Ints = data[9]  # The suit of this trick, or 0 before its lead.
        self.beating: Ints = data[10]  # The cards that would take the trick from `taker`.
        self.taker: Ints = data[11]  # The seat that is winning this trick.
        self.waiting: Ints = data[12]  # How many seats play to this trick after the mover.
        self.tricks_done: Ints = data[13]
        self.top: Ints = data[14]  # The cards left to draw are `[top:bottom]` of the stock.
        self.bottom: Ints = data[15]
        self.stock: Ints = data[16]  # Its column in the stocks given to `Simulator.stack`.
        self.origin: Ints = data[17]  # Its column in `Simulator.openings`.

    @classmethod
    def blank(cls, seats: int, size: int) -> "Batch":
        """Positions with no cards, no bidder and no winner, in which every seat is playing."""
        batch = cls(seats, np.zeros((cls._SHARED + cls._BY_SEAT * seats, size), np.int64))
        batch.bidder[:] = batch.winner[:] = NOBODY
        batch.playing[:] = (1 << seats) - 1
        return batch

    def take(self, columns: Numbers) -> "Batch":
        """A new batch with copies of these columns. A column may be repeated."""
        return Batch(self.seats, self.data.take(columns, axis=1))

    def place(self, seat: Ints) -> Ints:
        """Flat indexes that select one seat in each position from a (seats, size) field.

        `batch.tricks.take(batch.place(batch.mover))` is each mover's number of tricks.
        """
        places: Ints = seat * self.size + self.columns
        return places

    def hand(self) -> Ints:
        """The cards that each mover still holds."""
        cards: Ints = self.held.take(self.place(self.mover)) & self.live
        return cards

    def is_seat(self, seat: Ints) -> Flags:
        """Shape (seats, size): true in the row of each position's `seat`. NOBODY has no row."""
        flags: Flags = np.arange(self.seats)[:, None] == seat
        return flags

    def is_playing(self) -> Ints:
        """Shape (seats, size): 1 for a seat that has not folded or passed, and otherwise 0."""
        bits: Ints = (self.playing >> np.arange(self.seats)[:, None]) & 1
        return bits


def count(cards: Numbers) -> NDArray[np.uint8]:
    """The number of set bits in each mask."""
    counts: NDArray[np.uint8] = np.bitwise_count(cards)
    return counts


def slots(hand: Ints) -> Ints:
    """Split hands into single cards. The result has the shape (HAND_SIZE, size).

    A row is called a slot. Slot 0 has each hand's weakest card, and a slot past the end of a hand
    is 0.
    """
    cards = np.empty((HAND_SIZE, len(hand)), np.int64)
    for slot in cards:
        np.bitwise_and(hand, -hand, out=slot)
        hand = hand ^ slot
    return cards


def index(cards: Ints) -> Ints:
    """The bit number of each single card, for looking it up in a `by_card` table. 0 gives 52."""
    # Subtracting 1 sets exactly the bits below the card's own.
    return count((cards - 1) & _PACK).astype(np.int64)


def by_card(values: dict[masks.Mask, int]) -> Ints:
    """Turn a dict with cards as keys into an array for `index`. A missing card has the value 0."""
    return np.array([values.get(card, 0) for card in (*masks.singles(_PACK), 0)])


SUIT_OF, ABOVE, BEATING = map(by_card, (masks.SUIT_OF, masks.ABOVE, masks.BEATING))
