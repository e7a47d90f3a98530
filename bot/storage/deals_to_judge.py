"""The queue of deals that the expert has yet to judge. It is stored, so that a kill loses none."""

from typing import NamedTuple

from pydantic import TypeAdapter

from bot.domain.tables.judging import DealToJudge
from bot.storage.transaction import UNREADABLE, Reader, Transaction

_DEAL = TypeAdapter(DealToJudge)
_INTO = "INTO deals_to_judge (guild_id, table_id, daily, number, in_hand, deal)"


class Queued(NamedTuple):
    """A row of the queue. `deal` is None if it cannot be read, and `table_id` for a daily."""

    id: int
    guild_id: int
    table_id: int | None
    in_hand: bool
    deal: DealToJudge | None


def add_from_table(tx: Transaction, guild_id: int, table_id: int, deal: DealToJudge) -> None:
    sql = f"INSERT {_INTO} VALUES (?, ?, NULL, ?, 0, ?)"
    tx.write(sql, guild_id, table_id, deal.number, _DEAL.dump_json(deal).decode())


def add_from_daily(tx: Transaction, daily_id: int, deal: DealToJudge, *, in_hand: bool) -> None:
    """Queue a daily's deal in place of any earlier state of it, unless the daily is erased."""
    sql = f"REPLACE {_INTO} SELECT guild_id, NULL, id, ?, ?, ? FROM dailies WHERE id = ?"
    tx.write(sql, deal.number, in_hand, _DEAL.dump_json(deal).decode(), daily_id)


async def latest_id(reader: Reader) -> int:
    ((latest,),) = await reader.rows("SELECT coalesce(max(id), 0) FROM deals_to_judge")
    return int(latest)


async def oldest(reader: Reader, most: int, in_hand_up_to: int) -> list[Queued]:
    """The head of the queue. Of the deals in hand, it has only those up to a given id."""
    rows = await reader.rows(
        "SELECT id, guild_id, table_id, in_hand, deal FROM deals_to_judge"
        " WHERE NOT in_hand OR id <= ? ORDER BY id LIMIT ?",
        in_hand_up_to,
        most,
    )
    return [
        Queued(number, guild, table, bool(in_hand), load(deal))
        for number, guild, table, in_hand, deal in rows
    ]


async def is_queued(reader: Reader, queued: Queued) -> bool:
    return bool(await reader.rows("SELECT 1 FROM deals_to_judge WHERE id = ?", queued.id))


def remove(tx: Transaction, queued: Queued) -> None:
    tx.write("DELETE FROM deals_to_judge WHERE id = ?", queued.id)


def load(stored: str) -> DealToJudge | None:
    try:
        return _DEAL.validate_json(stored)
    except UNREADABLE:
        return None
