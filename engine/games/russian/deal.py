"""The flow of a Russian deal: exchange, turned card, claims, tricks, the call."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Self

from engine.core.cards import HAND_SIZE, Card, Cards, Suit
from engine.core.deal import Deal, Phase, Stance
from engine.core.events import Announced, Chose, Played, Reason, Scored, Showed, Won
from engine.core.moves import Move, Verb, Violation, choices_of_cards
from engine.core.tricks import Duty
from engine.games.russian.clauses import Clauses, Position
from engine.games.russian.rules import FIVE, RussianRules

_CHOICES = {
    Phase.CHOOSING: (Verb.PASS, Verb.KEEP, Verb.EXCHANGE),
    Phase.TURNED_CARD: (Verb.TAKE, Verb.LEAVE),
    Phase.LAST_CALL: (Verb.SILENT,),
}


@lru_cache(maxsize=1024)
def clauses_in_force(rules: RussianRules, trump: Suit) -> Clauses:
    return Clauses(rules.clauses(trump))


class RussianDeal(Deal[RussianRules]):
    @property
    def duty(self) -> Duty:
        return Duty.TRUMP

    @property
    def call_due(self) -> bool:
        return self.to_move is not None and self.scores[self.to_move] == 0

    @property
    def binding_cards(self) -> frozenset[Card]:
        return self._clauses.binding

    @cached_property
    def _clauses(self) -> Clauses:
        return clauses_in_force(self.rules, self.trump)

    def candidates(self) -> Iterator[Move]:
        match self.phase:
            case Phase.CHOOSING:
                yield from (Move(Verb.KEEP), Move(Verb.PASS))
                yield from choices_of_cards(Verb.EXCHANGE, self.hands[self.on_turn], HAND_SIZE)
            case Phase.TURNED_CARD:
                yield Move(Verb.LEAVE)
                yield from choices_of_cards(Verb.TAKE, self.hands[self.on_turn], 1)
            case Phase.PLAYING:
                yield Move(Verb.PARTY)
                yield from choices_of_cards(Verb.PLAY, self.hands[self.on_turn], 1)
            case Phase.LAST_CALL:
                yield from (Move(Verb.PARTY), Move(Verb.SILENT))

    def _open(self) -> Self:
        return self._check_hands(self.order)

    def _choice_violation(self, move: Move) -> str | None:
        if move.verb is Verb.PARTY:
            return None if self.call_due else Violation.CALL_NOT_DUE
        if move.verb not in _CHOICES.get(self.phase, ()):
            return Violation.NOT_NOW
        seat, setup = self.on_turn, self.setup
        position = Position.of(seat, setup.dealer, setup.scores, setup.passes)
        if violation := self._clauses.violation(position, move.verb):
            return violation
        given_up = self.hands[seat] if move.verb is Verb.PASS else move.cards
        if not self.binding_cards.isdisjoint(given_up):
            return Violation.CARD_BINDS
        if move.verb is Verb.EXCHANGE and len(move.cards) > len(self.stock):
            return "stock_short"
        return None

    def _choose(self, move: Move) -> Self:
        deal = self._log(Chose(self.on_turn, move.verb, len(move.cards)))
        match move.verb:
            case Verb.PARTY:
                return deal._win(self.on_turn)
            case Verb.SILENT:
                return deal._miss_call()._settle()
            case Verb.EXCHANGE:
                deal = deal._give_up(move.cards, self.stock[: len(move.cards)])
            case Verb.TAKE:
                deal = deal._give_up(move.cards, (self.setup.turned,))
        deal = deal._declare(Stance.OUT if move.verb is Verb.PASS else Stance.IN)
        deal = deal._check_hands([self.on_turn])
        return deal if deal.finished else deal._chosen()

    def _chosen(self) -> Self:
        """Go on after a choice: to the next seat, the turned card, the tricks or the end."""
        dealer = self.setup.dealer
        if self.phase is Phase.TURNED_CARD:
            return self._claim_or_lead()
        if self.contenders == (dealer,):
            return self._log(Scored(dealer, -FIVE, "dealer_alone"))._end()
        if self.on_turn == dealer:
            return self._with(phase=Phase.TURNED_CARD)
        return self._next_to_choose()

    def _check_hands(self, seats: Iterable[int]) -> Self:
        """End the game if one of these seats holds cards that win outright."""
        for seat in seats:
            for win in self._clauses.wins:
                if win.cards.issubset(self.hands[seat]):
                    return self._log(Showed(seat, tuple(sorted(win.cards)), win.reason))._win(seat)
        return self

    def _claim_or_lead(self) -> Self:
        """End the deal with the best claim that anybody can make, or else begin the tricks."""
        claims = [
            (claim, seat, tuple(sorted(shown)))
            for seat in self.contenders
            for claim in self._clauses.claims
            if len(shown := claim.cards.intersection(self.hands[seat])) >= claim.count_needed
        ]
        if not claims:
            return self._lead(self.contenders[0])
        claim, seat, cards = min(claims, key=lambda made: made[0].precedence)
        others = (other for other in self.order if other != seat and claim.others_points)
        return self._log(
            Showed(seat, cards, claim.reason),
            Scored(seat, claim.points, claim.reason),
            *(Scored(other, claim.others_points, claim.reason) for other in others),
        )._end()

    def _play(self, card: Card) -> Self:
        seat = self.on_turn
        deal = self._miss_call() if self.call_due else self
        deal = deal._lay(card)
        lead = None if self.trick else self._clauses.leads.get(card)
        if lead and lead.points:
            deal = deal._log(Scored(seat, lead.points, lead.reason))
        for bonus in self._clauses.bonuses:
            if bonus.announced and card in bonus.cards and bonus.cards.issubset(self._held(seat)):
                ordinal = len(bonus.cards.difference(deal.hands[seat]))
                deal = deal._log(Announced(seat, card, bonus.reason, ordinal))
        return deal._win(seat) if deal.scores[seat] <= 0 else deal._move_on()

    def _held(self, seat: int) -> Cards:
        """A seat's hand when play began."""
        played = (e.card for e in self.events if isinstance(e, Played) and e.seat == seat)
        return (*played, *self.hands[seat])

    def _taker(self) -> int:
        lead = self._clauses.leads.get(self.trick[0].card)
        return self.trick[0].seat if lead and lead.unbeatable else super()._taker()

    def _after_trick(self, taker: int) -> Self:
        deal = self._log(Scored(taker, -1, Reason.TRICKS))
        if deal.call_due and self.rules.party_call == "auto":
            return deal._win(taker)
        if deal.hands[taker]:
            return deal
        return deal._with(phase=Phase.LAST_CALL) if deal.call_due else deal._settle()

    def _miss_call(self) -> Self:
        return self._log(Scored(self.on_turn, FIVE, "missed_call"))

    def _settle(self) -> Self:
        bonuses = (
            Scored(seat, points, reason)
            for seat in self.contenders
            for points, reason in self._clauses.settlement(self._held(seat), self.tricks[seat])
        )
        return self._log(*bonuses)._end()

    def _end(self) -> Self:
        """Finish the deal, and the game too if a score has reached zero."""
        lowest = min(self.order, key=self.scores.__getitem__)
        return self._win(lowest) if self.scores[lowest] <= 0 else self._finish()

    def _win(self, seat: int) -> Self:
        return self._log(Won(seat))._finish()
