"""Leaving no copy of an erased row in the file.

`secure_delete` wipes a deleted row, but not the copies that it left in pages' free space when it
was moved earlier. A page is wiped whole when it is freed. So each table that can name a person is
copied to new pages and the old ones are freed, a little at a time, while the bot goes on writing.
"""

from collections.abc import AsyncIterator

from bot.storage.database import Database
from bot.storage.transaction import Transaction

# None of these may have a named index or a trigger.
PERSONAL_TABLES = ("members", "grant_notes", "private_players")
_ROWS_IN_A_PIECE = 200
_MIRRORS = {
    "insert": "INSERT INTO {spare} SELECT * FROM {table} WHERE rowid = new.rowid",
    "update": "REPLACE INTO {spare} SELECT * FROM {table} WHERE rowid = new.rowid",
    "delete": "DELETE FROM {spare} WHERE rowid = old.rowid",
}


def note_owed(tx: Transaction) -> None:
    """Record that something has been erased, so that `wipe` has work to do."""
    tx.write(
        "INSERT INTO facts VALUES ('wipes_owed', 1)"
        " ON CONFLICT (name) DO UPDATE SET value = abs(coalesce(value, 0)) + 1"
    )


async def wipe(database: Database) -> AsyncIterator[None]:
    """Do any wiping that is owed, yielding after each piece. It is safe to start again."""
    while owed := await database.rows("SELECT value FROM facts WHERE name = 'wipes_owed'"):
        ((count,),) = owed
        # A count of 0 means that the tables are done, and only the log is left to empty. A long
        # reader may put that off many times.
        tables = PERSONAL_TABLES if count != 0 else ()
        for table in tables:
            for stage in _free_spare, _copy_and_swap, _free_spare:
                async for _ in stage(database, table, f"{table}_spare"):
                    yield
        unchanged = "WHERE name = 'wipes_owed' AND value IS ?"
        await database.execute(f"UPDATE facts SET value = 0 {unchanged}", count)
        await database.flush_log()
        await database.execute(f"DELETE FROM facts {unchanged}", 0)


async def _copy_and_swap(database: Database, table: str, spare: str) -> AsyncIterator[None]:
    """Copy a table to `spare` in pieces, and then exchange their names.

    Meanwhile, temporary triggers repeat each write to the table in the copy.
    """
    ((definition,),) = await database.rows("SELECT sql FROM sqlite_master WHERE name = ?", table)
    mirrors = (
        f"CREATE TEMP TRIGGER {spare}_{change} AFTER {change} ON {table}"
        f" BEGIN {action.format(spare=spare, table=table)}; END"
        for change, action in _MIRRORS.items()
    )
    create = f"CREATE TABLE {spare} {definition[definition.index('(') :]}"
    await database.alter(";".join((create, *mirrors)))
    page = f"SELECT rowid FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {_ROWS_IN_A_PIECE}"
    copy = f"REPLACE INTO {spare} SELECT * FROM {table} WHERE rowid > ? AND rowid <= ?"
    done = 0
    while rows := await database.rows(page, done):
        last = rows[-1][0]
        await database.execute(copy, done, last)
        done = last
        yield
    await database.alter(
        f"{_stop_mirroring(spare)}; ALTER TABLE {table} RENAME TO swapped;"
        f" ALTER TABLE {spare} RENAME TO {table}; ALTER TABLE swapped RENAME TO {spare}"
    )


async def _free_spare(database: Database, _: str, spare: str) -> AsyncIterator[None]:
    """Empty the spare table in pieces and drop it, if it exists."""
    if await database.rows("SELECT 1 FROM sqlite_master WHERE name = ?", spare):
        some = f"SELECT rowid FROM {spare} LIMIT {_ROWS_IN_A_PIECE}"
        while await database.rows(f"SELECT 1 FROM {spare} LIMIT 1 OFFSET {_ROWS_IN_A_PIECE}"):
            await database.execute(f"DELETE FROM {spare} WHERE rowid IN ({some})")
            yield
        await database.alter(f"{_stop_mirroring(spare)}; DROP TABLE {spare}")


def _stop_mirroring(spare: str) -> str:
    return ";".join(f"DROP TRIGGER IF EXISTS {spare}_{change}" for change in _MIRRORS)
