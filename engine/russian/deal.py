"""The flow of a Russian deal: exchange, turned card, claims, tricks, the call."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Self

from engine.cards import HAND_SIZE, Card
from engine.deal import Deal, Phase, Stance
from engine.events import Chose, Reason, Scored, Won
from engine.moves import Move, Refusal, Verb, choices_of_cards
from engine.russian.clauses import FIVE, Clause, clauses_in_force, held_in_play
from engine.russian.rules import RussianRules
from engine.tricks import Duty

_CHOICES = {
    Phase.CHOOSING: (Verb.PASS, Verb.KEEP, Verb.EXCHANGE),
    Phase.TURNED_CARD: (Verb.TAKE, Verb.LEAVE),
    Phase.LAST_CALL: (Verb.SILENT,),
}


class RussianDeal(Deal[RussianRules]):
    @property
    def duty(self) -> Duty:
        return Duty.TRUMP

    @property
    def call_due(self) -> bool:
        return self.to_move is not None and self.scores[self.to_move] == 0

    @cached_property
    def binding_cards(self) -> frozenset[Card]:
        return frozenset(card for clause in self._clauses for card in clause.binds)

    @cached_property
    def _clauses(self) -> tuple[Clause, ...]:
        return clauses_in_force(self.rules)

    def candidates(self) -> Iterator[Move]:
        match self.phase:
            case Phase.CHOOSING:
                yield from (Move(Verb.KEEP), Move(Verb.PASS))
                yield from choices_of_cards(Verb.EXCHANGE, self.hands[self.mover], HAND_SIZE)
            case Phase.TURNED_CARD:
                yield Move(Verb.LEAVE)
                yield from choices_of_cards(Verb.TAKE, self.hands[self.mover], 1)
            case Phase.PLAYING:
                yield Move(Verb.PARTY)
                yield from choices_of_cards(Verb.PLAY, self.hands[self.mover], 1)
            case Phase.LAST_CALL:
                yield from (Move(Verb.PARTY), Move(Verb.SILENT))

    def _open(self) -> Self:
        return self._check_hands(self.order)

    def _refuse_choice(self, move: Move) -> Refusal | None:
        if move.verb is Verb.PARTY:
            return None if self.call_due else Refusal.CALL_NOT_DUE
        if move.verb not in _CHOICES.get(self.phase, ()):
            return Refusal.NOT_NOW
        for clause in self._clauses:
            if refusal := clause.forbids(self, move):
                return refusal
        given_up = self.hands[self.mover] if move.verb is Verb.PASS else move.cards
        if not self.binding_cards.isdisjoint(given_up):
            return Refusal.CARD_BINDS
        if move.verb is Verb.EXCHANGE and len(move.cards) > len(self.stock):
            return Refusal.STOCK_SHORT
        return None

    def _choose(self, move: Move) -> Self:
        deal = self._log(Chose(self.mover, move.verb, len(move.cards)))
        match move.verb:
            case Verb.PARTY:
                return deal._win(self.mover)
            case Verb.SILENT:
                return deal._miss_call()._settle()
            case Verb.EXCHANGE:
                deal = deal._give_up(move.cards, self.stock[: len(move.cards)])
            case Verb.TAKE:
                deal = deal._give_up(move.cards, (self.setup.turned,))
        deal = deal._declare(Stance.OUT if move.verb is Verb.PASS else Stance.IN)
        deal = deal._check_hands([self.mover])
        return deal if deal.finished else deal._chosen()

    def _chosen(self) -> Self:
        dealer = self.setup.dealer
        if self.phase is Phase.TURNED_CARD:
            return self._claim_or_lead()
        if self.contenders == (dealer,):
            return self._log(Scored(dealer, -FIVE, Reason.DEALER_ALONE))._end()
        if self.mover == dealer:
            return self._with(phase=Phase.TURNED_CARD)
        return self._next_to_choose()

    def _check_hands(self, seats: Iterable[int]) -> Self:
        for seat in seats:
            for clause in self._clauses:
                if showed := clause.wins_outright(seat, self.hands[seat]):
                    return self._log(showed)._win(seat)
        return self

    def _claim_or_lead(self) -> Self:
        contenders = self.contenders
        for clause in self._clauses:
            for seat in contenders:
                if claim := tuple(clause.claims(self, seat)):
                    return self._log(*claim)._end()
        return self._lead(contenders[0])

    def _play(self, card: Card) -> Self:
        deal = (self._miss_call() if self.call_due else self)._lay(card)
        if events := [event for clause in self._clauses for event in clause.on_card(deal, card)]:
            deal = deal._log(*events)
        return deal._win(self.mover) if deal.scores[self.mover] <= 0 else deal._move_on()

    def _taker(self) -> int:
        lead = self.trick[0]
        if any(lead.card in clause.unbeatable_leads for clause in self._clauses):
            return lead.seat
        return super()._taker()

    def _after_trick(self, taker: int) -> Self:
        deal = self._log(Scored(taker, -1, Reason.TRICKS))
        if deal.call_due and self.rules.party_call == "auto":
            return deal._win(taker)
        if deal.hands[taker]:
            return deal
        return deal._with(phase=Phase.LAST_CALL) if deal.call_due else deal._settle()

    def _miss_call(self) -> Self:
        return self._log(Scored(self.mover, FIVE, Reason.MISSED_CALL))

    def _settle(self) -> Self:
        held = {seat: held_in_play(self, seat) for seat in self.contenders}
        return self._log(
            *(
                scored
                for seat, cards in held.items()
                for clause in self._clauses
                for scored in clause.settles(seat, cards, self.tricks[seat])
            )
        )._end()

    def _end(self) -> Self:
        lowest = self.lowest_scorer
        return self._win(lowest) if self.scores[lowest] <= 0 else self._finish()

    def _win(self, seat: int) -> Self:
        return self._log(Won(seat))._finish()
