"""A table's row, and the statements that store one step of it."""

import json
import logging
from collections.abc import AsyncIterator

from pydantic import TypeAdapter

from bot.domain.tables.formats import format_of
from bot.domain.tables.players import is_person
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.soundness import is_sound
from bot.domain.tables.table import Stage, Table
from bot.domain.tables.transition import Transition
from bot.storage import ledger, members
from bot.storage.transaction import UNREADABLE, Reader, Transaction
from engine.record import from_json, to_json

_TABLE = TypeAdapter(Table)

log = logging.getLogger(__name__)


def load(state: str) -> Table:
    return _TABLE.validate_json(state)


def dump(table: Table) -> str:
    return _TABLE.dump_json(table).decode()


def insert(tx: Transaction, table: Table, now: float) -> None:
    sql = "INSERT INTO tables (id, guild_id, channel_id, state, saved_at) VALUES (?, ?, ?, '', ?)"
    tx.write(sql, table.id, table.guild_id, table.channel_id, now)


def save_step(tx: Transaction, before: Table, transition: Transition) -> None:
    """Write a step's result: the table, its deal, its payments and its held seats."""
    table, now = transition.table, transition.now
    record = to_json(transition.deal) if transition.deal else None
    sql = "UPDATE tables SET state = ?, record = ?, saved_at = ? WHERE id = ?"
    tx.write(sql, dump(table), record, now, table.id)
    ledger.add(tx, transition.transfers, now)
    if table.stage is Stage.CLOSED and before.stage is not Stage.CLOSED:
        tx.write("UPDATE tables SET closed_at = ? WHERE id = ?", now, table.id)
    held, were_held = held_seats(table), held_seats(before)
    for account in were_held - held:
        tx.write("DELETE FROM seats WHERE account = ?", account)
    for account in held - were_held:
        tx.write("INSERT INTO seats VALUES (?, ?)", account, table.id)


def retire(tx: Transaction, table_id: int, now: float) -> None:
    """Mark a closed table as done with. Its retention period starts now."""
    tx.write("UPDATE tables SET retired = 1, closed_at = ? WHERE id = ?", now, table_id)


def prune(tx: Transaction, closed_before: float) -> None:
    """Delete a few old tables with their deals: few, so that no tap waits long behind it."""
    tx.write(
        "DELETE FROM tables WHERE id IN"
        " (SELECT id FROM tables WHERE retired = 1 AND closed_at < ? LIMIT 5)",
        closed_before,
    )


async def any_to_prune(reader: Reader, closed_before: float) -> bool:
    sql = "SELECT 1 FROM tables WHERE retired = 1 AND closed_at < ? LIMIT 1"
    return bool(await reader.rows(sql, closed_before))


async def find(reader: Reader, table_id: int, channel_id: int) -> Table | None:
    sql = (
        "SELECT state FROM tables WHERE id = ? AND channel_id = ?"
        " AND id NOT IN (SELECT table_id FROM damaged_tables)"
    )
    for (state,) in await reader.rows(sql, table_id, channel_id):
        try:
            table = load(state)
            format_of(table)  # Raises if the stored options fit no match format.
        except UNREADABLE:
            log.error("Table %d is damaged; run `rams audit`", table_id)
        else:
            return table
    return None


async def of_deal(reader: Reader, channel_id: int, deal_id: int | None) -> Table | None:
    """The table of one of a channel's deals, by default its latest."""
    sql = "SELECT table_id FROM deals WHERE channel_id = ? AND id <= ? ORDER BY id DESC LIMIT 1"
    rows = await reader.rows(sql, channel_id, deal_id or 2**62)
    return await find(reader, rows[0][0], channel_id) if rows else None


async def unretired(
    reader: Reader,
) -> AsyncIterator[tuple[int, tuple[TableSnapshot, float] | None]]:
    """Yield each table that is open or has yet to post its summary.

    Each item is the table's id, with its snapshot and time of saving, or with None if it is
    damaged.
    """
    rows = await reader.rows(
        "SELECT state, record, saved_at, balance, tables.id, tables.guild_id, channel_id, house,"
        " closed_at NOT NULL, retired FROM tables LEFT JOIN accounts USING (id)"
        " LEFT JOIN servers ON servers.guild_id = accounts.guild_id"
        " WHERE tables.id IN (SELECT id FROM tables WHERE retired IS NOT 1 OR closed_at IS NULL)"
        " AND (closed_at IS NULL OR tables.id NOT IN (SELECT table_id FROM damaged_tables))"
    )
    for state, record, saved_at, pot, *filed in rows:
        try:
            table = load(state)
            deal = None if record is None else from_json(record)
            named = await members.by_account(reader, table.everyone_named, table.guild_id)
            snapshot = TableSnapshot(table, deal, named)
            closed = table.stage is Stage.CLOSED
            # The row's other columns must match the state, and `retired` must be 0.
            agrees = filed == [table.id, table.guild_id, table.channel_id, table.house, closed, 0]
            sound = agrees and is_sound(snapshot, pot) and await _names_only_its_own(reader, table)
            found = (snapshot, float(saved_at)) if sound else None
        except UNREADABLE:
            found = None
        yield filed[0], found


async def _names_only_its_own(reader: Reader, table: Table) -> bool:
    """Check that everybody whom the table could pay has an account in its server."""
    named = {*filter(is_person, (*table.lineup, table.closing.winner or 0)), *table.everyone_named}
    ((found,),) = await reader.rows(
        "SELECT count(*) FROM accounts WHERE id IN (SELECT value FROM json_each(?))"
        " AND +guild_id = ? AND kind IN ('member', 'forgotten')",
        json.dumps(list(named)),
        table.guild_id,
    )
    return bool(found == len(named))


def held_seats(table: Table) -> set[int]:
    """Return the accounts that this table keeps from sitting at another."""
    return set(table.people) if format_of(table).holds_seats(table) else set()
