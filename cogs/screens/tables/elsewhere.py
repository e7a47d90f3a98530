"""Screens and buttons that lead to another table, or let a member leave their own."""

from collections.abc import Sequence

from bot.domain.tables import seating
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import Options, Table
from bot.errors import AlreadySeated, Refused
from bot.i18n.localizer import Localizer
from cogs.buttons.tables.table import GiveUpSeatButton, NewTableButton, SitButton
from cogs.screens.components import Part, Screen, Style, button, message, panel, text
from cogs.screens.learning_buttons import practice_button
from cogs.screens.markup import dotted, small

_MOST_LISTED = 20
_OFFERING_PRACTICE = ("servers-only", "private-game-gone")


def new_table_button(tr: Localizer, options: Options) -> Part:
    target = NewTableButton(
        options.rules.game, options.practice, options.deals, options.clock, options.stake
    )
    return button(tr("button-new_table"), target)


def channel_taken(tr: Localizer, table: Table, link: str, wanted: Options) -> Screen:
    """Say that the channel already has a table, and offer a seat there or a new table."""
    sit = button(tr("button-sit"), SitButton(table.id), Style.PRIMARY)
    offers = [] if seating.why_no_seat(table) else [sit]
    lines = tr("table-exists", link=link), small(_summary(tr, table)), tr("new-table-offer")
    return message("\n".join(lines), *offers, new_table_button(tr, wanted))


def open_tables(tr: Localizer, tables: Sequence[Table]) -> Screen:
    """List open tables, beginning with those that have a free seat."""
    ordered = sorted(tables, key=lambda table: bool(seating.why_no_seat(table)))
    lines = [f"<#{t.channel_id}>\n{small(_summary(tr, t))}" for t in ordered[:_MOST_LISTED]]
    unlisted = len(tables) - len(lines)
    more = small(tr("and-more", count=unlisted)) if unlisted else ""
    return [panel(text(f"### {tr('open-tables')}", *lines, more), text(tr("no-table")))]


def ways_out(tr: Localizer, refusal: Refused) -> list[Part]:
    """Return the buttons that help a member past a refusal, if there are any."""
    if refusal.key in _OFFERING_PRACTICE:
        return [practice_button(tr)]
    if not isinstance(refusal, AlreadySeated):
        return []
    return [button(tr("button-leave"), GiveUpSeatButton(refusal.table_id, confirmed=False))]


def _summary(tr: Localizer, table: Table) -> str:
    free = 0 if seating.why_no_seat(table) else seating.free_seats(table)
    played_for = format_of(table).played_for
    terms = tr(f"terms-{played_for}", stake=table.options.stake)
    return dotted(tr(f"game-{table.game.name}"), terms, tr("free-seats", free=free))
