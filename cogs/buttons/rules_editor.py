"""What a button in the editor of house rules carries, for a table, a night or a server."""

from typing import Annotated, NamedTuple

from bot.domain.tables.actions import SetPreset, SetRule
from cogs.buttons.field_types import SEPARATOR, FieldFormat, Tag, read_number
from engine.core.rules import RuleValue


class RulesEdit(NamedTuple):
    """The page of the editor to show, and a change to make first.

    It is written as `PAGE`, `PAGE:PRESET`, `PAGE:RULE:VALUE` or `PAGE:RULE:VALUE:TAG`.
    """

    page: int
    change: SetPreset | SetRule | None = None
    tag: Tag | None = None


def _write(edit: RulesEdit) -> str:
    words = [str(edit.page)]
    if isinstance(edit.change, SetPreset):
        words.append(edit.change.preset)
    elif isinstance(edit.change, SetRule):
        words += [edit.change.rule, str(edit.change.value)]
        if edit.tag is not None:
            words.append(edit.tag)
    return SEPARATOR.join(words)


def _read(text: str) -> RulesEdit:
    match text.split(SEPARATOR):
        case [page]:
            return RulesEdit(read_number(page))
        case [page, preset]:
            return RulesEdit(read_number(page), SetPreset(preset))
        case [page, rule, value]:
            return RulesEdit(read_number(page), SetRule(rule, _read_value(value)))
        case [page, rule, value, tag]:
            return RulesEdit(read_number(page), SetRule(rule, _read_value(value)), tag)
    raise ValueError(f"too many fields: {text}")


def _read_value(word: str) -> RuleValue:
    if word in ("True", "False"):
        return word == "True"
    return int(word) if word.lstrip("-").isdecimal() else word


RulesEditField = Annotated[RulesEdit, FieldFormat(_read, _write)]
"""A `RulesEdit` as a button's field. It takes several words, so it must be the last field."""
