"""When to pass, what to exchange, and whether to take the turned card in the Russian game."""

from engine.core.moves import Verb
from engine.games.russian.rule_masks import RuleMasks
from engine.search.hand_strength import KEEPERS, Choice, strength_after, weakest_few
from engine.search.masks import Mask, weakest

# Expected strength after the exchange, by the number of rivals who have not passed.
_PASS_BELOW = {1: 0, 2: 38, 3: 45, 4: 47}


def discards(masks: RuleMasks, hand: Mask, stock: int) -> Mask:
    if masks.claim(hand):
        return 0
    return weakest_few((hand & ~KEEPERS | masks.costly(hand)) & ~masks.precious(hand), stock)


def choose(masks: RuleMasks, hand: Mask, rivals: int, stock: int, *, may_pass: bool) -> Choice:
    """`stock` is the most cards that this seat may exchange."""
    given = discards(masks, hand, stock)
    weak = strength_after(hand, given) < _PASS_BELOW[rivals]
    if weak and may_pass and not masks.precious(hand) and not masks.claim(hand):
        return Verb.PASS, 0
    return (Verb.EXCHANGE if given else Verb.KEEP), given


def card_for_the_turned_one(masks: RuleMasks, hand: Mask, turned: Mask) -> Mask:
    """The card that the dealer gives up for it, or none."""
    given = weakest(hand & ~masks.precious(hand))
    if not given or masks.wins_outright(hand ^ given | turned):
        return given
    spoils_claim = masks.claim(hand) and not masks.claim(hand ^ given | turned)
    return given if given < turned and not spoils_claim else 0
