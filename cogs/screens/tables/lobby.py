"""The table before its first deal."""

from bot.domain.tables import clock, seating
from bot.domain.tables.formats import house_rules_of
from bot.domain.tables.gathering import awaited
from bot.domain.tables.table import Exit
from cogs.buttons.club.calls import CallPlayersButton
from cogs.buttons.tables.hand import RulesButton
from cogs.buttons.tables.table import (
    LeaveButton,
    MenuButton,
    OpenHandButton,
    StartButton,
    TableSettingsButton,
)
from cogs.screens import house_rules
from cogs.screens.components import Accent, Screen, Style, divider, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import terms
from cogs.screens.tables.elsewhere import sit_button
from cogs.screens.tables.status import paused, top_up_note, unseated_notes


def lobby(ctx: RenderContext, *, offers_call: bool) -> Screen:
    """Build a table's public message before the first deal: its terms, seats and buttons."""
    table, tr = ctx.table, ctx.tr
    seats = [
        dotted(f"{n}\\. **{ctx.name(s.player)}**", tr("host") if s.player == table.host else "")
        for n, s in enumerate(table.seats, start=1)
    ]
    lacking = table.options.rules.seats[0] - len(table.seats)
    unagreed = ctx.listed(table.departed(Exit.TERMS_CHANGED))
    return [
        panel(
            text(f"### {ctx.title()}", *_terms(ctx), rules_notice(ctx)),
            divider(),
            text(
                *seats,
                tr("lobby-unagreed", names=unagreed) if unagreed else "",
                small(_room_left(ctx)),
                tr("lobby-fills-up", computers=lacking) if lacking > 0 and not unagreed else "",
                *unseated_notes(ctx),
                top_up_note(ctx),
            ),
        ),
        *rows(
            sit_button(tr, table),
            ctx.button(StartButton, Style.GOOD),
            ctx.button(LeaveButton),
            ctx.button(TableSettingsButton),
            ctx.button(CallPlayersButton) if offers_call else None,
        ),
    ]


def new_terms(ctx: RenderContext, *, was_seated: bool = False) -> Screen:
    """Build the private message that asks a member to agree to a lobby that has become dearer."""
    lines = text(ctx.tr("terms-changed"), f"### {ctx.title()}", *_terms(ctx))
    decline = ctx.button(LeaveButton) if was_seated else None
    return [
        panel(lines, accent=Accent.TURN),
        *rows(sit_button(ctx.tr, ctx.table), decline, ctx.button(RulesButton)),
    ]


def gathering(ctx: RenderContext) -> Screen:
    """Build a table's message while its first deal waits for the players."""
    table, tr = ctx.table, ctx.tr

    def line(player: int) -> str:
        if table.is_away(player):
            state = "away"
        else:
            state = "night-awaited" if player in awaited(table) else "night-ready"
        return dotted(f"**{ctx.name(player)}**", tr(state))

    call = tr("night-gathering", time=relative_time(clock.next_deal_at(table)))
    return [
        panel(
            text(f"### {ctx.title()}", paused(ctx) if table.is_paused else call),
            divider(),
            text(*map(line, table.players), small(tr("night-elsewhere")) if table.night else ""),
            text(*house_rules.in_force(tr, house_rules_of(table.options))),
        ),
        *rows(ctx.button(OpenHandButton, Style.PRIMARY), ctx.button(MenuButton)),
    ]


def rules_notice(ctx: RenderContext) -> str:
    """Say when the settings were last changed, if others were seated then."""
    changed_at = ctx.table.hosting.rules_changed_at
    return ctx.tr("rules-changed", time=str(int(changed_at))) if changed_at else ""


def _room_left(ctx: RenderContext) -> str:
    table, tr = ctx.table, ctx.tr
    if table.hosting.locked:
        return tr("table-locked")
    empty = table.options.rules.seats[-1] - len(table.seats)
    if not empty and seating.free_seats(table):
        return tr("lobby-computer-gives-way")
    return tr("lobby-seats", free=empty)


def _terms(ctx: RenderContext) -> list[str]:
    table, tr = ctx.table, ctx.tr
    in_force = house_rules.in_force(tr, house_rules_of(table.options))
    return [terms.in_brief(tr, table), small(terms.of_the_clock(tr, table)), *in_force]
