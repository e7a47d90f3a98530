"""Quick estimates of how strong a hand is. The weights were fitted to played-out deals."""

from itertools import combinations

from engine.core.cards import ACE, HAND_SIZE, JACK, KING, QUEEN
from engine.core.moves import Verb
from engine.search import masks
from engine.search.masks import ABOVE, SUITS, TRUMPS, Mask, singles, strongest, weakest

Choice = tuple[Verb, Mask]  # A move, with the cards that it plays or gives up as a mask.

_ACES, _KINGS, _QUEENS, _JACKS = map(masks.plain_cards, (ACE, KING, QUEEN, JACK))
KEEPERS = TRUMPS | _ACES  # The cards that are worth keeping in an exchange.
AVERAGE_CARD = 7  # The strength of a card drawn blind.

_TOP_TRUMPS = {masks.trump_card(ACE): 60, masks.trump_card(KING): 25, masks.trump_card(QUEEN): 20}
_TRUMP_STRENGTH = {  # For every set of trumps that a hand can hold.
    sum(trumps): sum(_TOP_TRUMPS.get(trump, 17) for trump in trumps)
    for length in range(HAND_SIZE + 1)
    for trumps in combinations(singles(TRUMPS), length)
}
_RUFF_THREATS = (9.0, 2.6, 0.7, 0.2, 0.0, 0.0)  # Cards that could trump it, by trumps held.


def strength(hand: Mask) -> int:
    """A hand's strength. Ten points multiply the odds of taking a trick by about three."""
    return (
        _TRUMP_STRENGTH[hand & TRUMPS]
        + 14 * (hand & _ACES).bit_count()
        + 6 * (hand & _KINGS).bit_count()
        + 3 * (hand & _QUEENS).bit_count()
        + (hand & _JACKS).bit_count()
    )


def rams_chance(hand: Mask, unseen: Mask, opponents: int) -> float:
    """Estimate the chance that a hand takes all five tricks.

    It counts the unseen cards that could stop the hand, some at a fraction, and returns the chance
    that no opponent holds any of them.
    """
    trumps = hand & TRUMPS
    threats = _RUFF_THREATS[trumps.bit_count()]
    for suit in SUITS:
        if top := strongest(hand & suit):
            threats += (ABOVE[top] & unseen).bit_count() * (1 if top & TRUMPS else 0.75)
    if second := strongest(trumps ^ strongest(trumps)):
        threats += 0.25 * (ABOVE[second] & ~ABOVE[strongest(trumps)] & unseen).bit_count()
    return float((1 - HAND_SIZE * opponents / unseen.bit_count()) ** threats)


def weakest_few(cards: Mask, most: int) -> Mask:
    """The `most` weakest of these cards, or all of them if there are no more."""
    if cards.bit_count() <= most:
        return cards
    few = 0
    for _ in range(most):
        few |= weakest(cards ^ few)
    return few


def strength_after(hand: Mask, given: Mask) -> int:
    """The expected strength of a hand after `given` is replaced by cards drawn blind."""
    return strength(hand ^ given) + AVERAGE_CARD * given.bit_count()
