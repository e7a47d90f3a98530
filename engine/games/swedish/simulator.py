"""The simulator of the Swedish game. A seat's worth is its gain plus an equal share of the pot."""

import numpy as np

from engine.core.cards import HAND_SIZE
from engine.games.swedish.rules import ANTE, PENALTY, SwedishRules
from engine.search.batch import NOBODY, Batch, Flags, Floats, Ints, Numbers, Progress, count
from engine.search.simulator import BID, CHOICE_COUNT, GIVEN_COUNT, OUT, Extras, Openings, Simulator

_USUAL_POT = 30


class SwedishSimulator(Simulator):
    game = SwedishRules.game

    def __init__(self, rules: SwedishRules, openings: Openings) -> None:
        super().__init__(openings, rules.duty)
        self._rules = rules

    def open(self, batch: Batch) -> None:
        batch.scores[-1] -= ANTE
        batch.pot += ANTE

    def legal_choices(self, batch: Batch) -> Flags:
        free = batch.stage == Progress.CHOOSING
        legal = np.empty((CHOICE_COUNT, batch.size), np.bool_)
        legal[:OUT] = GIVEN_COUNT[:OUT, None] <= (batch.bottom - batch.top) * free
        legal[1 : OUT - 1] &= self._rules.partial_swap  # The swaps of one to four cards.
        legal[OUT] = free
        legal[BID] = batch.scores.take(batch.place(batch.mover)) >= self._stake(batch)
        return legal

    def choose(self, batch: Batch, choice: Ints, *, from_bottom: bool = False) -> None:
        given, bids = self._given(batch, choice), choice == BID
        taken = self._draw(batch, GIVEN_COUNT[choice], from_bottom=from_bottom)
        self._trade(batch, given, taken)
        if self._rules.open_swap:
            batch.shown |= taken
            batch.live ^= given
        batch.playing ^= (choice == OUT) << batch.mover  # A fold clears the mover's bit.
        np.copyto(batch.bidder, batch.mover, where=bids)
        if self._rules.rams_recalls_folded:
            batch.playing[bids] = (1 << self.seats) - 1
        spoken = (given == 0) & ~bids  # A swapper stays on turn, to join or bid.
        batch.stage[:] = np.where(spoken, Progress.CHOOSING, Progress.SECOND_CHOICE)
        batch.mover += spoken
        leader = np.where(bids, batch.bidder, self._first_playing(batch))
        self._lead(batch, bids | (batch.mover == self.seats), leader)
        batch.stage[count(batch.playing) == 1] = Progress.CUT_SHORT

    def settle(self, batch: Batch) -> None:
        playing, bidder = batch.is_playing(), batch.is_seat(batch.bidder)
        for_tricks = np.where(batch.tricks, batch.tricks * self._trick_value(batch), -PENALTY)
        alone = batch.pot if self._rules.walkover == "pot" else ANTE
        won = np.where(count(batch.playing) == 1, alone, for_tricks)
        made = np.where((batch.tricks * bidder).sum(axis=0) == HAND_SIZE, 1, -1)
        for_rams = made * np.where(bidder, self._stake(batch), -PENALTY)
        won = playing * np.where(batch.bidder == NOBODY, won, for_rams)
        batch.scores += won
        batch.pot -= won.sum(axis=0)

    def worth(self, batch: Batch) -> Floats:
        """Each seat's gain since the ante was paid, plus an equal share of the pot."""
        won = batch.scores - self.openings.scores[:, batch.origin]
        won[-1] += ANTE
        worth: Floats = (won + batch.pot / self.seats).astype(np.float32)
        return worth

    def yardstick(self, batch: Batch) -> tuple[Floats, Floats]:
        return (batch.pot / self.seats).astype(np.float32), self._unit(batch)

    def choice_extras(self, batch: Batch, cards: Ints) -> Extras:
        rules, unit, stake = self._rules, self._unit(batch), self._stake(batch)
        flags = rules.open_swap, rules.partial_swap, rules.rams_recalls_folded
        own: list[Numbers] = [
            np.broadcast_to(np.array(flags)[:, None], (len(flags), batch.size)),
            (batch.pot if rules.walkover == "pot" else ANTE) / unit,
            stake / unit,
        ]
        return Extras(own + self._amounts(batch), [batch.scores >= stake])

    def card_extras(self, batch: Batch, cards: Ints) -> Extras:
        own = [batch.bidder == batch.mover, batch.bidder != NOBODY, *self._amounts(batch)]
        return Extras(own, [batch.is_seat(batch.bidder)])

    def _amounts(self, batch: Batch) -> list[Numbers]:
        unit = self._unit(batch)
        return [batch.pot / (batch.pot + _USUAL_POT), self._trick_value(batch) / unit, 1 / unit]

    def _unit(self, batch: Batch) -> Floats:
        """The yardstick's unit: roughly how much a deal's result varies, in markers."""
        usual = 2 + self._trick_value(batch) + batch.pot / 25
        return np.where(batch.bidder == NOBODY, usual, 4 + batch.pot / 4).astype(np.float32)

    def _after_trick(self, batch: Batch, took: Flags) -> None:
        stopped = took.any(axis=0) & (batch.bidder != NOBODY) & (batch.taker != batch.bidder)
        batch.stage[stopped] = Progress.CUT_SHORT

    def _trick_value(self, batch: Batch) -> Ints | int:
        return batch.pot // HAND_SIZE if self._rules.payout == "fifth" else 1

    def _stake(self, batch: Batch) -> Ints:
        playing = self.seats if self._rules.rams_recalls_folded else count(batch.playing)
        return batch.pot + PENALTY * (playing - 1)
