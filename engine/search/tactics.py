"""Which card to play. `unseen` is every card that is neither in the hand nor known to be gone."""

from collections.abc import Callable
from typing import NamedTuple

from engine.search.masks import ABOVE, TRUMPS, Mask, strongest

_LONG_TRUMPS = 3


class Tactics(NamedTuple):
    lead: Callable[[Mask, Mask], Mask]  # (hand, unseen)
    answer: Callable[[Mask, Mask, bool], Mask]  # (legal, cards that would win, playing last)


def _lead(hand: Mask, unseen: Mask) -> Mask:
    """Top or long trumps, then a plain card that is top of its suit, then the best plain card."""
    best = strongest(hand)
    plain = hand & ~TRUMPS
    if not plain or not ABOVE[best] & unseen or (hand ^ plain).bit_count() >= _LONG_TRUMPS:
        return best
    rest = plain
    while rest:
        card = strongest(rest)
        if not ABOVE[card] & unseen:
            return card
        rest ^= card
    return strongest(plain)


def _answer(legal: Mask, beating: Mask, last: bool) -> Mask:
    """Win cheaply when last or with a trump, else as high as possible; or throw the least."""
    winners = legal & beating
    if not winners:
        return legal & -legal
    return winners & -winners if last or winners & TRUMPS else strongest(winners)


FOR_TRICKS = Tactics(_lead, _answer)
FOR_RAMS = Tactics(lambda hand, unseen: strongest(hand), _answer)


def leading_first(cards: Mask) -> Tactics:
    """As `FOR_TRICKS`, but a card that scores by being led is led at the first chance."""
    if not cards:
        return FOR_TRICKS
    return Tactics(lambda hand, unseen: strongest(hand & cards) or _lead(hand, unseen), _answer)
