"""When to pass, what to exchange, and whether to take the turned card in the Russian game."""

from engine.core.moves import Verb
from engine.games.russian.rule_masks import RuleMasks
from engine.search.hand_strength import KEEPERS, Choice, strength_after, weakest_few
from engine.search.masks import Mask, weakest

# Pass if the expected strength after the exchange is below this, by the rivals who have not passed.
_PASS_BELOW = {1: 0, 2: 38, 3: 45, 4: 47}


def discards(masks: RuleMasks, hand: Mask, stock: int) -> Mask:
    """The cards to exchange: at most `stock` of the poor or costly ones, and none that score."""
    if masks.claim(hand):
        return 0
    unwanted = (hand & ~KEEPERS) | masks.costly(hand)
    return weakest_few(unwanted & ~masks.precious(hand), stock)


def choose(masks: RuleMasks, hand: Mask, rivals: int, stock: int, *, may_pass: bool) -> Choice:
    """Pass, keep or exchange. `stock` is the most cards that this seat may exchange."""
    given = discards(masks, hand, stock)
    weak = strength_after(hand, given) < _PASS_BELOW[rivals]
    if weak and may_pass and not masks.precious(hand) and not masks.claim(hand):
        return Verb.PASS, 0
    return (Verb.EXCHANGE if given else Verb.KEEP), given


def card_for_the_turned_one(masks: RuleMasks, hand: Mask, turned: Mask) -> Mask:
    """The card that the dealer should trade for the turned card, or 0 to leave it."""
    given = weakest(hand & ~masks.precious(hand))
    after = (hand ^ given) | turned
    if not given or masks.wins_outright(after):
        return given
    spoils_claim = masks.claim(hand) and not masks.claim(after)
    return given if given < turned and not spoils_claim else 0
