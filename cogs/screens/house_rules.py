"""House rules in words, and the editor that the lobby and the server's settings share."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import lru_cache
from math import ceil
from typing import Literal, get_args, get_origin

from bot.domain.tables.actions import SetPreset, SetRule
from bot.domain.tables.house_rules import HouseRules
from bot.errors import Refused
from bot.i18n.localizer import Localizer, signed
from cogs.buttons.base import Button
from cogs.buttons.rules_editor import RulesEdit
from cogs.screens.components import Part, Screen, Style, button, divider, panel, rows, section, text
from cogs.screens.markup import dotted, small
from engine.core.rules import RuleValue

_PAGE_SIZE = 3  # So that a page fits a phone.
_ROUND_NUMBERS = (15, 25, 50, 100, 200)
_STEPS = (-5, -1, 1, 5)

EditorButtonFactory = Callable[[RulesEdit], Button]
"""Makes the button that carries an edit to the rules of one table, night or server."""


def in_force(tr: Localizer, rules: HouseRules) -> list[str]:
    """A line of explanation for each rule that differs from the default."""
    return [f"- **{tr(f'rule-{rule}')}**: {_about(tr, rules, rule)}" for rule in rules.in_force()]


@lru_cache(maxsize=128)
def in_brief(tr: Localizer, rules: HouseRules) -> str:
    """List the rules that differ from the default, on one line."""
    return dotted(*(_phrase(tr, rule, value) for rule, value in rules.in_force().items()))


def reminder(tr: Localizer, rules: HouseRules) -> str:
    """A small line that names the house rules as such, or nothing under the classic rules."""
    brief = in_brief(tr, rules)
    return small(tr("house-rules-brief", rules=brief)) if brief else ""


@lru_cache(maxsize=128)
def selectors(rules: HouseRules) -> dict[str, str | int]:
    """Return the rules as Fluent variables, so that a message can describe those in force."""
    variables: dict[str, str | int] = {}
    for rule in rules.owners:
        value = rules.value(rule)
        if isinstance(value, bool):
            variables[rule] = "on" if value else "off"
        else:
            variables[rule] = value
    return variables


def editor(
    tr: Localizer,
    rules: HouseRules,
    page: int,
    button_for: EditorButtonFactory,
    note: str,
    way_out: Part,
) -> Screen:
    """Build one page of the rules editor. `way_out` is the button that leaves it."""
    names = list(rules.owners)
    pages = ceil(len(names) / _PAGE_SIZE)
    page %= pages
    presets = (
        button(
            tr(f"preset-{preset}"),
            button_for(RulesEdit(page, SetPreset(preset))),
            Style.PRIMARY if rules == rules.with_preset(preset) else Style.PLAIN,
        )
        for preset in rules.deal.presets
    )
    shown = filter(rules.counts, names[page * _PAGE_SIZE : (page + 1) * _PAGE_SIZE])
    turn_page = tr("button-more-rules", page=page + 1, pages=pages)
    return [
        panel(
            text(f"### {tr('house-rules-title', game=tr(f'game-{rules.deal.game}'))}"),
            *rows(*presets),
            text(small(tr(f"presets-{rules.deal.game}"))) if len(rules.deal.presets) > 1 else None,
            *(part for rule in shown for part in _controls(tr, rules, rule, page, button_for)),
            text(note),
        ),
        *rows(button(turn_page, button_for(RulesEdit(page + 1))), way_out),
    ]


def knock_on(
    tr: Localizer, before: HouseRules, after: HouseRules, asked: SetPreset | SetRule
) -> str:
    """Describe the other rules that an edit changed, since they may be on another page."""
    named = asked.rule if isinstance(asked, SetRule) else None
    changes = []
    for rule in after.owners:
        if rule == named or not after.counts(rule):
            continue
        old, new = before.value(rule), after.value(rule)
        if old != new:
            name = tr(f"rule-{rule}")
            changes.append(f"{name}: {_label(tr, rule, old)} → **{_label(tr, rule, new)}**")
    return tr("rules-now", changes=", ".join(changes)) if changes else ""


def _controls(
    tr: Localizer, rules: HouseRules, rule: str, page: int, button_for: EditorButtonFactory
) -> Iterator[Part]:
    """Yield one rule's text, a button to its next value, and steppers if it is a number."""
    value, values = rules.value(rule), _values(rules, rule)
    if values:
        following = values[(values.index(value) + 1) % len(values)]
    else:
        following = next((n for n in _ROUND_NUMBERS if n > int(value)), _ROUND_NUMBERS[0])
    style = Style.GOOD if rule in rules.changes() else Style.PLAIN
    yield divider()
    yield section(
        text(f"**{tr(f'rule-{rule}')}**", small(_about(tr, rules, rule))),
        button(
            _label(tr, rule, value), button_for(RulesEdit(page, SetRule(rule, following))), style
        ),
    )
    if not values:
        steps = (
            button(
                signed(step),
                button_for(RulesEdit(page, SetRule(rule, int(value) + step), tag=str(step))),
                enabled=_allows(rules, rule, int(value) + step),
            )
            for step in _STEPS
        )
        yield from rows(*steps)


def _values(rules: HouseRules, rule: str) -> tuple[RuleValue, ...]:
    """Return a rule's possible values, or an empty tuple if it is a free number."""
    kind = type(rules.owners[rule]).model_fields[rule].annotation
    if get_origin(kind) is Literal:
        return get_args(kind)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return tuple(member.value for member in kind)
    return (False, True) if kind is bool else ()


def _allows(rules: HouseRules, rule: str, value: RuleValue) -> bool:
    try:
        rules.with_rule(rule, value)
    except Refused:
        return False
    return True


def _phrase(tr: Localizer, rule: str, value: RuleValue) -> str:
    """A rule with its value, to stand in a list."""
    if isinstance(value, str):
        return tr(f"rule-{rule}-brief", value=str(value))
    return tr(f"rule-{rule}") + ("" if value is True else f": {_label(tr, rule, value)}")


def _label(tr: Localizer, rule: str, value: RuleValue) -> str:
    if isinstance(value, bool):
        return tr("rule-on" if value else "rule-off")
    return str(value) if isinstance(value, int) else tr(f"rule-{rule}-{value}")


def _about(tr: Localizer, rules: HouseRules, rule: str) -> str:
    value = rules.value(rule)
    return tr(f"rule-{rule}-about", value=value if isinstance(value, int) else str(value))
