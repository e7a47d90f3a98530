"""When to fold, swap, join or bid in the Swedish game."""

from engine.core.cards import HAND_SIZE
from engine.core.moves import Verb
from engine.games.swedish import settlement
from engine.games.swedish.rules import SwedishRules
from engine.search import hand_strength
from engine.search.hand_strength import KEEPERS, Choice, strength, weakest_few
from engine.search.masks import Mask

# The strengths at which the better choice changes, measured in play against itself.
_FOLD_BELOW = {1: 0, 2: 25, 3: 36, 4: 40, 5: 41}  # By the rivals who have not folded.
_SWAP_BELOW = 36
_POT_PER_RIVAL = 25
_BID_ABOVE = 0.6


class SwedishHeuristics:
    """Rules of thumb for speaking. `plain` follows them, and the expert expects them of others."""

    def __init__(self, rules: SwedishRules, scores: tuple[int, ...], pot: int, live: Mask) -> None:
        self._rules = rules
        self._scores = scores
        self._pot = pot
        self._live = live
        self._trick_value = settlement.trick_value(rules, pot)

    def speak_without_bid(self, hand: Mask, rivals: int, extra: int) -> Choice:
        """Swap, fold or join. `extra` is how many cards the extra hand still has."""
        held, bar = strength(hand), self._fold_below(rivals)
        if self._rules.partial_swap:
            given = weakest_few(hand & ~KEEPERS, min(extra, HAND_SIZE - 1))
            if hand & KEEPERS and hand_strength.strength_after(hand, given) > max(held, bar):
                return Verb.SWAP, given
        if held < self._swap_below(rivals, extra):
            return Verb.SWAP, hand
        return (Verb.FOLD if held < bar else Verb.JOIN), 0

    def bids(self, seat: int, hand: Mask, rivals: int) -> bool:
        """Whether the seat can afford a rams, and is likely enough to make it."""
        if (hand & KEEPERS).bit_count() < 3:
            return False
        players = len(self._scores)
        opponents = players - 1 if self._rules.rams_recalls_folded else rivals
        stake = settlement.rams_stake(self._rules, self._pot, players, players - 1 - rivals)
        chance = hand_strength.rams_chance(hand, self._live ^ hand, opponents)
        return self._scores[seat] >= stake and chance > _BID_ABOVE

    def joins_from(self, rivals: int, extra: int) -> float:
        """The least strength with which a hand is played as dealt."""
        return max(self._fold_below(rivals), self._swap_below(rivals, extra))

    def _fold_below(self, rivals: int) -> float:
        return _FOLD_BELOW[rivals] / self._trick_value

    def _swap_below(self, rivals: int, extra: int) -> int:
        """The strength below which a whole swap pays, or 0 if it never does.

        It pays against up to two rivals, and against more if the pot or a trick is worth enough.
        """
        worth_it = rivals <= 2 + self._pot // _POT_PER_RIVAL or self._trick_value > 1
        return _SWAP_BELOW if worth_it and extra == HAND_SIZE else 0
