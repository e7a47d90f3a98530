"""House rules in words, and the editor that the lobby and the server's settings share."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import lru_cache
from typing import Literal, get_args, get_origin

from bot.domain.actions import SetPreset, SetRule
from bot.i18n.localizer import Localizer, signed
from cogs.screens.components import Part, Screen, Style, button, divider, panel, rows, section, text
from cogs.screens.markup import small
from engine.core.rules import Rules, RuleValue

_PAGE_SIZE = 4  # So that a page fits a phone.
_ROUND_NUMBERS = (15, 25, 50, 100, 200)
_STEPS = (-5, -1, 1, 5)

Address = Callable[..., str]
"""Makes the custom id for a page, and perhaps a change."""


def in_force(tr: Localizer, rules: Rules) -> list[str]:
    """A line of explanation for each rule that differs from the default."""
    return [f"- **{tr(f'rule-{rule}')}**: {_about(tr, rules, rule)}" for rule in rules.changes()]


@lru_cache(maxsize=128)
def in_brief(tr: Localizer, rules: Rules) -> str:
    return ", ".join(
        tr(f"rule-{rule}") + ("" if value is True else f": {_label(tr, rule, value)}")
        for rule, value in rules.changes().items()
    )


def editor(
    tr: Localizer, rules: Rules, page: int, address: Address, note: str, way_out: Part
) -> Screen:
    names = list(type(rules).model_fields)
    pages = -(-len(names) // _PAGE_SIZE)
    page %= pages
    presets = (
        button(
            tr(f"preset-{preset}"),
            address(page, preset),
            Style.PRIMARY if rules == rules.model_validate(changes) else Style.PLAIN,
        )
        for preset, changes in rules.presets.items()
    )
    shown = names[page * _PAGE_SIZE : (page + 1) * _PAGE_SIZE]
    turn_page = tr("button-more-rules", page=page + 1, pages=pages)
    return [
        panel(
            text(f"### {tr('house-rules-title', game=tr(f'game-{rules.game}'))}"),
            *rows(*presets),
            *(part for rule in shown for part in _controls(tr, rules, rule, page, address)),
            text(note and f"⚠️ {note}"),
        ),
        *rows(button(turn_page, address(page + 1)), way_out),
    ]


def requested_change(arguments: tuple[str, ...]) -> SetPreset | SetRule | None:
    """Read back what `editor` put into a button, after the page."""
    if len(arguments) < 2:
        return SetPreset(*arguments) if arguments else None
    rule, word = arguments[:2]
    if word in ("True", "False"):
        return SetRule(rule, word == "True")
    return SetRule(rule, int(word) if word.lstrip("-").isdecimal() else word)


def _controls(
    tr: Localizer, rules: Rules, rule: str, page: int, address: Address
) -> Iterator[Part]:
    value, values = rules.value(rule), _values(rules, rule)
    if values:
        following = values[(values.index(value) + 1) % len(values)]
    else:
        following = next((n for n in _ROUND_NUMBERS if n > int(value)), _ROUND_NUMBERS[0])
    style = Style.GOOD if rule in rules.changes() else Style.PLAIN
    yield divider()
    yield section(
        text(f"**{tr(f'rule-{rule}')}**", small(_about(tr, rules, rule))),
        button(_label(tr, rule, value), address(page, rule, following), style),
    )
    if not values:
        steps = (
            button(
                signed(step),
                address(page, rule, int(value) + step, step),
                enabled=_allows(rules, rule, int(value) + step),
            )
            for step in _STEPS
        )
        yield from rows(*steps)


def _values(rules: Rules, rule: str) -> tuple[RuleValue, ...]:
    """All that a rule can be, or nothing if it is a number to be stepped."""
    kind = type(rules).model_fields[rule].annotation
    if get_origin(kind) is Literal:
        return get_args(kind)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return tuple(member.value for member in kind)
    return (False, True) if kind is bool else ()


def _allows(rules: Rules, rule: str, value: RuleValue) -> bool:
    try:
        rules.with_rule(rule, value)
    except ValueError:
        return False
    return True


def _label(tr: Localizer, rule: str, value: RuleValue) -> str:
    if isinstance(value, bool):
        return tr("rule-on" if value else "rule-off")
    return str(value) if isinstance(value, int) else tr(f"rule-{rule}-{value}")


def _about(tr: Localizer, rules: Rules, rule: str) -> str:
    value = rules.value(rule)
    return tr(f"rule-{rule}-about", value=value if isinstance(value, int) else str(value))
