"""Samples ways to deal the unseen cards, weighted by how well they explain the players' choices.

It is a Metropolis sampler. Each step proposes to swap two cards, and accepts by the ratio of the
likelihoods. A swap that makes the deal impossible is never accepted.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.search.masks import Mask, singles

Likelihood = Callable[[Mask], float]

_SWEEPS_BEFORE_THE_FIRST_DEAL = 6


def any_cards(cards: Mask) -> float:
    """The likelihood to use when nothing is known: all cards are equally likely."""
    return 1.0


class World(NamedTuple):
    """One way that the cards may lie. `hands` is by seat, and `stock` has the top card first."""

    hands: Sequence[Mask]
    stock: Sequence[Mask]
    discards: Sequence[Mask]  # By seat: those that were not shown.


class Pile(NamedTuple):
    """A hand or a set of discards that the sampler has to fill."""

    size: int  # How many unseen cards it gets.
    barred: Mask = 0  # Cards that it cannot get.
    known: Mask = 0  # Cards that it has besides.
    likelihood: Likelihood = any_cards  # Called with all its cards, the known ones included.


def shuffles(unseen: Mask, piles: Sequence[Pile], random: Random) -> Iterator[list[Mask]]:
    """Yield deals of the unseen cards without end.

    A deal has a mask for each pile, known cards included, and a last mask of the cards left over.
    """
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
    """Find a first deal: a card for each place, none of them barred there, then the rest.

    This is bipartite matching by augmenting paths, so it finds a deal whenever there is one.
    """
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
    """The state of the Markov chain. `cards[i]` lies in the pile with the index `owners[i]`."""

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
        """Propose so many swaps, each with a card from the first `placed`, which are in piles."""
        owners, cards, held, weights = self._owners, self._cards, self.held, self.weights
        barred, likelihoods = self._barred, self._likelihoods
        draw, total = random.random, len(cards)
        for _ in range(steps if placed else 0):
            here, there = int(draw() * placed), int(draw() * total)
            one, other = owners[here], owners[there]
            if one == other or cards[here] & barred[other] or cards[there] & barred[one]:
                continue
            both = cards[here] | cards[there]  # XOR with this swaps one of the two for the other.
            first = likelihoods[one](held[one] ^ both)
            second = likelihoods[other](held[other] ^ both)
            if first * second > draw() * weights[one] * weights[other]:
                cards[here], cards[there] = cards[there], cards[here]
                held[one] ^= both
                held[other] ^= both
                weights[one], weights[other] = first, second
