"""House rules as members choose them: those of the deal, and those of the table."""

from typing import Any, NamedTuple, Self

from pydantic import StrictBool

from bot.errors import Refused
from engine.core.rules import Rules, RuleSet, RuleValue


class TableRules(RuleSet):
    """What happens between the deals of a cash game. No deal record holds these."""

    fresh_pot: StrictBool = False
    until_empty: StrictBool = False


class HouseRules(NamedTuple):
    """The rules of the deal and of the table together. `table` is None if the format has none."""

    deal: Rules
    table: TableRules | None = None

    @property
    def owners(self) -> dict[str, RuleSet]:
        """Every rule's name, with the set that it belongs to."""
        parts = [self.deal] if self.table is None else [self.deal, self.table]
        return {rule: part for part in parts for rule in type(part).model_fields}

    def value(self, rule: str) -> RuleValue:
        return self.owners[rule].value(rule)

    def counts(self, rule: str) -> bool:
        return self.owners[rule].counts(rule)

    def changes(self) -> dict[str, Any]:
        return self.deal.changes() | (self.table.changes() if self.table else {})

    def in_force(self) -> dict[str, Any]:
        """The changes that have an effect."""
        return {rule: value for rule, value in self.changes().items() if self.counts(rule)}

    def only(self, changes: dict[str, RuleValue]) -> Self:
        """The defaults with these changes. Raises `ValueError`."""
        own = TableRules.model_fields if self.table else {}
        deal = self.deal.model_validate({r: v for r, v in changes.items() if r not in own})
        table = TableRules.model_validate({r: v for r, v in changes.items() if r in own})
        return self._replace(deal=deal, table=self.table and table)

    def with_preset(self, preset: str) -> Self:
        if preset not in self.deal.presets:
            raise Refused("unknown-button")
        return self.only(self.deal.presets[preset])

    def with_rule(self, rule: str, value: RuleValue) -> Self:
        """These rules with one of them changed. Raises `Refused`."""
        try:
            self.only({rule: value})
        except ValueError:
            raise Refused("unknown-button") from None
        others = {other: kept for other, kept in self.changes().items() if other != rule}
        try:
            changed = self.only(others | {rule: value})
        except ValueError:
            raise Refused(f"rules-clash-{self.deal.game}") from None
        # Some defaults depend on other rules. A value equal to its default is not kept as a change.
        unset = self.only(others)
        return unset if unset.value(rule) == value else changed
