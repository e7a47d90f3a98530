"""How likely a hand makes a choice. Never zero, for people do not all play alike."""

from functools import cache
from itertools import combinations
from math import exp, prod

from engine.core.cards import ACE, HAND_SIZE, KING, QUEEN
from engine.search.hand_strength import rams_chance, strength
from engine.search.masks import TRUMPS, Mask, plain_cards, trump_card
from engine.search.sampler import Likelihood

_OUT_OF_CHARACTER = 0.05
_VAGUENESS = 3.0  # In points of strength: how far players differ on where a line is drawn.
# These lie between what the expert and `plain` are seen to do.
_KEEPS_A_TRUMP, _KEEPS_AN_ACE, _KEEPS_ANOTHER = 0.98, 0.7, 0.06
_PASSES_WITH_TRUMPS = (1.0, 0.35, 0.02, 0.01, 0.01, 0.01)
_ACES, _TOP_TRUMPS = plain_cards(ACE), sum(map(trump_card, (QUEEN, KING, ACE)))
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
    """The likelihood of a hand after an exchange: the fewer drawn, the more trumps and aces."""
    chances = _chances_by_keepers(HAND_SIZE - exchanged, took=bool(taken_since))
    trumps = TRUMPS & ~taken_since
    return lambda hand: chances[(hand & trumps).bit_count()][(hand & _ACES).bit_count()]


def discarded(cards: Mask) -> float:
    trumps, aces = (cards & TRUMPS).bit_count(), (cards & _ACES).bit_count()
    return (1 - _KEEPS_A_TRUMP) ** trumps * (1 - _KEEPS_AN_ACE) ** aces


def passed(hand: Mask) -> float:
    trumps, tops = (hand & TRUMPS).bit_count(), (hand & _TOP_TRUMPS).bit_count()
    return _PASSES_WITH_TRUMPS[trumps] * 0.2**tops * 0.7 ** (hand & _ACES).bit_count()


@cache
def _chances(bar: int, sign: int) -> list[float]:
    return [_OUT_OF_CHARACTER + 1 / (1 + exp(sign * (bar - s) / _VAGUENESS)) for s in _STRENGTHS]


@cache
def _chances_by_keepers(kept: int, *, took: bool) -> list[list[float]]:
    """By trumps and aces: the chances, summed over every way that `kept` cards could be old."""

    def chance(trumps: int, aces: int) -> float:
        hand = [_KEEPS_A_TRUMP] * trumps + [_KEEPS_AN_ACE] * aces + [_KEEPS_ANOTHER] * HAND_SIZE
        # The card that went for the turned one was the weakest of the poor ones.
        poor = max(HAND_SIZE - trumps - aces, 1) if took else 1
        return sum(map(prod, combinations(hand[:HAND_SIZE], kept))) / poor

    counts = range(HAND_SIZE + 1)
    return [[chance(trumps, aces) for aces in counts] for trumps in counts]
