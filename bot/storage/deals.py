"""Finished deals, kept as deal records for replays, export and audit."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from bot.storage.database import Database, Statement
from bot.tables.draft import FinishedDeal
from bot.tables.table import Table
from engine.core.deal import AnyDeal
from engine.record import from_record, to_record


@dataclass(frozen=True, slots=True)
class PastDeal:
    id: int
    number: int
    lineup: tuple[int, ...]
    deal: AnyDeal
    finished_at: float
    earlier: int | None
    later: int | None


def dump(deal: AnyDeal) -> str:
    return json.dumps(to_record(deal))


def load(record: str) -> AnyDeal:
    return from_record(json.loads(record))


def keep(table: Table, finished: Sequence[FinishedDeal], now: float) -> Statement:
    return "INSERT INTO deals VALUES (NULL, ?, ?, ?, ?, ?, ?)", [
        (table.id, each.number, table.channel_id, json.dumps(each.lineup), dump(each.deal), now)
        for each in finished
    ]


async def in_channel(database: Database, channel_id: int, deal_id: int | None) -> PastDeal | None:
    """One of a channel's deals, by default its latest. No other channel's can be reached."""
    rows = await database.rows(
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
    return PastDeal(found, number, tuple(json.loads(lineup)), load(record), *rest)
