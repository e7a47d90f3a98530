"""A table's row, and the statements that store one step of it."""

import logging
from collections.abc import AsyncIterator

from pydantic import TypeAdapter

from bot.domain.formats import format_of
from bot.domain.snapshot import TableSnapshot
from bot.domain.table import Stage, Table
from bot.domain.transition import Transition
from bot.storage import deals, ledger, members
from bot.storage.transaction import Reader, Transaction

_TABLE = TypeAdapter(Table)

log = logging.getLogger(__name__)


def load(state: str) -> Table:
    return _TABLE.validate_json(state)


def insert(tx: Transaction, table: Table, now: float) -> None:
    sql = "INSERT INTO tables (id, guild_id, channel_id, state, saved_at) VALUES (?, ?, ?, '', ?)"
    tx.write(sql, table.id, table.guild_id, table.channel_id, now)


def save_step(tx: Transaction, before: Table, transition: Transition) -> None:
    """The table, its deal, its payments and its held seats."""
    table, now = transition.table, transition.now
    record = deals.dump(transition.deal) if transition.deal else None
    sql = "UPDATE tables SET state = ?, record = ?, saved_at = ? WHERE id = ?"
    tx.write(sql, _TABLE.dump_json(table).decode(), record, now, table.id)
    ledger.add(tx, transition.transfers, now)
    if table.stage is Stage.CLOSED and before.stage is not Stage.CLOSED:
        tx.write("UPDATE tables SET closed_at = ? WHERE id = ?", now, table.id)
    held, were_held = held_seats(table), held_seats(before)
    for account in were_held - held:
        tx.write("DELETE FROM seats WHERE account = ?", account)
    for account in held - were_held:
        tx.write("INSERT INTO seats VALUES (?, ?)", account, table.id)


def retire(tx: Transaction, table_id: int) -> None:
    tx.write("UPDATE tables SET retired = 1 WHERE id = ?", table_id)


def prune(tx: Transaction, closed_before: float) -> None:
    """Delete a few old tables with their deals: few, so that no tap waits long behind it."""
    tx.write(
        "DELETE FROM tables WHERE id IN"
        " (SELECT id FROM tables WHERE retired = 1 AND closed_at < ? LIMIT 50)",
        closed_before,
    )


async def any_to_prune(reader: Reader, closed_before: float) -> bool:
    sql = "SELECT 1 FROM tables WHERE retired = 1 AND closed_at < ? LIMIT 1"
    return bool(await reader.rows(sql, closed_before))


async def find(reader: Reader, table_id: int, channel_id: int) -> Table | None:
    sql = "SELECT state FROM tables WHERE id = ? AND channel_id = ?"
    rows = await reader.rows(sql, table_id, channel_id)
    return load(rows[0][0]) if rows else None


async def unretired(reader: Reader) -> AsyncIterator[tuple[TableSnapshot, float]]:
    """Each table that is open or still owes its summary, with the time of its last step."""
    sql = "SELECT id, state, record, saved_at FROM tables WHERE retired = 0"
    for table_id, state, record, saved_at in await reader.rows(sql):
        try:
            table, deal = load(state), deals.load(record) if record else None
        except (ValueError, KeyError):
            # No detail: it could quote a hand.
            log.error("Table %d is damaged and was not loaded; run `rams audit`", table_id)
            continue
        named = await members.by_account(reader, table.everyone_named)
        yield TableSnapshot(table, deal, named), saved_at


def held_seats(table: Table) -> set[int]:
    return set(table.people) if format_of(table).holds_seats(table) else set()
