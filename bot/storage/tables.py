"""A table's row, and the statements that store one step of it."""

import logging
from collections.abc import AsyncIterator

from pydantic import TypeAdapter

from bot.storage import deals, ledger, members, statistics
from bot.storage.database import Database, Statement, once
from bot.tables.draft import Draft
from bot.tables.evenings import evening_of
from bot.tables.sitting import Sitting
from bot.tables.table import Stage, Table, is_person

_TABLE = TypeAdapter(Table)

log = logging.getLogger(__name__)


def load(state: str) -> Table:
    return _TABLE.validate_json(state)


def insert(table: Table, now: float) -> Statement:
    sql = "INSERT INTO tables (id, guild_id, channel_id, state, saved_at) VALUES (?, ?, ?, '', ?)"
    return once(sql, table.id, table.guild_id, table.channel_id, now)


def save_step(before: Table, draft: Draft) -> list[Statement]:
    """The move and its payments, to be committed together."""
    table, now = draft.table, draft.now
    state = _TABLE.dump_json(table).decode()
    record = deals.dump(draft.deal) if draft.deal else None
    sql = "UPDATE tables SET state = ?, record = ?, saved_at = ? WHERE id = ?"
    statements = [once(sql, state, record, now, table.id)]
    if draft.transfers:
        statements.append(ledger.record(draft.transfers, now))
    if draft.finished:
        statements.append(deals.keep(table, draft.finished, now))
        statements.append(statistics.add_results(table, draft.finished))
    if table.stage is Stage.CLOSED and before.stage is not Stage.CLOSED:
        statements.append(once("UPDATE tables SET closed_at = ? WHERE id = ?", now, table.id))
        paid = (player for player, _ in table.payouts if is_person(player))
        statements.append(ledger.sweep_forgotten(paid, table.house, now))
    if (held := held_seats(table)) != (were_held := held_seats(before)):
        statements.append(("DELETE FROM seats WHERE account = ?", [(a,) for a in were_held - held]))
        taken = [(account, table.id) for account in held - were_held]
        statements.append(("INSERT INTO seats VALUES (?, ?)", taken))
    return statements


def retire(table_id: int) -> Statement:
    return once("UPDATE tables SET retired = 1 WHERE id = ?", table_id)


def prune(closed_before: float) -> Statement:
    """Deals go with their table. A few at a time, so that no tap waits long behind it."""
    return once(
        "DELETE FROM tables WHERE id IN"
        " (SELECT id FROM tables WHERE retired = 1 AND closed_at < ? LIMIT 50)",
        closed_before,
    )


async def any_to_prune(database: Database, closed_before: float) -> bool:
    sql = "SELECT 1 FROM tables WHERE retired = 1 AND closed_at < ? LIMIT 1"
    return bool(await database.rows(sql, closed_before))


async def find(database: Database, table_id: int, channel_id: int) -> Table | None:
    sql = "SELECT state FROM tables WHERE id = ? AND channel_id = ?"
    rows = await database.rows(sql, table_id, channel_id)
    return load(rows[0][0]) if rows else None


async def unretired(database: Database) -> AsyncIterator[tuple[Sitting, float]]:
    """Each table that is open or still owes its summary, with the time of its last step."""
    sql = "SELECT id, state, record, saved_at FROM tables WHERE retired = 0"
    for table_id, state, record, saved_at in await database.rows(sql):
        try:
            table, deal = load(state), deals.load(record) if record else None
        except (ValueError, KeyError):
            # No detail: it could quote a hand.
            log.error("Table %d is damaged and was not loaded; run `rams audit`", table_id)
            continue
        named = await members.by_account(database, table.everyone_named)
        yield Sitting(table, deal, named), saved_at


def held_seats(table: Table) -> set[int]:
    holds = table.stage is not Stage.CLOSED and evening_of(table).holds_seats(table.options)
    return set(table.people) if holds else set()
