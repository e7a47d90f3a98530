"""Finished deals, kept as deal records for replays, export and audit."""

import json
import logging

from pydantic import TypeAdapter

from bot.domain.reports import DealListing, PastDeal
from bot.domain.tables.events import DealFinished
from bot.errors import Refused
from bot.storage.transaction import UNREADABLE, Reader, Transaction
from engine.record import from_json, to_json

_LISTING = TypeAdapter(DealListing)

log = logging.getLogger(__name__)


def keep(tx: Transaction, finished: DealFinished) -> None:
    table, played = finished.table, finished.played
    row = table.id, played.number, table.channel_id, json.dumps(played.lineup), to_json(played.deal)
    tx.write("INSERT INTO deals VALUES (NULL, ?, ?, ?, ?, ?, ?)", *row, finished.at)
    tx.write(
        "INSERT INTO deal_players SELECT account, (SELECT max(id) FROM deals) FROM members"
        " WHERE account IN (SELECT value FROM json_each(?))",
        json.dumps(played.lineup),
    )


async def find_id(reader: Reader, table_id: int, number: int) -> int | None:
    rows = await reader.rows(
        "SELECT id FROM deals WHERE table_id = ? AND number = ?", table_id, number
    )
    return rows[0][0] if rows else None


async def channel_of(reader: Reader, deal_id: int) -> int:
    """The channel in which a deal was played, or 0 if it is not kept."""
    rows = await reader.rows("SELECT channel_id FROM deals WHERE id = ?", deal_id)
    return rows[0][0] if rows else 0


async def in_channel(reader: Reader, channel_id: int, deal_id: int | None) -> PastDeal | None:
    """Load one of a channel's deals, by default its latest, and never another channel's."""
    rows = await reader.rows(
        """
        SELECT id, number, lineup, record, finished_at,
            (SELECT max(id) FROM deals WHERE channel_id = ?1 AND id < this.id),
            (SELECT min(id) FROM deals WHERE channel_id = ?1 AND id > this.id)
        FROM deals AS this
        WHERE channel_id = ?1
            AND id = coalesce(?2, (SELECT max(id) FROM deals WHERE channel_id = ?1))
        """,
        channel_id,
        deal_id,
    )
    if not rows:
        return None
    found, number, lineup, record, *rest = rows[0]
    try:
        listing = _LISTING.validate_python((found, number, json.loads(lineup), *rest))
        deal = from_json(record)
        if len(deal.hands) == len(listing.lineup):
            return listing, deal
    except UNREADABLE:
        pass
    log.error("Row %d of the deals is damaged; run `rams audit`", found)
    raise Refused("replay-damaged")
