"""The table before its first deal."""

from bot.domain.tables import clock, seating
from bot.domain.tables.formats import format_of, house_rules_of
from bot.domain.tables.players import is_person
from cogs.buttons.tables.hand import RulesButton
from cogs.buttons.tables.table import (
    AddComputerButton,
    ChooseRemovalButton,
    LeaveButton,
    LevelButton,
    ManageButton,
    OpenHandButton,
    SitButton,
    StartButton,
    TableRulesButton,
)
from cogs.screens import house_rules
from cogs.screens.components import Screen, Style, button, divider, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables.elsewhere import new_table_button
from cogs.screens.tables.status import paused, top_up_note, unseated_notes


def lobby(ctx: RenderContext) -> Screen:
    """Build a table's public message before the first deal: its terms, seats, rules and buttons.

    It says how many computers would join at the start, to reach the fewest players allowed. At a
    practice table it also has a button that sets how well the computers play.
    """
    table, tr = ctx.table, ctx.tr
    options, allowed = table.options, table.options.rules.seats
    seats = [
        dotted(f"{n}\\. **{ctx.name(s.player)}**", tr("host") if s.player == table.host else "")
        for n, s in enumerate(table.seats, start=1)
    ]
    free, in_force = seating.free_seats(table), house_rules.in_force(tr, house_rules_of(options))
    lacking = allowed[0] - len(table.seats)
    level = tr("button-level", level=tr(f"level-{options.level}"))
    return [
        panel(
            text(f"### {ctx.title()}", _terms(ctx), small(_clock(ctx))),
            divider(),
            text(
                *seats,
                small(tr("table-locked") if table.hosting.locked else tr("lobby-seats", free=free)),
                tr("lobby-fills-up", computers=lacking) if lacking > 0 else "",
                *unseated_notes(ctx),
                top_up_note(ctx),
            ),
            divider(),
            text(rules_notice(ctx), *in_force or [small(tr("classic-rules"))]),
        ),
        *rows(
            ctx.button(SitButton, Style.PRIMARY),
            ctx.button(LeaveButton),
            ctx.button(StartButton, Style.GOOD),
        ),
        *rows(
            ctx.button(AddComputerButton),
            ctx.button(ChooseRemovalButton),
            ctx.button(TableRulesButton),
        ),
        *rows(
            ctx.button(RulesButton),
            ctx.button(ManageButton),
            button(level, LevelButton(table.id)) if format_of(table).allows_aids else None,
            None if free else new_table_button(tr, options),
        ),
    ]


def gathering(ctx: RenderContext) -> Screen:
    """Build the message of a card night's table while it waits for its players."""
    table, tr = ctx.table, ctx.tr

    def line(player: int) -> str:
        if table.is_away(player):
            state = "away"
        elif not is_person(player) or player in table.seating.ready:
            state = "night-ready"
        else:
            state = "night-awaited"
        return dotted(f"**{ctx.name(player)}**", tr(state))

    call = tr("night-gathering", time=relative_time(clock.next_deal_at(table)))
    return [
        panel(
            text(f"### {ctx.title()}", paused(ctx) if table.is_paused else call),
            divider(),
            text(*map(line, table.players)),
            text(*house_rules.in_force(tr, house_rules_of(table.options))),
        ),
        *rows(
            ctx.button(OpenHandButton, Style.PRIMARY),
            ctx.button(RulesButton),
            ctx.button(LeaveButton),
        ),
    ]


def rules_notice(ctx: RenderContext) -> str:
    """Say when the rules were last changed, if they have been."""
    changed_at = ctx.table.hosting.rules_changed_at
    return ctx.tr("rules-changed", time=str(int(changed_at))) if changed_at else ""


def _terms(ctx: RenderContext) -> str:
    options, tr = ctx.table.options, ctx.tr
    played_for = format_of(ctx.table).played_for
    length = "terms-most-deals" if format_of(ctx.table).has_stake else "terms-deals"
    return dotted(tr(f"terms-{played_for}", stake=options.stake), tr(length, deals=options.deals))


def _clock(ctx: RenderContext) -> str:
    key = "terms-clock" if len(ctx.table.people) > 1 else "terms-clock-alone"
    return ctx.tr(key, clock=ctx.tr(f"clock-{ctx.table.options.clock}"))
