"""Rules of thumb for playing a card. `unseen` is every card that an opponent may hold."""

from collections.abc import Callable
from typing import NamedTuple

from engine.search.masks import ABOVE, TRUMPS, Mask, strongest, weakest

_LONG_TRUMPS = 3


class Tactics(NamedTuple):
    """One function that chooses a lead, and one that chooses a card to a trick already led."""

    lead: Callable[[Mask, Mask], Mask]  # (hand, unseen)
    answer: Callable[[Mask, Mask, bool], Mask]  # (legal, cards that would win, playing last)


def _lead(hand: Mask, unseen: Mask) -> Mask:
    """Choose a lead.

    Lead the best card if it cannot be beaten in its suit, or if the hand has three trumps or only
    trumps. Otherwise lead a plain card that is the highest left in its suit, or else the best plain
    card.
    """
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
    """Choose a card to a trick that has been led.

    A hand that cannot win throws its weakest card. It wins with its lowest winner if it plays last
    or wins by a trump, and otherwise with its highest.
    """
    winners = legal & beating
    if not winners:
        return weakest(legal)
    if last or winners & TRUMPS:
        return weakest(winners)
    return strongest(winners)


FOR_TRICKS = Tactics(_lead, _answer)
FOR_RAMS = Tactics(lambda hand, unseen: strongest(hand), _answer)


def leading_first(cards: Mask) -> Tactics:
    """As `FOR_TRICKS`, but lead any of these cards, which score by being led, at once."""
    if not cards:
        return FOR_TRICKS
    return Tactics(lambda hand, unseen: strongest(hand & cards) or _lead(hand, unseen), _answer)
