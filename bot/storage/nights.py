"""A card night's row."""

from dataclasses import replace

from pydantic import TypeAdapter

from bot.domain.nights.state import Night
from bot.storage.transaction import UNREADABLE, Reader, Row, Transaction

_NIGHT = TypeAdapter(Night)
COLUMNS = "id, guild_id, closed_at NOT NULL, state"
_IN_A_PIECE = 50


def load(row: Row) -> Night | None:
    """Read a night from `COLUMNS`. None if it is damaged."""
    *filed, state = row
    try:
        night = _NIGHT.validate_json(state)
    except UNREADABLE:
        return None
    agrees_with_its_row = filed == [night.id, night.guild_id, night.ending is not None]
    return night if agrees_with_its_row and len(night.rounds) <= night.planned_rounds else None


async def unretired(reader: Reader) -> dict[int, Night | None]:
    """By id, each night that is open or owes its result. A damaged one is None."""
    sql = f"SELECT {COLUMNS} FROM nights WHERE retired IS NOT 1 OR closed_at IS NULL"
    return {row[0]: load(row) for row in await reader.rows(sql)}


async def find(reader: Reader, night_id: int) -> Night | None:
    rows = await reader.rows(f"SELECT {COLUMNS} FROM nights WHERE id = ?", night_id)
    return load(rows[0]) if rows else None


async def insert(tx: Transaction, night: Night) -> Night:
    """Reserve a row for a night, and return the night with its id and number.

    The caller must then `save` it.
    """
    sql = "SELECT 1 + CAST(coalesce(max(number), 0) AS INTEGER) FROM nights WHERE guild_id = ?"
    ((number,),) = await tx.rows(sql, night.guild_id)
    sql = "INSERT INTO nights (guild_id, number, state) VALUES (?, ?, '')"
    return replace(night, id=await tx.insert(sql, night.guild_id, number), number=number)


def save(tx: Transaction, night: Night, now: float) -> None:
    state = _NIGHT.dump_json(night).decode()
    closed_at = now if night.ending else None
    tx.write("UPDATE nights SET state = ?, closed_at = ? WHERE id = ?", state, closed_at, night.id)


def retire(tx: Transaction, night_id: int, now: float) -> None:
    """Mark a night as done with, so that it is not loaded at the next start."""
    tx.write("UPDATE nights SET retired = 1, closed_at = ? WHERE id = ?", now, night_id)


async def prune(tx: Transaction, closed_before: float) -> bool:
    """Delete some old nights. Returns whether there were any."""
    sql = "SELECT id FROM nights WHERE retired = 1 AND closed_at < ? LIMIT ?"
    old = await tx.rows(sql, closed_before, _IN_A_PIECE)
    for (night_id,) in old:
        tx.write("DELETE FROM nights WHERE id = ?", night_id)
    return bool(old)
