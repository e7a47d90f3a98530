"""The flow of a Swedish deal: ante, speaking, tricks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from engine.core.cards import HAND_SIZE
from engine.core.deal import Deal, Phase, Stance
from engine.core.events import Chose, Paid, Reason
from engine.core.moves import Move, Verb, Violation, choices_of_cards
from engine.core.tricks import Duty
from engine.games.swedish import settlement
from engine.games.swedish.rules import ANTE, PENALTY, SwedishRules

_SPEAKING = (Phase.CHOOSING, Phase.SWAPPED)
CHOICES = (Verb.JOIN, Verb.FOLD, Verb.SWAP, Verb.RAMS)


@dataclass(frozen=True, kw_only=True, repr=False)
class SwedishDeal(Deal[SwedishRules]):
    bidder: int | None = None

    @property
    def duty(self) -> Duty:
        return self.rules.duty

    def markers_at_risk(self, seat: int) -> int:
        if self.finished:
            return 0
        speaking = self.phase in _SPEAKING
        if seat == self.bidder or (speaking and self.stances[seat] is Stance.UNDECIDED):
            return min(self.scores[seat], self.bid_stake)
        recallable = speaking and self.rules.rams_recalls_folded
        return PENALTY if recallable or self.stances[seat] is Stance.IN else 0

    def candidates(self) -> Iterator[Move]:
        if self.phase is Phase.PLAYING:
            yield from choices_of_cards(Verb.PLAY, self.hands[self.on_turn], 1)
        elif self.phase in _SPEAKING:
            yield from map(Move, CHOICES)
            if self.rules.partial_swap:
                yield from choices_of_cards(Verb.SWAP, self.hands[self.on_turn], HAND_SIZE - 1)

    @property
    def bid_stake(self) -> int:
        folded = self.stances.count(Stance.OUT)
        return settlement.rams_stake(self.rules, self.pot, len(self.hands), folded)

    def _open(self) -> Self:
        return self._log(Paid(self.setup.dealer, None, ANTE, Reason.ANTE))

    def _choice_violation(self, move: Move) -> str | None:
        if self.phase not in _SPEAKING or move.verb not in CHOICES:
            return Violation.NOT_NOW
        if move.verb is Verb.RAMS and self.scores[self.on_turn] < self.bid_stake:
            return "cannot_afford_rams"
        if self.phase is Phase.SWAPPED and move.verb in (Verb.FOLD, Verb.SWAP):
            return "bound_by_swap"
        return self._swap_violation(move) if move.verb is Verb.SWAP else None

    def _swap_violation(self, move: Move) -> str | None:
        if move.cards and not self.rules.partial_swap:
            return "whole_swap_only"
        if not self.stock:
            return "extra_hand_gone"
        if len(self.stock) < (len(move.cards) or HAND_SIZE):
            return "extra_hand_short"
        return None

    def _choose(self, move: Move) -> Self:
        if move.verb is Verb.SWAP:
            return self._swap(move)
        deal = self._log(Chose(self.on_turn, move.verb))
        if move.verb is Verb.RAMS:
            return deal._bid()
        return deal._declare(Stance.IN if move.verb is Verb.JOIN else Stance.OUT)._spoken()

    def _swap(self, move: Move) -> Self:
        given = move.cards or tuple(sorted(self.hands[self.on_turn]))
        deal = self._log(Chose(self.on_turn, Verb.SWAP, len(given)))
        deal = deal._give_up(given, self.stock[: len(given)], shown=self.rules.open_swap)
        return deal._with(phase=Phase.SWAPPED)

    def _bid(self) -> Self:
        stances = tuple(
            Stance.OUT if stance is Stance.OUT and not self.rules.rams_recalls_folded else Stance.IN
            for stance in self.stances
        )
        return self._with(stances=stances, bidder=self.on_turn)._lead(self.on_turn)

    def _spoken(self) -> Self:
        """Go on after a join or a fold: to a walkover, the tricks or the next seat."""
        first, *others = self.contenders
        if not others:
            return self._log(settlement.walkover(self.rules, self.pot, first))._finish()
        return self._lead(first) if self.on_turn == self.setup.dealer else self._next_to_choose()

    def _after_trick(self, taker: int) -> Self:
        opponents = [seat for seat in self.contenders if seat != self.bidder]
        if self.bidder is not None and taker != self.bidder:
            payments = settlement.rams_failed(self.pot, self.bidder, opponents)
        elif self.hands[taker]:
            return self
        elif self.bidder is not None:
            payments = settlement.rams_made(self.pot, self.bidder, opponents)
        else:
            payments = settlement.ordinary(self.rules, self.pot, self.contenders, self.tricks)
        return self._log(*payments)._finish()
