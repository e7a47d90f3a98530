"""Screens and buttons that lead to another table, or let a member leave their own."""

from collections.abc import Sequence

from bot.domain.tables import lobby, seating
from bot.domain.tables.options import Options
from bot.domain.tables.table import Table
from bot.errors import AlreadySeated, Refused
from bot.i18n.localizer import Localizer
from cogs.buttons.tables.table import (
    GiveUpSeatButton,
    NewTableButton,
    OpenHandButton,
    Setting,
    SitButton,
    TableSettingsButton,
)
from cogs.screens.components import Part, Screen, Style, button, message, panel, text
from cogs.screens.learning_buttons import practice_button
from cogs.screens.markup import dotted, small
from cogs.screens.profile_buttons import preferences_button
from cogs.screens.tables import terms

_MOST_LISTED = 20
_OFFERING_PRACTICE = ("servers-only", "private-game-gone")


def sit_button(tr: Localizer, table: Table, style: Style = Style.PRIMARY) -> Part:
    return button(tr("button-sit"), SitButton(table.id, table.hosting.terms_number or None), style)


def new_table_button(tr: Localizer, options: Options) -> Part:
    deals = 0 if options.one_round else options.deals
    hints = None if options.markers or options.hints else False
    target = NewTableButton(
        options.rules.game, not options.markers, deals, options.clock, options.stake, hints
    )
    return button(tr("button-new_table"), target)


def channel_taken(
    tr: Localizer, table: Table, link: str, wanted: Options, asker: int | None
) -> Screen:
    """Say that the channel already has a table, and offer a new one.

    The host of a lobby is also offered to change it, and anybody else a seat.
    """
    game = wanted.rules.game
    if asker == table.host and lobby.is_open(table) and game != table.game.name:
        label = tr("button-change-game", game=tr(f"game-{game}"))
        offers = [button(label, TableSettingsButton(table.id, Setting.GAME, game), Style.PRIMARY)]
    elif asker == table.host and lobby.is_open(table):
        offers = [button(tr("button-table_settings"), TableSettingsButton(table.id), Style.PRIMARY)]
    elif asker in table.people:
        offers = [button(tr("button-hand"), OpenHandButton(table.id), Style.PRIMARY)]
    else:
        offers = [] if seating.why_no_seat(table) else [sit_button(tr, table)]
    lines = tr("table-exists", link=link), small(table_in_brief(tr, table)), tr("new-table-offer")
    return message("\n".join(lines), *offers, new_table_button(tr, wanted))


def open_tables(tr: Localizer, tables: Sequence[Table]) -> Screen:
    """List open tables, beginning with those that have a free seat."""
    ordered = sorted(tables, key=lambda table: bool(seating.why_no_seat(table)))
    lines = [f"<#{t.channel_id}>\n{small(table_in_brief(tr, t))}" for t in ordered[:_MOST_LISTED]]
    unlisted = len(tables) - len(lines)
    more = small(tr("and-more", count=unlisted)) if unlisted else ""
    return [panel(text(f"### {tr('open-tables')}", *lines, more), text(tr("no-table")))]


def ways_out(tr: Localizer, refusal: Refused) -> list[Part]:
    """Return the buttons that help a member past a refusal, if there are any."""
    if refusal.key in _OFFERING_PRACTICE:
        return [practice_button(tr)]
    if refusal.key == "you-are-barred":
        return [preferences_button(tr)]  # They may still stop pings.
    if not isinstance(refusal, AlreadySeated):
        return []
    return [button(tr("button-leave"), GiveUpSeatButton(refusal.table_id))]


def table_in_brief(tr: Localizer, table: Table) -> str:
    """Its game, what it is played for, and its free seats."""
    free = 0 if seating.why_no_seat(table) else seating.free_seats(table)
    game = tr(f"game-{table.game.name}")
    return dotted(game, terms.played_for(tr, table), tr("free-seats", free=free))
