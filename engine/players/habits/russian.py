"""When to pass, what to exchange, and whether to take the turned card in the Russian game."""

from engine.moves import Verb
from engine.players.habits.hands import KEEPERS, Choice, strength_after, weakest_few
from engine.players.habits.house import House
from engine.players.masks import Mask, weakest

# Expected strength after the exchange, by the number of rivals who have not passed.
_PASS_BELOW = {1: 0, 2: 38, 3: 45, 4: 47}


def discards(house: House, hand: Mask, stock: int) -> Mask:
    if house.claim(hand):
        return 0
    return weakest_few(hand & ~KEEPERS & ~house.precious(hand), stock)


def choose(house: House, hand: Mask, rivals: int, stock: int, *, may_pass: bool) -> Choice:
    """`stock` is the most cards that this seat may exchange."""
    given = discards(house, hand, stock)
    weak = strength_after(hand, given) < _PASS_BELOW[rivals]
    if weak and may_pass and not house.precious(hand) and not house.claim(hand):
        return Verb.PASS, 0
    return (Verb.EXCHANGE if given else Verb.KEEP), given


def card_for_the_turned_one(house: House, hand: Mask, turned: Mask) -> Mask:
    """The card that the dealer gives up for it, or none."""
    given = weakest(hand & ~house.precious(hand))
    if not given or house.wins_outright(hand ^ given | turned):
        return given
    spoils_claim = house.claim(hand) and not house.claim(hand ^ given | turned)
    return given if given < turned and not spoils_claim else 0
