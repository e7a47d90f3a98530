"""The Russian game's rules, a clause to each. A clause can bar a move, claim a deal or score.

The flow of a deal asks every clause in force and names none, so a new house rule is a class
here, a field of `RussianRules`, and a line in `clauses_in_force`.
"""

from collections.abc import Iterator
from functools import lru_cache

from engine.cards import ACE, JACK, QUEEN, Card, Cards, Suit
from engine.deal import AnyDeal
from engine.events import Event, JackAnnounced, Played, Reason, Scored, Showed
from engine.moves import Move, Refusal, Verb
from engine.russian.rules import RussianRules

FIVE = 5
ACE_WORTH = {
    Card(Suit.SPADES, ACE): 5,
    Card(Suit.CLUBS, ACE): 10,
    Card(Suit.DIAMONDS, ACE): 15,
    Card(Suit.HEARTS, ACE): 20,
}
JACK_PAIRS = (
    (Card(Suit.CLUBS, JACK), Card(Suit.SPADES, JACK)),
    (Card(Suit.DIAMONDS, JACK), Card(Suit.HEARTS, JACK)),
)


class Clause:
    """Every hook does nothing until a rule overrides it."""

    binds: frozenset[Card] = frozenset()
    unbeatable_leads: frozenset[Card] = frozenset()

    def forbids(self, deal: AnyDeal, move: Move) -> Refusal | None:
        return None

    def wins_outright(self, seat: int, hand: Cards) -> Showed | None:
        """Asked of each hand as dealt, and again whenever it changes."""
        return None

    def claims(self, deal: AnyDeal, seat: int) -> Iterator[Event]:
        """Asked before the first lead. A claim ends the deal."""
        return iter(())

    def on_card(self, deal: AnyDeal, card: Card) -> Iterator[Event]:
        """Asked when a card has been laid, before the trick is judged."""
        return iter(())

    def settles(self, seat: int, held: Cards, tricks: int) -> Iterator[Scored]:
        """Asked after five tricks, with the hand that was held when play began."""
        return iter(())


def held_in_play(deal: AnyDeal, seat: int) -> Cards:
    played = (e.card for e in deal.events if isinstance(e, Played) and e.seat == seat)
    return (*played, *deal.hands[seat])


def _four_of(rank: int, hand: Cards) -> Cards:
    cards = tuple(sorted(card for card in hand if card.rank == rank))
    return cards if len(cards) == len(Suit) else ()


def _fine_the_others(deal: AnyDeal, seat: int, reason: Reason) -> Iterator[Scored]:
    return (Scored(other, FIVE, reason) for other in deal.order if other != seat)


class DealerMustPlay(Clause):
    def forbids(self, deal: AnyDeal, move: Move) -> Refusal | None:
        barred = move.verb is Verb.PASS and deal.mover == deal.setup.dealer
        return Refusal.DEALER_MUST_PLAY if barred else None


class EldestMustPlay(Clause):
    def forbids(self, deal: AnyDeal, move: Move) -> Refusal | None:
        barred = move.verb is Verb.PASS and deal.mover == deal.order[0]
        return Refusal.ELDEST_MUST_PLAY if barred else None


class NoThirdPass(Clause):
    def forbids(self, deal: AnyDeal, move: Move) -> Refusal | None:
        barred = move.verb is Verb.PASS and deal.setup.passes[deal.mover] >= 2
        return Refusal.NO_THIRD_PASS if barred else None


class NoPassAtFive(Clause):
    def forbids(self, deal: AnyDeal, move: Move) -> Refusal | None:
        barred = move.verb is Verb.PASS and deal.scores[deal.mover] <= FIVE
        return Refusal.NO_PASS_AT_FIVE if barred else None


class NoExchangeAtFive(Clause):
    def forbids(self, deal: AnyDeal, move: Move) -> Refusal | None:
        barred = move.verb in (Verb.EXCHANGE, Verb.TAKE) and deal.scores[deal.mover] <= FIVE
        return Refusal.NO_EXCHANGE_AT_FIVE if barred else None


class FiveOfASuit(Clause):
    def claims(self, deal: AnyDeal, seat: int) -> Iterator[Event]:
        hand = deal.hands[seat]
        if len({card.suit for card in hand}) > 1:
            return
        trumps = hand[0].suit is deal.trump
        reason = Reason.FIVE_TRUMPS if trumps else Reason.FIVE_OF_A_SUIT
        yield Showed(seat, tuple(sorted(hand)), reason)
        yield Scored(seat, -FIVE, reason)
        if trumps:
            yield from _fine_the_others(deal, seat, reason)


class NoTrick(Clause):
    def settles(self, seat: int, held: Cards, tricks: int) -> Iterator[Scored]:
        if not tricks:
            yield Scored(seat, FIVE, Reason.NO_TRICK)


class JackPairs(Clause):
    def on_card(self, deal: AnyDeal, card: Card) -> Iterator[Event]:
        for pair in JACK_PAIRS:
            if card in pair and set(pair) <= set(held_in_play(deal, deal.mover)):
                first = any(jack in deal.hands[deal.mover] for jack in pair)
                yield JackAnnounced(deal.mover, card, 1 if first else 2)

    def settles(self, seat: int, held: Cards, tricks: int) -> Iterator[Scored]:
        for pair in JACK_PAIRS:
            if set(pair) <= set(held):
                yield Scored(seat, -FIVE, Reason.JACK_PAIR)


class FourOfAKindWins(Clause):
    def __init__(self, rank: int, reason: Reason) -> None:
        self._rank = rank
        self._reason = reason

    def wins_outright(self, seat: int, hand: Cards) -> Showed | None:
        four = _four_of(self._rank, hand)
        return Showed(seat, four, self._reason) if four else None


class FourAcesForFifty(Clause):
    def claims(self, deal: AnyDeal, seat: int) -> Iterator[Event]:
        if four := _four_of(ACE, deal.hands[seat]):
            yield Showed(seat, four, Reason.FOUR_ACES)
            yield Scored(seat, -50, Reason.FOUR_ACES)
            yield from _fine_the_others(deal, seat, Reason.FOUR_ACES)


class PricedCards(Clause):
    """Cards that bind, write off their worth with a trick, and add it without one."""

    def __init__(self, worth: dict[Card, int], reason: Reason) -> None:
        self.binds = frozenset(worth)
        self._worth = worth
        self._reason = reason

    def settles(self, seat: int, held: Cards, tricks: int) -> Iterator[Scored]:
        if worth := sum(self._worth.get(card, 0) for card in held):
            yield Scored(seat, -worth if tricks else worth, self._reason)


class Mushka(Clause):
    binds = unbeatable_leads = frozenset({Card(Suit.SPADES, ACE)})

    def on_card(self, deal: AnyDeal, card: Card) -> Iterator[Event]:
        if card in self.binds and len(deal.trick) == 1:
            yield Scored(deal.mover, -FIVE * (2 if deal.trump is card.suit else 1), Reason.MUSHKA)


@lru_cache(maxsize=1024)
def clauses_in_force(rules: RussianRules) -> tuple[Clause, ...]:
    """In order of precedence: an earlier clause's claim beats a later one's."""
    clauses: tuple[tuple[bool, Clause], ...] = (
        (True, DealerMustPlay()),
        (rules.eldest_must_play, EldestMustPlay()),
        (rules.no_third_pass, NoThirdPass()),
        (rules.no_pass_at_five, NoPassAtFive()),
        (rules.no_exchange_at_five, NoExchangeAtFive()),
        (rules.four_jacks, FourOfAKindWins(JACK, Reason.FOUR_JACKS)),
        (rules.aces and rules.four_aces == "wins", FourOfAKindWins(ACE, Reason.FOUR_ACES)),
        (rules.aces and rules.four_aces == "fifty", FourAcesForFifty()),
        (True, FiveOfASuit()),
        (True, NoTrick()),
        (rules.mushka, Mushka()),
        (not rules.mushka, JackPairs()),
        (rules.queen_of_spades, PricedCards({Card(Suit.SPADES, QUEEN): 5}, Reason.QUEEN_OF_SPADES)),
        (rules.aces, PricedCards(ACE_WORTH, Reason.ACES)),
    )
    return tuple(clause for in_force, clause in clauses if in_force)
