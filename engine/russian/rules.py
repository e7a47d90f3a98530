"""Which house rules a Russian game is played with."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, StrictBool, model_validator

from engine.rules import Rules, RuleValue


class RussianRules(Rules):
    game: ClassVar[str] = "russian"
    seats: ClassVar[range] = range(2, 6)
    presets: ClassVar[dict[str, dict[str, RuleValue]]] = {
        "classic": {},
        "beginners": {"start": 15, "party_call": "auto"},
        "mushka": {"mushka": True},
        "aces": {"aces": True},
    }

    deck: Literal[36, 32, 52] = 36
    start: Annotated[int, Field(strict=True, ge=5, le=200)] | None = None
    party_call: Literal["manual", "auto"] = "manual"
    four_jacks: StrictBool = False
    queen_of_spades: StrictBool = False
    aces: StrictBool = False
    four_aces: Literal["wins", "fifty"] = "wins"
    mushka: StrictBool = False
    no_exchange_at_five: StrictBool = False
    eldest_must_play: StrictBool = False
    no_third_pass: StrictBool = False
    no_pass_at_five: StrictBool = False

    @model_validator(mode="after")
    def _one_use_for_the_ace_of_spades(self) -> Self:
        if self.mushka and self.aces:
            raise ValueError("mushka cannot be combined with aces")
        return self

    @property
    def starting_score(self) -> int:
        return self.start or (100 if self.aces else 25)

    def value(self, rule: str) -> RuleValue:
        return self.starting_score if rule == "start" else super().value(rule)

    def pack_size(self, players: int) -> int:
        return self.deck
