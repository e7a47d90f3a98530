"""The lobby's Settings: all of a table's options on one page, and the choices for each."""

from bot.domain.tables.formats import format_of, house_rules_of
from bot.domain.tables.options import CLOCKS, MAX_DEALS, MAX_STAKE
from bot.domain.tables.players import is_person
from cogs.buttons.personal import DismissButton
from cogs.buttons.tables.hand import RulesButton
from cogs.buttons.tables.table import (
    LevelButton,
    Setting,
    TableRulesButton,
    TableSettingsButton,
)
from cogs.screens import house_rules
from cogs.screens.components import Part, Screen, Style, button, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import menu
from engine.games.registry import GAMES

ONE_ROUND = 0  # As the value of the deals.

_USUAL_VALUES: dict[Setting, tuple[int | str, ...]] = {
    Setting.CLOCK: CLOCKS,
    Setting.DEALS: (ONE_ROUND, 6, 12, 24, MAX_DEALS),
    Setting.MARKERS: (1, 0),
    Setting.STAKE: (0, 5, 10, 20, MAX_STAKE),
    Setting.HINTS: (1, 0),
}
_RANGES = {Setting.DEALS: range(1, MAX_DEALS + 1), Setting.STAKE: range(MAX_STAKE + 1)}


def settings(ctx: RenderContext, reader: int | None, has_host_powers: bool, note: str) -> Screen:
    """Build the page of all options. Only the host and managers get buttons to change them."""
    table, tr = ctx.table, ctx.tr
    shown, has_levels = _shown(ctx), table.options.hints
    computers = tr("setting-computers", count=sum(not is_person(p) for p in table.players))
    rules = house_rules.in_brief(tr, house_rules_of(table.options)) or tr("classic-rules")
    lines = [
        f"### {tr('button-table_settings')}",
        *(f"{tr(f'setting-{each}')}: **{_label(ctx, each, _value(ctx, each))}**" for each in shown),
        dotted(computers, tr(f"level-{table.options.level}") if has_levels else ""),
        rules,
    ]
    done = button(tr("button-done"), DismissButton(), Style.PRIMARY)
    if not has_host_powers:
        by_host = small(tr("settings-by-host", name=ctx.name(table.host)))
        return [panel(text(*lines, by_host, note)), *rows(done, ctx.button(RulesButton))]
    is_host = reader == table.host
    if not is_host:
        shown.remove(Setting.GAME)  # Another game needs the host's consent.
    changes = (button(tr(f"setting-{each}"), TableSettingsButton(table.id, each)) for each in shown)
    return [
        panel(text(*lines, menu.about_players(ctx), note)),
        *rows(*changes),
        *rows(
            menu.add_computer_button(ctx),
            ctx.button(LevelButton) if has_levels else None,
            ctx.button(TableRulesButton),
        ),
        *rows(*menu.over_players(ctx, reader), None if is_host else menu.end_button(ctx), done),
    ]


def choices(ctx: RenderContext, setting: Setting) -> Screen:
    """Build the page that explains one option, and offers its values."""
    table, tr, current = ctx.table, ctx.tr, _value(ctx, setting)
    values = _USUAL_VALUES.get(setting, tuple(GAMES))
    if format_of(table).has_stake and setting is Setting.DEALS:
        values = values[1:]
    offers = (
        button(
            _label(ctx, setting, value),
            TableSettingsButton(table.id, setting, str(value)),
            Style.PRIMARY if value == current else Style.PLAIN,
        )
        for value in values
    )
    may_cost = setting in (Setting.GAME, Setting.MARKERS, Setting.STAKE) and len(table.people) > 1
    about = text(
        f"### {tr(f'setting-{setting}')}: {_label(ctx, setting, current)}",
        tr(f"setting-{setting}-about"),
        small(tr("settings-consent")) if may_cost else "",
    )
    return [panel(about), *rows(*offers), *rows(*_steps(ctx, setting), menu.back_button(ctx))]


def _shown(ctx: RenderContext) -> list[Setting]:
    """The options that mean something, given the others."""
    options, shown = (
        ctx.table.options,
        [Setting.GAME, Setting.CLOCK, Setting.DEALS, Setting.MARKERS],
    )
    if not options.markers:
        return [*shown, Setting.HINTS]
    return [*shown, Setting.STAKE] if format_of(ctx.table).has_stake else shown


def _value(ctx: RenderContext, setting: Setting) -> int | str:
    options = ctx.table.options
    if setting is Setting.GAME:
        return options.rules.game
    return {
        Setting.CLOCK: options.clock,
        Setting.DEALS: ONE_ROUND if options.one_round else options.deals,
        Setting.MARKERS: int(options.markers),
        Setting.STAKE: options.stake,
        Setting.HINTS: int(options.hints),
    }[setting]


def _label(ctx: RenderContext, setting: Setting, value: int | str) -> str:
    if setting in (Setting.GAME, Setting.CLOCK):
        return ctx.tr(f"{setting}-{value}")
    if setting in (Setting.MARKERS, Setting.HINTS):
        return ctx.tr("rule-on" if value else "rule-off")
    is_one_round = setting is Setting.DEALS and value == ONE_ROUND
    return ctx.tr("deals-one-round") if is_one_round else str(value)


def _steps(ctx: RenderContext, setting: Setting) -> list[Part]:
    """The buttons that take one from a number, and add one."""
    current = _value(ctx, setting)
    if setting not in _RANGES or not isinstance(current, int) or current not in _RANGES[setting]:
        return []
    return [
        button(
            label,
            TableSettingsButton(ctx.table.id, setting, str(current + step), step=label),
            enabled=current + step in _RANGES[setting],
        )
        for label, step in (("−1", -1), ("+1", 1))
    ]
