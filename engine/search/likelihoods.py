"""How likely a hand makes a choice. Never zero, for people do not all play as `plain` does."""

from functools import cache
from math import comb, exp

from engine.core.cards import HAND_SIZE
from engine.search.hand_strength import KEEPERS, rams_chance, strength
from engine.search.masks import Mask
from engine.search.sampler import Likelihood

_OUT_OF_CHARACTER = 0.05
_VAGUENESS = 3.0  # In points of strength: how far players differ on where a line is drawn.
_KEEPS_A_POOR_CARD = 0.1
_STRENGTHS = range(160)


def stronger_than(bar: float) -> Likelihood:
    chances = _chances(round(bar), 1)
    return lambda hand: chances[strength(hand)]


def weaker_than(bar: float) -> Likelihood:
    chances = _chances(round(bar), -1)
    return lambda hand: chances[strength(hand)]


def bid_rams(live: Mask, opponents: int) -> Likelihood:
    return lambda hand: 1e-4 + rams_chance(hand, live & ~hand, opponents) ** 3


def kept_its_best(exchanged: int, taken_since: Mask = 0) -> Likelihood:
    """The likelihood of a hand after an exchange: the fewer drawn, the more keepers."""
    chances = _chances_by_keepers(HAND_SIZE - exchanged)
    keepers = KEEPERS & ~taken_since
    return lambda hand: chances[(hand & keepers).bit_count()]


def without_keepers(cards: Mask) -> float:
    """The likelihood of discards, and of a hand that was passed."""
    return _OUT_OF_CHARACTER ** (cards & KEEPERS).bit_count()


@cache
def _chances(bar: int, sign: int) -> list[float]:
    return [_OUT_OF_CHARACTER + 1 / (1 + exp(sign * (bar - s) / _VAGUENESS)) for s in _STRENGTHS]


@cache
def _chances_by_keepers(kept: int) -> list[float]:
    """The chances, summed over every way that `kept` of five cards could be the old ones."""
    return [
        sum(
            comb(keepers, kept - poor) * comb(HAND_SIZE - keepers, poor) * _KEEPS_A_POOR_CARD**poor
            for poor in range(kept + 1)
        )
        for keepers in range(HAND_SIZE + 1)
    ]
