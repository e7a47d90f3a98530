"""The base of every game's house rules."""

from abc import abstractmethod
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict

RuleValue = bool | int | str


class RuleSet(BaseModel):
    """A valid mix of house rules. Every field is one rule."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def changes(self) -> dict[str, Any]:
        """The rules that differ from the default, as a deal record spells them."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def value(self, rule: str) -> RuleValue:
        value: RuleValue = getattr(self, rule)
        return value

    def counts(self, rule: str) -> bool:
        """Whether a rule has any effect, given the others."""
        return True

    def with_rule(self, rule: str, value: RuleValue) -> Self:
        """A copy with one rule changed. Raises `ValueError` if the new mix is not allowed."""
        return self.model_validate(self.changes() | {rule: value})


class Rules(RuleSet):
    """One game's house rules."""

    game: ClassVar[str]
    seats: ClassVar[range]
    presets: ClassVar[dict[str, dict[str, RuleValue]]]

    @abstractmethod
    def pack_size(self, players: int) -> int: ...
