"""All that the computer players know of the Russian house rules, as masks.

Whatever a clause can say of a bare hand is asked of the clause. Claims and the «мушка» need a
whole deal, so they are restated here, and the tests hold them to the engine.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.cards import ACE, JACK, Suit, pack
from engine.deal import Setup
from engine.moves import Move, Verb
from engine.players.masks import SUIT_OF, TRUMPS, Mask, layout_for, weakest
from engine.russian.clauses import (
    FIVE,
    JACK_PAIRS,
    FourAcesForFifty,
    JackPairs,
    clauses_in_force,
)
from engine.russian.deal import RussianDeal
from engine.russian.rules import RussianRules
from engine.views import PublicView


class Claim(NamedTuple):
    """Of two claims the lower one is made. Changes of score: the claimant's, and each other's."""

    precedence: int
    own: int
    others: int


_OPTIONAL = (Move(Verb.PASS), Move(Verb.EXCHANGE), Move(Verb.TAKE))
_FOUR_ACES = Claim(0, -50, FIVE)
_FIVE_TRUMPS = Claim(1, -FIVE, FIVE)
_FIVE_OF_A_SUIT = Claim(1, -FIVE, 0)


class House:
    def __init__(self, rules: RussianRules, trump: Suit) -> None:
        self._clauses = clauses = clauses_in_force(rules)
        self._layout = layout = layout_for(trump)
        kinds = {type(clause) for clause in clauses}
        self.binding = layout.mask({card for clause in clauses for card in clause.binds})
        self.mushka = layout.mask({card for clause in clauses for card in clause.unbeatable_leads})
        self.mushka_worth = FIVE * (2 if self.mushka & TRUMPS else 1)
        self.pairs = tuple(map(layout.mask, JACK_PAIRS)) if JackPairs in kinds else ()
        self.jacks, aces = (
            layout.mask(card for card in pack(rules.deck) if card.rank == rank)
            for rank in (JACK, ACE)
        )
        self._aces_to_claim = aces if FourAcesForFifty in kinds else 0
        self._winning_fours = tuple(
            four
            for four in (self.jacks, aces)
            if any(clause.wins_outright(0, layout.cards(four)) for clause in clauses)
        )
        self._scoring = self.binding | self.jacks
        self._settlements: dict[tuple[Mask, int], int] = {}

    def precious(self, hand: Mask) -> Mask:
        """The cards that must stay in a hand, or that score by staying."""
        kept = hand & self.binding
        for pair in self.pairs:
            if hand & pair == pair:
                kept |= pair
        return kept

    def wins_outright(self, hand: Mask) -> bool:
        fours = self._winning_fours
        return bool(fours) and any(hand & four == four for four in fours)

    def claim(self, hand: Mask) -> Claim | None:
        if self._aces_to_claim and hand & self._aces_to_claim == self._aces_to_claim:
            return _FOUR_ACES
        if hand & ~SUIT_OF[weakest(hand)]:
            return None
        return _FIVE_TRUMPS if hand & TRUMPS else _FIVE_OF_A_SUIT

    def settlement(self, held: Mask, tricks: int) -> int:
        """The change of score after five tricks, the tricks themselves aside."""
        key = (held & self._scoring, tricks)
        if key not in self._settlements:
            cards = self._layout.cards(key[0])
            self._settlements[key] = sum(
                scored.change
                for clause in self._clauses
                for scored in clause.settles(0, cards, tricks)
            )
        return self._settlements[key]


house_for = lru_cache(maxsize=256)(House)


def permitted_verbs(public: PublicView, rules: RussianRules) -> list[set[Verb]]:
    """By seat: whether it could pass, exchange and take in this deal, its cards aside."""
    hands = ((),) * len(public.scores)
    setup = Setup(
        rules=rules,
        dealer=public.dealer,
        scores=public.opening_scores,
        hands=hands,
        turned=public.turned,
        stock=(),
        passes=public.passes,
    )
    blank, clauses = RussianDeal.start(setup), clauses_in_force(rules)
    return [
        {move.verb for move in _OPTIONAL if not any(c.forbids(deal, move) for c in clauses)}
        for deal in (replace(blank, to_move=seat) for seat in range(len(hands)))
    ]
