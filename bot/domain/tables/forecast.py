"""The share-outs of a pot that are about to happen, so that they can be said beforehand."""

from bot.domain.tables import pots, seating
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import ShareOut, ShareReason, Stage, Table
from engine.core.deal import AnyDeal


def if_round_closes(
    table: Table, deal: AnyDeal | None, reason: ShareReason, asked_by: int | None = None
) -> ShareOut | None:
    """What would be paid if the round were closed now, or None if no markers would move."""
    is_under_way = table.stage in (Stage.PLAYING, Stage.RESTING)
    if deal is None or not is_under_way or not format_of(table).open_seats:
        return None
    shared = pots.closing_round(table, deal, reason, asked_by)
    return shared if shared.shares or table.stage is Stage.PLAYING else None


def coming(table: Table, deal: AnyDeal | None) -> ShareOut | None:
    """The share-out that comes before another deal is dealt, if nobody does anything about it."""
    if table.stage is Stage.PLAYING and (table.ending or table.deal_number >= table.options.deals):
        return if_round_closes(table, deal, ShareReason.CLOSING)
    somebody_goes = any(seating.loses_seat(table, seat) for seat in table.seats)
    if table.seating.waiting or somebody_goes:
        return if_round_closes(table, deal, ShareReason.PLAYERS, seating.who_adds(table))
    return None
