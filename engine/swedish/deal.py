"""The flow of a Swedish deal: ante, speaking, tricks."""

from collections.abc import Iterator
from typing import Self

from engine.cards import HAND_SIZE
from engine.deal import Deal, Phase, Stance
from engine.events import Chose, Paid, Reason
from engine.moves import Move, Refusal, Verb, choices_of_cards
from engine.swedish import settlement
from engine.swedish.rules import ANTE, PENALTY, SwedishRules
from engine.tricks import Duty

_SPEAKING = (Phase.CHOOSING, Phase.SWAPPED)
_CHOICES = (Verb.JOIN, Verb.FOLD, Verb.SWAP, Verb.RAMS)


class SwedishDeal(Deal[SwedishRules]):
    @property
    def duty(self) -> Duty:
        return self.rules.duty

    def markers_at_risk(self, seat: int) -> int:
        if self.finished:
            return 0
        speaking = self.phase in _SPEAKING
        if seat == self.bidder or (speaking and self.stances[seat] is Stance.UNDECIDED):
            return min(self.scores[seat], self._rams_stake())
        recallable = speaking and self.rules.rams_recalls_folded
        return PENALTY if recallable or self.stances[seat] is Stance.IN else 0

    def candidates(self) -> Iterator[Move]:
        if self.phase is Phase.PLAYING:
            yield from choices_of_cards(Verb.PLAY, self.hands[self.mover], 1)
        elif self.phase in _SPEAKING:
            yield from map(Move, _CHOICES)
            if self.rules.partial_swap:
                yield from choices_of_cards(Verb.SWAP, self.hands[self.mover], HAND_SIZE - 1)

    def _rams_stake(self) -> int:
        folded = self.stances.count(Stance.OUT)
        return settlement.rams_stake(self.rules, self.pot, len(self.hands), folded)

    def _open(self) -> Self:
        return self._log(Paid(self.setup.dealer, None, ANTE, Reason.ANTE))

    def _refuse_choice(self, move: Move) -> Refusal | None:
        if self.phase not in _SPEAKING or move.verb not in _CHOICES:
            return Refusal.NOT_NOW
        if move.verb is Verb.RAMS and self.scores[self.mover] < self._rams_stake():
            return Refusal.CANNOT_AFFORD_RAMS
        if self.phase is Phase.SWAPPED and move.verb in (Verb.FOLD, Verb.SWAP):
            return Refusal.BOUND_BY_SWAP
        return self._refuse_swap(move) if move.verb is Verb.SWAP else None

    def _refuse_swap(self, move: Move) -> Refusal | None:
        if move.cards and not self.rules.partial_swap:
            return Refusal.WHOLE_SWAP_ONLY
        if not self.stock:
            return Refusal.EXTRA_HAND_GONE
        if len(self.stock) < (len(move.cards) or HAND_SIZE):
            return Refusal.EXTRA_HAND_SHORT
        return None

    def _choose(self, move: Move) -> Self:
        if move.verb is Verb.SWAP:
            return self._swap(move)
        deal = self._log(Chose(self.mover, move.verb))
        if move.verb is Verb.RAMS:
            return deal._bid()
        return deal._declare(Stance.IN if move.verb is Verb.JOIN else Stance.OUT)._spoken()

    def _swap(self, move: Move) -> Self:
        given = move.cards or tuple(sorted(self.hands[self.mover]))
        deal = self._log(Chose(self.mover, Verb.SWAP, len(given)))
        deal = deal._give_up(given, self.stock[: len(given)], shown=self.rules.open_swap)
        return deal._with(phase=Phase.SWAPPED)

    def _bid(self) -> Self:
        stances = tuple(
            Stance.OUT if stance is Stance.OUT and not self.rules.rams_recalls_folded else Stance.IN
            for stance in self.stances
        )
        return self._with(stances=stances, bidder=self.mover)._lead(self.mover)

    def _spoken(self) -> Self:
        first, *others = self.contenders
        if not others:
            return self._log(settlement.walkover(self.rules, self.pot, first))._finish()
        return self._lead(first) if self.mover == self.setup.dealer else self._next_to_choose()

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
