"""Models of how players choose: how likely a given hand is to make the choice that was seen.

The sampler uses only the ratios between hands, so these need not be true probabilities. None is
ever zero, because people do not all play alike.
"""

from functools import cache
from itertools import combinations
from math import exp, prod

from engine.core.cards import ACE, HAND_SIZE, KING, QUEEN
from engine.search.hand_strength import rams_chance, strength
from engine.search.masks import TRUMPS, Mask, plain_cards, trump_card
from engine.search.sampler import Likelihood

_OUT_OF_CHARACTER = 0.05  # The likelihood of a choice that does not suit the hand at all.
_VAGUENESS = 3.0  # How much players' thresholds differ, in points of strength.
# These lie between what the expert and `plain` are seen to do.
_KEEPS_A_TRUMP, _KEEPS_AN_ACE, _KEEPS_ANOTHER = 0.98, 0.7, 0.06
_PASSES_WITH_TRUMPS = (1.0, 0.35, 0.02, 0.01, 0.01, 0.01)
_ACES, _TOP_TRUMPS = plain_cards(ACE), sum(map(trump_card, (QUEEN, KING, ACE)))
_STRENGTHS = range(160)


def stronger_than(bar: float) -> Likelihood:
    """For a choice that is made with a strength above `bar`, such as joining."""
    chances = _chances(round(bar), 1)
    return lambda hand: chances[strength(hand)]


def weaker_than(bar: float) -> Likelihood:
    """For a choice that is made with a strength below `bar`, such as folding."""
    chances = _chances(round(bar), -1)
    return lambda hand: chances[strength(hand)]


def bid_rams(live: Mask, opponents: int) -> Likelihood:
    """For a bid of rams. `live` is every card that could have been dealt to a hand."""
    return lambda hand: 1e-4 + rams_chance(hand, live & ~hand, opponents) ** 3


def kept_its_best(exchanged: int, taken_since: Mask = 0) -> Likelihood:
    """For the hand after an exchange: the fewer cards drawn, the more trumps and aces it has.

    `taken_since` is the turned card, if the seat took it afterwards.
    """
    chances = _chances_by_keepers(HAND_SIZE - exchanged, took=bool(taken_since))
    trumps = TRUMPS & ~taken_since
    return lambda hand: chances[(hand & trumps).bit_count()][(hand & _ACES).bit_count()]


def discarded(cards: Mask) -> float:
    """The likelihood that a player gives up these cards."""
    trumps, aces = (cards & TRUMPS).bit_count(), (cards & _ACES).bit_count()
    return (1 - _KEEPS_A_TRUMP) ** trumps * (1 - _KEEPS_AN_ACE) ** aces


def passed(hand: Mask) -> float:
    """The likelihood that a player passes with this hand."""
    trumps, tops = (hand & TRUMPS).bit_count(), (hand & _TOP_TRUMPS).bit_count()
    return _PASSES_WITH_TRUMPS[trumps] * 0.2**tops * 0.7 ** (hand & _ACES).bit_count()


@cache
def _chances(bar: int, sign: int) -> list[float]:
    """By strength: a logistic curve through `bar`, which rises if `sign` is 1 and falls if -1."""
    return [_OUT_OF_CHARACTER + 1 / (1 + exp(sign * (bar - s) / _VAGUENESS)) for s in _STRENGTHS]


@cache
def _chances_by_keepers(kept: int, *, took: bool) -> list[list[float]]:
    """A table of likelihoods, indexed by a hand's number of trumps and then of plain aces.

    Each sums, over every choice of `kept` cards of the hand, the chance that a player keeps those.
    """

    def chance(trumps: int, aces: int) -> float:
        hand = [_KEEPS_A_TRUMP] * trumps + [_KEEPS_AN_ACE] * aces + [_KEEPS_ANOTHER] * HAND_SIZE
        # A dealer who took the turned card gave the weakest poor card for it: one of `poor`.
        poor = max(HAND_SIZE - trumps - aces, 1) if took else 1
        return sum(map(prod, combinations(hand[:HAND_SIZE], kept))) / poor

    counts = range(HAND_SIZE + 1)
    return [[chance(trumps, aces) for aces in counts] for trumps in counts]
