"""The simulator of the Russian game. A seat's worth is its chance of winning the game.

Every seat is assumed to call «партия» when it can.
"""

from copy import copy
from functools import lru_cache
from itertools import combinations
from typing import Any

import numpy as np

from engine.core.cards import HAND_SIZE, Suit
from engine.core.moves import Verb
from engine.core.tricks import Duty
from engine.games.russian import sheet
from engine.games.russian.clauses import Position
from engine.games.russian.rule_masks import RuleMasks, masks_for
from engine.games.russian.rules import FIVE, RussianRules
from engine.search.batch import (
    NOBODY,
    Batch,
    Flags,
    Floats,
    Ints,
    Numbers,
    Progress,
    by_card,
    count,
    index,
    slots,
)
from engine.search.masks import Mask, singles
from engine.search.network import Network
from engine.search.simulator import CHOICE_COUNT, GIVEN_COUNT, OUT, Extras, Openings, Simulator

_OPTIONAL = (Verb.PASS, Verb.EXCHANGE, Verb.TAKE)
_SLOT_BITS = 1 << np.arange(HAND_SIZE)[:, None]


def simulator_for(
    rules: RussianRules, trump: Suit, openings: Openings, sheet_network: Network
) -> "RussianSimulator":
    """A simulator from a cache, since making one takes longer than judging a move.

    A seat needs the same one at each of its moves. The caller gets a copy, because `stack` changes
    it.
    """
    # Arrays cannot be hashed, so each becomes a tuple of its shape and its numbers.
    frozen = ((each.shape, *each.ravel().tolist()) for each in openings)
    return copy(_made_once(rules, trump, sheet_network, *frozen))


@lru_cache(maxsize=1024)
def _made_once(
    rules: RussianRules, trump: Suit, sheet_network: Network, *frozen: tuple[Any, ...]
) -> "RussianSimulator":
    openings = Openings(*(np.reshape(numbers, shape) for shape, *numbers in frozen))
    return RussianSimulator(rules, trump, openings, sheet_network)


class RussianSimulator(Simulator):
    game = RussianRules.game

    def __init__(
        self, rules: RussianRules, trump: Suit, openings: Openings, sheet_network: Network
    ) -> None:
        self._masks = masks = masks_for(rules, trump)
        super().__init__(openings, Duty.TRUMP, masks.unbeatable_leads)
        self.scoring_leads |= sum(masks.lead_points)
        self._lead_points = by_card(masks.lead_points)
        self._holdings, self._settlements = _settlements(masks)
        self._sheet = sheet_network
        self.pace = pace_of(rules, trump)

        # Each of these three has the shape (seats, openings).
        permitted = [self._permissions(seat) for seat in range(self.seats)]
        self._may_pass, self._may_exchange, self._may_take = np.moveaxis(np.array(permitted), 2, 0)

        # The yardstick: the chance before the deal, and about how much one deal changes it.
        deals = openings.deals_left + 1
        self._chances = sheet.chances(sheet_network, openings.scores, deals, self.pace)
        step = (3 + self.pace.prices / 6) / sheet.spread(openings.scores, deals, self.pace)
        self._units = (np.sqrt(self._chances * (1 - self._chances)) / 2 + 0.02) * step

    def _permissions(self, seat: int) -> list[tuple[bool, ...]]:
        """For each opening, whether this seat may pass, exchange and take the turned card."""
        is_dealer, is_eldest = seat == self.seats - 1, seat == 0
        scores, passes = self.openings.scores[seat].tolist(), self.openings.passes[seat].tolist()
        return [
            _permitted(self._masks, Position(is_dealer, is_eldest, score, passed))
            for score, passed in zip(scores, passes, strict=True)
        ]

    def open(self, batch: Batch) -> None:
        self._check_hands(batch)

    def resume(self, batch: Batch) -> None:
        batch.scores[batch.scores == 0] = FIVE  # The fine for a missed call.

    def legal_choices(self, batch: Batch) -> Flags:
        hand, who = batch.hand(), (batch.mover, batch.origin)
        first = batch.stage == Progress.CHOOSING
        to_draw = (batch.bottom - batch.top) * self._may_exchange[who]
        legal = np.zeros((CHOICE_COUNT, batch.size), np.bool_)
        legal[:OUT] = GIVEN_COUNT[:OUT, None] <= np.where(first, to_draw, self._may_take[who])
        legal[OUT] = first & self._may_pass[who] & ((hand & self._masks.binding) == 0)
        if self._masks.binding:
            # Forbid every choice code that has the bit of a slot with a binding card.
            is_bound = (slots(hand) & self._masks.binding) != 0
            bound_slots = (is_bound * _SLOT_BITS).sum(axis=0)
            legal[:OUT] &= (np.arange(OUT)[:, None] & bound_slots) == 0
        return legal

    def choose(self, batch: Batch, choice: Ints, *, from_bottom: bool = False) -> None:
        given, dealer = self._given(batch, choice), self.seats - 1
        first = (
            batch.stage == Progress.CHOOSING
        )  # Elsewhere, the dealer decides on the turned card.
        turned = batch.turned * (~first & (given != 0))
        drawn = self._draw(batch, GIVEN_COUNT[choice] * first, from_bottom=from_bottom)
        self._trade(batch, given, drawn | turned)
        batch.live |= turned
        batch.shown |= turned
        batch.playing ^= (choice == OUT) << batch.mover  # A pass clears the mover's bit.
        batch.stage[batch.mover == dealer] = Progress.SECOND_CHOICE
        batch.mover += batch.mover < dealer
        self._lead(batch, ~first, self._first_playing(batch))
        alone = batch.playing == 1 << dealer
        batch.scores[dealer] -= FIVE * alone
        batch.stage[alone] = Progress.CUT_SHORT
        self._check_hands(batch)
        if not first.all():
            self._claim(batch)

    def settle(self, batch: Batch) -> None:
        due = batch.is_playing() * (batch.stage == Progress.PLAYED_OUT)
        batch.scores += due * self._settlement(batch.held, batch.tricks)
        last_deal = self.openings.deals_left[batch.origin] == 0
        decided = (batch.winner == NOBODY) & (last_deal | (batch.scores.min(axis=0) <= 0))
        np.copyto(batch.winner, batch.scores.argmin(axis=0), where=decided)

    def worth(self, batch: Batch) -> Floats:
        # The deal passes to the left, so the eldest becomes the last seat.
        scores, deals = np.roll(batch.scores, -1, axis=0), self.openings.deals_left[batch.origin]
        chances = np.roll(sheet.chances(self._sheet, scores, deals, self.pace), 1, axis=0)
        return np.where(batch.winner == NOBODY, chances, batch.is_seat(batch.winner))

    def yardstick(self, batch: Batch) -> tuple[Floats, Floats]:
        who = batch.mover, batch.origin
        return self._chances[who], self._units[who]

    def choice_extras(self, batch: Batch, cards: Ints) -> Extras:
        masks, hand = self._masks, batch.hand()
        common, nearly_won = self.card_extras(batch, cards), np.zeros_like(cards)
        large_claims = [each for each, claim in masks.claims if claim.count_needed < HAND_SIZE]
        for needed in masks.wins + large_claims:
            nearly_won += (cards & needed != 0) * count(hand & needed)
        with_trick = np.ones_like(hand)
        now = self._settlement(hand, with_trick)
        own = [
            cards & masks.binding != 0,
            cards & sum(masks.announced) != 0,
            (self._settlement(hand ^ cards, with_trick) - now) / FIVE,
            nearly_won,
            (self._settlement(hand | batch.turned, with_trick) - now) / FIVE,
            batch.turned & masks.special != 0,
            np.full(batch.size, bool(masks.wins)),
        ]
        origin = batch.origin
        by_seat = [self._may_pass[:, origin], self._may_exchange[:, origin]]
        return Extras(common.own + own, common.by_seat + by_seat)

    def card_extras(self, batch: Batch, cards: Ints) -> Extras:
        at, scores = batch.place(batch.mover), batch.scores.astype(np.float32)
        held, own_score, lowest = batch.held.take(at), scores.take(at), scores.min(axis=0)
        with_trick, without = self._settlement(held, np.array([[1], [0]]))
        chances, deals_left = self._chances[:, batch.origin], self.openings.deals_left[batch.origin]
        within_reach = scores <= HAND_SIZE - batch.tricks_done
        own: list[Numbers] = [
            self._lead_points[index(cards)] / FIVE,
            with_trick / FIVE,
            without / FIVE,
            1 / (own_score + with_trick).clip(1),
            1 / own_score,
            np.log(own_score.clip(max=sheet.HIGHEST)),
            within_reach.take(at),
            chances.take(at),
            1 / lowest,
            np.tanh((own_score - lowest) / 8),
            deals_left == 0,
            1 / (deals_left + 1),
            np.full(batch.size, self.pace.prices / 50),
            (batch.live & self.scoring_leads & ~held) != 0,
        ]
        threat = chances / (1.01 - chances.take(at))
        by_seat = [threat, 1 / scores, within_reach, np.tanh((scores - own_score) / 5)]
        return Extras(own, by_seat)

    def _settlement(self, held: Ints, tricks: Ints) -> Ints:
        """`RuleMasks.settlement` for arrays, by looking it up in a table."""
        points: Ints = self._settlements[
            np.searchsorted(self._holdings, held & self._masks.special), tricks
        ]
        return points

    def _check_hands(self, batch: Batch) -> None:
        if self._masks.wins:
            has = np.any([batch.held & cards == cards for cards in self._masks.wins], axis=0)
            self._win(batch, has)

    def _claim(self, batch: Batch) -> None:
        """End with a claim each deal whose tricks are about to begin, if a seat can make one."""
        claims, never = self._masks.claims, np.iinfo(np.int64).max
        cards, needed, own, others, precedence = np.array(
            [(mask, c.count_needed, c.points, c.others_points, c.precedence) for mask, c in claims]
        ).T
        # `able` has the shape (claims, seats, size).
        able = count(batch.held & cards[:, None, None]) >= needed[:, None, None]
        able &= (batch.is_playing() == 1) & (batch.stage == Progress.PLAYING)
        columns = np.flatnonzero(able.any(axis=(0, 1)))
        # The lowest rank wins: first by precedence, and then by seat.
        rank = precedence[:, None, None] * self.seats + np.arange(self.seats)[:, None]
        ranks = np.where(able[:, :, columns], rank, never).reshape(len(claims) * self.seats, -1)
        claim, seat = np.divmod(ranks.argmin(axis=0), self.seats)
        batch.scores[:, columns] += others[claim]
        batch.scores[seat, columns] += (own - others)[claim]
        batch.stage[columns] = Progress.CUT_SHORT

    def _after_lead(self, batch: Batch, card: Ints) -> None:
        batch.scores.reshape(-1)[batch.place(batch.mover)] += self._lead_points[index(card)]
        self._win(batch, batch.scores <= 0)

    def _after_trick(self, batch: Batch, took: Flags) -> None:
        batch.scores -= took
        self._win(batch, batch.scores <= 0)

    def _win(self, batch: Batch, seats: Flags) -> None:
        """End the game wherever `seats`, of shape (seats, size), marks one. The first wins."""
        if seats.any():
            won = seats.any(axis=0)
            np.copyto(batch.winner, seats.argmax(axis=0), where=won)
            batch.stage[won] = Progress.CUT_SHORT


def pace_of(rules: RussianRules, trump: Suit) -> sheet.Pace:
    """Summarise the house rules for the network that reads the score sheet."""
    masks, nearly_out = masks_for(rules, trump), Position(True, False, 1, 0)
    return sheet.Pace(
        prices=abs(masks.settlement(masks.binding, 1)),
        lead_points=FIVE * len(masks.lead_points),
        stuck_at_the_end=bool(masks.clauses.violation(nearly_out, Verb.EXCHANGE)),
        pack=rules.deck,
    )


@lru_cache(maxsize=65536)
def _permitted(masks: RuleMasks, position: Position) -> tuple[bool, ...]:
    return tuple(not masks.clauses.violation(position, verb) for verb in _OPTIONAL)


@lru_cache(maxsize=256)
def _settlements(masks: RuleMasks) -> tuple[Ints, Ints]:
    """Every subset of the special cards, sorted, and a table of points by subset and tricks."""
    named = singles(masks.special)
    holdings: list[Mask] = sorted(
        sum(cards) for size in range(len(named) + 1) for cards in combinations(named, size)
    )
    points = [
        [masks.settlement(held, tricks) for tricks in range(HAND_SIZE + 1)] for held in holdings
    ]
    return np.array(holdings), np.array(points)
