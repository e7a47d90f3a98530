"""The rules of a game in vectorised form: a simulator makes a move in every position at once.

A card is played by giving its mask. A move before the tricks is given as a *choice code*. In a code
below `OUT`, bit n says that the card in slot n is given up, so 0 joins, keeps or leaves the turned
card, and 31 gives up the whole hand. The other codes are `OUT` and `BID`.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import ClassVar, NamedTuple

import numpy as np

from engine.core.cards import HAND_SIZE
from engine.core.tricks import Duty
from engine.search.batch import (
    BEATING,
    SUIT_OF,
    Batch,
    Flags,
    Floats,
    Ints,
    Numbers,
    Progress,
    count,
    index,
    slots,
)
from engine.search.masks import TRUMPS, Mask

OUT = 1 << HAND_SIZE  # Fold or pass.
BID = OUT + 1
CHOICE_COUNT = BID + 1
_CODES = np.arange(CHOICE_COUNT)
# `GIVES[slot, code]` is 1 if that choice gives up the card in that slot.
GIVES = (_CODES >> np.arange(HAND_SIZE)[:, None]) & (_CODES < OUT)
GIVEN_COUNT: Ints = GIVES.sum(axis=0)  # By choice code.


class Openings(NamedTuple):
    """The state before some deals. `deals_left` has the shape (deals,), the rest (seats, deals)."""

    scores: Ints
    passes: Ints
    deals_left: Ints


class Extras(NamedTuple):
    """The features that one game adds to the networks' inputs.

    `own` describes the mover. Each array in `by_seat` has the shape (seats, size).
    """

    own: list[Numbers]
    by_seat: list[Numbers]


@cache
def seats_after(seats: int) -> Ints:
    """A lookup table of the seats that play after a given one.

    `table[n, playing * seats + seat]` is the (n + 1)th seat clockwise from `seat` among those in
    the bit set `playing`, or -1 if there are not that many.
    """
    table = np.full((seats - 1, seats << seats), -1)
    for playing in range(1 << seats):
        for seat in range(seats):
            clockwise = ((seat + step) % seats for step in range(1, seats))
            others = [other for other in clockwise if playing & (1 << other)]
            table[: len(others), playing * seats + seat] = others
    return table


class Simulator(ABC):
    """Plays batches of one game under one mix of house rules, changing them in place.

    Card play is the same in all games, and is written here. A subclass adds the choices before the
    tricks and the scoring. A field is often multiplied by an array of flags: that zeroes it in the
    positions where the flag is false, and takes the place of an `if`.
    """

    game: ClassVar[str]

    def __init__(self, openings: Openings, duty: Duty, unbeatable_leads: Mask = 0) -> None:
        self.openings = openings
        self.seats = len(openings.scores)
        self.duty = duty
        self.unbeatable_leads = unbeatable_leads
        self.scoring_leads = unbeatable_leads
        self._stock_sums: Ints = np.zeros((1, 1), np.int64)

    def stack(self, batch: Batch, stocks: Ints) -> None:
        """Give each position its stock. `stocks` has the shape (cards, size), top card first."""
        # With running sums, the mask of any run of cards is a single subtraction.
        self._stock_sums = np.cumulative_sum(stocks, axis=0, include_initial=True)
        batch.stock[:], batch.top[:], batch.bottom[:] = batch.columns, 0, len(stocks)

    def open(self, batch: Batch) -> None:  # noqa: B027 - a game may have nothing to do
        """Do what comes before the first move, such as paying the ante."""

    def resume(self, batch: Batch) -> None:  # noqa: B027
        """Adjust a position taken from a real deal, given that its mover will not call «партия»."""

    @abstractmethod
    def legal_choices(self, batch: Batch) -> Flags:
        """Shape (choice codes, size): whether each move before the tricks is legal."""

    @abstractmethod
    def choose(self, batch: Batch, choice: Ints, *, from_bottom: bool = False) -> None:
        """Make a move before the tricks in each position. `choice` has the choice codes.

        Drawing `from_bottom` is just as random, and leaves later seats the same cards whatever this
        seat chooses. That takes luck out of a comparison between its moves.
        """

    @abstractmethod
    def settle(self, batch: Batch) -> None:
        """Pay or score what is due at the end of finished deals."""

    @abstractmethod
    def worth(self, batch: Batch) -> Floats:
        """Shape (seats, size): each seat's result after `settle`, in markers or as a chance."""

    @abstractmethod
    def yardstick(self, batch: Batch) -> tuple[Floats, Floats]:
        """The `zero` and the `unit` of the networks' scale, for the mover in each position.

        An output `x` stands for a worth of `zero + unit * x`. This keeps outputs about the same
        size whatever the pot or the scores.
        """

    @abstractmethod
    def choice_extras(self, batch: Batch, cards: Ints) -> Extras:
        """This game's features for `features.for_choice`."""

    @abstractmethod
    def card_extras(self, batch: Batch, cards: Ints) -> Extras:
        """This game's features for `features.for_card`."""

    def playable(self, batch: Batch) -> Ints:
        """The mask of the cards that each mover may play."""
        hand = batch.hand()
        cards = hand & batch.led
        if self.duty is not Duty.FOLLOW:
            cards = np.where((cards == 0) & (batch.led != 0), hand & TRUMPS, cards)
        if self.duty is Duty.BEAT:
            winners = cards & batch.beating
            cards = np.where(winners, winners, cards)
        return np.where(cards, cards, hand)

    def play(self, batch: Batch, card: Ints) -> None:
        """Play one card in each position, and finish the tricks that are then complete."""
        at, places = batch.place(batch.mover), index(card)
        leads = batch.led == 0
        wins = leads | ((card & batch.beating) != 0)

        # Note what the card reveals about the rest of the hand.
        missing = batch.led * ((card & batch.led) == 0)
        if self.duty is not Duty.FOLLOW:
            missing |= TRUMPS * ((missing != 0) & ((card & TRUMPS) == 0))
        batch.void.reshape(-1)[at] |= missing
        suit_to_win_with = np.where(missing, TRUMPS, batch.led)
        batch.doubted.reshape(-1)[at] |= (batch.beating * ~wins) & suit_to_win_with

        batch.live ^= card
        np.copyto(batch.led, SUIT_OF[places], where=leads)
        np.copyto(batch.beating, BEATING[places], where=wins)
        np.copyto(batch.taker, batch.mover, where=wins)
        if self.scoring_leads:
            card_led = card * leads
            batch.beating *= (card_led & self.unbeatable_leads) == 0
            self._after_lead(batch, card_led)

        ends = (batch.waiting == 0) & (batch.stage == Progress.PLAYING)
        batch.waiting -= 1
        batch.mover[:] = seats_after(self.seats)[0].take(batch.playing * self.seats + batch.mover)
        if ends.any():
            took = batch.is_seat(batch.taker) & ends
            batch.tricks += took
            batch.tricks_done += ends
            self._lead(batch, ends, batch.taker)
            batch.stage[ends & (batch.tricks_done == HAND_SIZE)] = Progress.PLAYED_OUT
            self._after_trick(batch, took)

    def _after_lead(self, batch: Batch, card: Ints) -> None:  # noqa: B027
        """Score a lead. `card` is 0 where the mover did not lead."""

    @abstractmethod
    def _after_trick(self, batch: Batch, took: Flags) -> None:
        """Score a trick, and end the deals that it decides. `took` has the shape (seats, size)."""

    def _lead(self, batch: Batch, where: Flags, seat: Ints) -> None:
        """Begin a trick with `seat` to lead, in the positions where `where` is true."""
        np.copyto(batch.mover, seat, where=where)
        np.copyto(batch.waiting, count(batch.playing) - 1, where=where)
        batch.stage[where] = Progress.PLAYING
        batch.led *= ~where
        batch.beating *= ~where

    def _first_playing(self, batch: Batch) -> Ints:
        """The lowest-numbered seat that has not folded or passed."""
        return index(batch.playing & -batch.playing)

    def _given(self, batch: Batch, choice: Ints) -> Ints:
        """The mask of the cards that each choice code gives up."""
        given: Ints = (slots(batch.hand()) * GIVES[:, choice]).sum(axis=0)
        return given

    def _draw(self, batch: Batch, cards: Ints, *, from_bottom: bool) -> Ints:
        """Take so many cards from each position's stock, and return them as masks."""
        batch.drew.reshape(-1)[batch.place(batch.mover)] += cards
        if from_bottom:
            batch.bottom -= cards
        else:
            batch.top += cards
        first = batch.bottom if from_bottom else batch.top - cards
        sums = self._stock_sums
        drawn: Ints = sums[first + cards, batch.stock] - sums[first, batch.stock]
        return drawn

    def _trade(self, batch: Batch, given: Ints, taken: Ints) -> None:
        at = batch.place(batch.mover)
        batch.held.reshape(-1)[at] ^= given | taken
        batch.given.reshape(-1)[at] |= given
