"""The networks' inputs: what the seat on turn knows, as an array of shape (features, size).

Cards are described by what they can do, not by name, so one network serves every pack and trump.
The other seats come last, so that a smaller table simply has fewer rows.

The trained weights depend on the order of the rows. Any change to them needs new training.
"""

import numpy as np

from engine.core.cards import ACE, HAND_SIZE, JACK
from engine.core.tricks import Duty
from engine.search import masks
from engine.search.batch import (
    ABOVE,
    SUIT_OF,
    Batch,
    Flags,
    Floats,
    Ints,
    Numbers,
    Progress,
    by_card,
    count,
    index,
)
from engine.search.masks import TRUMPS
from engine.search.simulator import BID, OUT, Simulator, seats_after

_BELOW_THE_ACE = by_card({card: above.bit_count() for card, above in masks.ABOVE.items()})
# `number > _STEPS` encodes a number as rows of flags: more than 0, more than 1, and so on.
_STEPS = np.arange(HAND_SIZE + 1)[:, None]


def for_choice(simulator: Simulator, batch: Batch, cards: Ints, legal: Flags) -> Floats:
    """The inputs for a move before the tricks.

    `cards` is the movers' hands as `slots` gives them, and `legal` is from
    `Simulator.legal_choices`.
    """
    hand, places, seats = batch.hand(), index(cards), batch.seats
    unseen = batch.live & ~(hand | batch.given.take(batch.place(batch.mover)))
    above, depth = ABOVE[places], _BELOW_THE_ACE[places]
    length = count(SUIT_OF[places] & hand)  # Of the card's suit in this hand.
    higher = count(above & unseen)
    trump = (cards & TRUMPS) != 0
    rivals = count(batch.playing) - 1
    to_speak = seats - 1 - batch.mover
    extras = simulator.choice_extras(batch, cards)
    own = [
        # For each card of the hand.
        trump,
        higher,
        higher == 0,
        higher * trump,
        depth == 1,  # A king.
        depth == ACE - JACK,  # A jack.
        length,
        length >= HAND_SIZE - 1,
        count(above & hand),
        cards < batch.turned,
        # For the hand as a whole.
        count(hand & TRUMPS) > _STEPS[:-1],
        length.max(axis=0) > _STEPS[2:-1],
        # For the table.
        rivals > _STEPS[1:-1],
        to_speak > _STEPS[:-1],
        rivals == to_speak,  # Nobody has joined yet.
        count(ABOVE[index(batch.turned)] & unseen),
        count(ABOVE[index(batch.turned)]),
        count(unseen),
        count(unseen & TRUMPS),
        count(unseen & batch.shown & TRUMPS),
        np.minimum(batch.bottom - batch.top, 3 * HAND_SIZE),  # Cards left to draw.
        batch.stage == Progress.SECOND_CHOICE,
        legal[OUT - 1],  # Giving up all five cards.
        legal[OUT],
        legal[BID],
        *_duties(simulator, batch),
        *extras.own,
    ]
    spoken = np.arange(seats)[:, None] < batch.mover
    playing = batch.is_playing() == 1
    by_seat = [
        playing & spoken,
        ~playing,
        ~spoken,
        batch.drew,
        playing & spoken & (batch.drew == 0),
        _shown_trump(batch),
        *extras.by_seat,
    ]
    # The other seats are listed counterclockwise, so that the latest to speak comes first.
    others = batch.place((batch.mover - np.arange(1, seats)[:, None]) % seats)
    return _stacked(own, [row.take(others) for row in by_seat], np.True_)


def for_card(simulator: Simulator, batch: Batch, cards: Ints, playable: Ints) -> Floats:
    """The inputs for playing a card. `cards` is the movers' hands as `slots` gives them."""
    at, places, seats = batch.place(batch.mover), index(cards), batch.seats
    hand, tricks = batch.held.take(at) & batch.live, batch.tricks.take(at)
    unseen = batch.live & ~(hand | batch.given.take(at))

    # From here to `feared`, an array has a row for each rival, clockwise from the mover.
    rivals = seats_after(seats).take(batch.playing * seats + batch.mover, axis=1)
    present, others = rivals >= 0, batch.place(rivals)
    behind = _STEPS[: seats - 1] < batch.waiting  # It has yet to play to this trick.
    void, their_tricks = batch.void.take(others), batch.tricks.take(others)
    may_hold = ~(void | batch.doubted.take(others))
    may_trump = (void & TRUMPS) == 0
    # The suits that some rival can trump, and the cards that may yet be played to this trick.
    ruffed = np.bitwise_or.reduce(void * (present & may_trump), axis=0)
    feared = np.bitwise_or.reduce(may_hold * behind, axis=0) & unseen

    suit, above = SUIT_OF[places], ABOVE[places]
    higher = count(above & unseen)
    extras = simulator.card_extras(batch, cards)
    own = [
        # For each card of the hand.
        cards != 0,
        (cards & playable) != 0,
        (cards & TRUMPS) != 0,
        (cards & batch.beating) != 0,
        higher,
        (higher == 0) & (cards != 0),
        count(suit & unseen),
        count(above & feared),
        count(suit & hand),
        count(above & hand),
        (cards & ruffed) != 0,
        (above & unseen & batch.shown) != 0,
        # For the trick and the mover.
        batch.led == 0,
        batch.led == TRUMPS,
        batch.waiting == 0,
        batch.waiting,
        tricks == 0,
        tricks,
        batch.mover == 0,
        batch.drew.take(at),
        # For the cards that are left.
        count(unseen),
        count(unseen & TRUMPS),
        count(feared & TRUMPS),
        count(feared & batch.led),
        count(hand & TRUMPS),
        count(batch.beating & unseen),
        *_duties(simulator, batch),
        *extras.own,
    ]
    by_rival = [
        present,
        behind,
        (rivals == batch.taker) & (batch.led != 0),
        their_tricks == 0,
        their_tricks,
        may_trump,
        (void & batch.led) != 0,
        count(may_hold & unseen & TRUMPS),
        *(row.take(others) for row in (batch.drew, _shown_trump(batch), *extras.by_seat)),
    ]
    return _stacked(own, by_rival, present[:, None])


def _shown_trump(batch: Batch) -> Numbers:
    """Shape (seats, size): how many trumps everybody knows that each seat holds."""
    return count(batch.held & (batch.shown & batch.live & TRUMPS))


def _duties(simulator: Simulator, batch: Batch) -> list[Flags]:
    duty = simulator.duty
    return [np.full(batch.size, flag) for flag in (duty is Duty.FOLLOW, duty is Duty.BEAT)]


def _stacked(own: list[Numbers], by_other: list[Numbers], present: Flags | np.bool_) -> Floats:
    """Join the mover's features and then each other seat's into one array.

    An item of `own` has one row or several. An item of `by_other` has a row for each other seat. A
    seat that is not `present` gets zeros.
    """
    others, size = by_other[0].shape
    rows = [row if row.ndim == 2 else row[None] for row in own]
    height = sum(map(len, rows))
    table = np.empty((height + others * len(by_other), size), np.float32)
    np.concatenate(rows, out=table[:height], casting="unsafe")
    seats = table[height:].reshape(others, len(by_other), size)
    for place, row in enumerate(by_other):
        seats[:, place] = row
    seats *= present
    return table
