"""A table's options in words."""

from bot.domain.tables.formats import format_of
from bot.domain.tables.table import Table
from bot.i18n.localizer import Localizer
from cogs.screens.markup import dotted


def in_brief(tr: Localizer, table: Table) -> str:
    """What the table plays for, and for how long."""
    hints = tr("terms-hints") if table.options.hints else ""
    return dotted(played_for(tr, table), length(tr, table), hints)


def played_for(tr: Localizer, table: Table) -> str:
    if table.options.markers or table.night:
        return tr(f"terms-{table.options.format}", stake=table.options.stake)
    return tr("terms-no-markers")


def length(tr: Localizer, table: Table) -> str:
    if table.options.one_round:
        return tr("terms-one-round")
    key = "terms-most-deals" if format_of(table).has_stake else "terms-deals"
    return tr(key, deals=table.options.deals)


def of_the_clock(tr: Localizer, table: Table) -> str:
    options = table.options
    if not options.has_clock:
        return tr("terms-no-clock")
    clock = tr(f"clock-{options.clock}")
    if options.slow:
        return tr("terms-slow", clock=clock)
    return tr("terms-clock" if len(table.people) > 1 else "terms-clock-alone", clock=clock)
