"""The search's model of a game: it makes a move in every position of a batch at once.

A move before the tricks is a number. Below `OUT`, its bits are the slots of the cards given up,
so that 0 joins, keeps or leaves. A card is played by naming it.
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
    Stage,
    count,
    index,
    slots,
)
from engine.search.masks import TRUMPS, Mask

OUT = 1 << HAND_SIZE  # Fold or pass.
BID = OUT + 1
CHOICES = BID + 1
GIVES = np.arange(CHOICES) >> np.arange(HAND_SIZE)[:, None] & (np.arange(CHOICES) < OUT)
GIVEN_COUNT: Ints = GIVES.sum(axis=0)


class Openings(NamedTuple):
    """How some deals began, with a column for each."""

    scores: Ints
    passes: Ints
    deals_left: Ints


class Extras(NamedTuple):
    """What a game adds to the networks' inputs: rows of the mover, and a row for each seat."""

    own: list[Numbers]
    by_seat: list[Numbers]


@cache
def seats_after(seats: int) -> Ints:
    """By steps to the left, then by `playing * seats + seat`: the next seats that play, or -1."""
    table = np.full((seats - 1, seats << seats), -1)
    for playing in range(1 << seats):
        for seat in range(seats):
            others = [s % seats for s in range(seat + 1, seat + seats) if playing >> s % seats & 1]
            table[: len(others), playing * seats + seat] = others
    return table


class Simulator(ABC):
    """The flow of one game under one mix of rules. Card play is the same in all."""

    game: ClassVar[str]

    def __init__(self, openings: Openings, duty: Duty, unbeatable_leads: Mask = 0) -> None:
        self.openings = openings
        self.seats = len(openings.scores)
        self.duty = duty
        self.unbeatable_leads = unbeatable_leads
        self.scoring_leads = unbeatable_leads
        self._stock_sums: Ints = np.zeros((1, 1), np.int64)

    def stack(self, batch: Batch, stocks: Ints) -> None:
        """Give each position its stock: a column of cards, the top one first."""
        self._stock_sums = np.cumulative_sum(stocks, axis=0, include_initial=True)
        batch.stock[:], batch.top[:], batch.bottom[:] = batch.columns, 0, len(stocks)

    def open(self, batch: Batch) -> None:  # noqa: B027 - a game may have nothing to do
        """What happens before the first move."""

    def resume(self, batch: Batch) -> None:  # noqa: B027
        """What happens when a position's mover makes any move but the call."""

    @abstractmethod
    def legal_choices(self, batch: Batch) -> Flags:
        """For each move before the tricks, where it is legal."""

    @abstractmethod
    def choose(self, batch: Batch, choice: Ints, *, from_bottom: bool = False) -> None:
        """Make moves before the tricks.

        Drawing from the bottom is as fair, and leaves later seats the same cards whatever is
        chosen. Moves are then compared on their merits, and not on the luck that they shift.
        """

    @abstractmethod
    def settle(self, batch: Batch) -> None:
        """Pay or score what is due at the end of finished deals."""

    @abstractmethod
    def worth(self, batch: Batch) -> Floats:
        """For each seat, what settled deals leave it with."""

    @abstractmethod
    def yardstick(self, batch: Batch) -> tuple[Floats, Floats]:
        """The zero and the unit in which the networks give the mover's worth."""

    @abstractmethod
    def choice_extras(self, batch: Batch, cards: Ints) -> Extras: ...

    @abstractmethod
    def card_extras(self, batch: Batch, cards: Ints) -> Extras: ...

    def playable(self, batch: Batch) -> Ints:
        hand = batch.hand()
        cards = hand & batch.led
        if self.duty is not Duty.FOLLOW:
            cards = np.where((cards == 0) & (batch.led != 0), hand & TRUMPS, cards)
        if self.duty is Duty.BEAT:
            winners = cards & batch.beating
            cards = np.where(winners, winners, cards)
        return np.where(cards, cards, hand)

    def play(self, batch: Batch, card: Ints) -> None:
        leads, at, places = batch.led == 0, batch.place(batch.mover), index(card)
        wins = leads | (card & batch.beating != 0)
        missing = batch.led * (card & batch.led == 0)
        if self.duty is not Duty.FOLLOW:
            missing |= TRUMPS * ((missing != 0) & (card & TRUMPS == 0))
        batch.void.reshape(-1)[at] |= missing
        batch.doubted.reshape(-1)[at] |= batch.beating * ~wins & np.where(
            missing, TRUMPS, batch.led
        )
        batch.live ^= card
        np.copyto(batch.led, SUIT_OF[places], where=leads)
        np.copyto(batch.beating, BEATING[places], where=wins)
        np.copyto(batch.taker, batch.mover, where=wins)
        if self.scoring_leads:
            batch.beating *= card * leads & self.unbeatable_leads == 0
            self._after_lead(batch, card * leads)
        ends = (batch.waiting == 0) & (batch.stage == Stage.PLAYING)
        batch.waiting -= 1
        batch.mover[:] = seats_after(self.seats)[0].take(batch.playing * self.seats + batch.mover)
        if ends.any():
            took = batch.is_seat(batch.taker) & ends
            batch.tricks += took
            batch.tricks_done += ends
            self._lead(batch, ends, batch.taker)
            batch.stage[ends & (batch.tricks_done == HAND_SIZE)] = Stage.PLAYED_OUT
            self._after_trick(batch, took)

    def _after_lead(self, batch: Batch, card: Ints) -> None:  # noqa: B027
        """What a lead scores. `card` is 0 where the mover did not lead."""

    @abstractmethod
    def _after_trick(self, batch: Batch, took: Flags) -> None:
        """What a trick scores, and whether it cuts the deal short."""

    def _lead(self, batch: Batch, where: Flags, seat: Ints) -> None:
        np.copyto(batch.mover, seat, where=where)
        np.copyto(batch.waiting, count(batch.playing) - 1, where=where)
        batch.stage[where] = Stage.PLAYING
        batch.led *= ~where
        batch.beating *= ~where

    def _first_playing(self, batch: Batch) -> Ints:
        return index(batch.playing & -batch.playing)

    def _given(self, batch: Batch, choice: Ints) -> Ints:
        given: Ints = (slots(batch.hand()) * GIVES[:, choice]).sum(axis=0)
        return given

    def _draw(self, batch: Batch, cards: Ints, *, from_bottom: bool) -> Ints:
        """So many cards for each mover."""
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
