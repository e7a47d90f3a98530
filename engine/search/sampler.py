"""Deals the unseen cards again and again, each time in agreement with all that a seat knows.

The deals form a Markov chain: two cards change places, and the change stands or falls by how
likely it makes what their holders did. An impossible deal never stands.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.search.masks import Mask, singles

Likelihood = Callable[[Mask], float]

_SWEEPS_BEFORE_THE_FIRST_DEAL = 6


def any_cards(cards: Mask) -> float:
    return 1.0


class World(NamedTuple):
    """One way that the cards may lie. `stock` has the top card first."""

    hands: Sequence[Mask]
    stock: Sequence[Mask]
    discards: Sequence[Mask]  # By seat: those that were not shown.


class Pile(NamedTuple):
    """`size` unseen cards. `likelihood` is asked of them together with the `known` ones."""

    size: int
    barred: Mask = 0
    known: Mask = 0
    likelihood: Likelihood = any_cards


def shuffles(unseen: Mask, piles: Sequence[Pile], random: Random) -> Iterator[list[Mask]]:
    """The cards of each pile, known ones included, and last those that are in no pile."""
    placed = sum(pile.size for pile in piles)
    piles = (*piles, Pile(unseen.bit_count() - placed))
    owners = [index for index, pile in enumerate(piles) for _ in range(pile.size)]
    while True:
        cards = _place(unseen, [piles[owner].barred for owner in owners[:placed]], random)
        chain = _Chain(piles, owners, cards)
        if all(chain.weights):
            break
    chain.walk(_SWEEPS_BEFORE_THE_FIRST_DEAL * len(cards), placed, random)
    while True:
        chain.walk(len(cards), placed, random)
        yield chain.held.copy()


def _place(unseen: Mask, barred: list[Mask], random: Random) -> list[Mask]:
    """A card for each place that its `barred` allows, then the cards left over."""
    spare = singles(unseen)
    random.shuffle(spare)
    cards = [0] * len(barred)

    def fill(place: int, tried: set[int]) -> bool:
        tried.add(place)
        for card in spare:
            if not card & barred[place]:
                spare.remove(card)
                cards[place] = card
                return True
        # Nothing spare will do, so take a card from a place that can find itself another.
        for other, card in enumerate(cards):
            if card & ~barred[place] and other not in tried and fill(other, tried):
                cards[place] = card
                return True
        return False

    if not all(fill(place, set()) for place in range(len(barred))):
        raise ValueError("no deal of the cards agrees with this view")
    return cards + spare


class _Chain:
    def __init__(self, piles: Sequence[Pile], owners: list[int], cards: list[Mask]) -> None:
        self._owners = owners
        self._cards = cards
        self._barred = [pile.barred for pile in piles]
        self._likelihoods = [pile.likelihood for pile in piles]
        self.held = [pile.known for pile in piles]
        for owner, card in zip(owners, cards, strict=True):
            self.held[owner] |= card
        self.weights = [pile.likelihood(held) for pile, held in zip(piles, self.held, strict=True)]

    def walk(self, steps: int, placed: int, random: Random) -> None:
        owners, cards, held, weights = self._owners, self._cards, self.held, self.weights
        barred, likelihoods = self._barred, self._likelihoods
        draw, total = random.random, len(cards)
        for _ in range(steps if placed else 0):
            here, there = int(draw() * placed), int(draw() * total)
            one, other = owners[here], owners[there]
            if one == other or cards[here] & barred[other] or cards[there] & barred[one]:
                continue
            both = cards[here] | cards[there]
            first = likelihoods[one](held[one] ^ both)
            second = likelihoods[other](held[other] ^ both)
            if first * second > draw() * weights[one] * weights[other]:
                cards[here], cards[there] = cards[there], cards[here]
                held[one] ^= both
                held[other] ^= both
                weights[one], weights[other] = first, second
