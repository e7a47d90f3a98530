"""The house rules and fixed amounts of the Swedish game."""

from typing import ClassVar, Literal

from pydantic import StrictBool

from engine.core.rules import Rules, RuleValue
from engine.core.tricks import Duty

ANTE = 5
PENALTY = 5
MARKERS_TO_PLAY = ANTE + PENALTY


class SwedishRules(Rules):
    game: ClassVar[str] = "swedish"
    seats: ClassVar[range] = range(3, 7)
    presets: ClassVar[dict[str, dict[str, RuleValue]]] = {
        "classic": {},
        "beginners": {"open_swap": True, "partial_swap": True},
        "cutthroat": {"duty": "beat", "payout": "fifth", "rams_recalls_folded": True},
    }

    duty: Duty = Duty.FOLLOW
    open_swap: StrictBool = False
    partial_swap: StrictBool = False
    walkover: Literal["pot", "five"] = "pot"
    payout: Literal["one", "fifth"] = "one"
    rams_recalls_folded: StrictBool = False

    def pack_size(self, players: int) -> int:
        return 36 if players == self.seats[-1] else 32
