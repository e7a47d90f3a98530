"""Checks that the ledger, the balances, the tables and the deals are consistent."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.storage import schema
from bot.storage.audit import (
    accounts,
    calls,
    challenges,
    coach,
    learning,
    nights,
    seasons,
    structure,
    tables,
)
from bot.storage.read_only import read_only

_CHECKS = {
    "file": structure.faults,
    "accounts": accounts.faults,
    "order of payments": accounts.faults_in_order,
    "tables": tables.faults,
    "card nights": nights.faults,
    "calls to tables": calls.faults,
    "seasons": seasons.faults,
    "private games and ratings": learning.faults,
    "leaks and drills": coach.faults,
    "challenges": challenges.faults,
}


def faults(path: Path) -> Iterator[str]:
    """A line for each fault, as it is found. Raises `UnusableDatabase`."""
    with read_only(path) as stored, _up_to_date(stored) as database:
        for subject, check in _CHECKS.items():
            try:
                yield from check(database)
            except sqlite3.DatabaseError as error:
                yield f"the {subject} could not be checked: {error}"


def remarks(path: Path) -> Iterator[str]:
    """A line for each thing that is no fault, but that an operator should know of."""
    with read_only(path) as database:
        if schema.version_of(database) == schema.VERSION:
            for (table_id,) in database.execute("SELECT table_id FROM damaged_tables"):
                yield f"table {table_id}: was damaged, and is set aside with its pot returned"
            for guild_id in _being_purged(database):
                yield f"server {guild_id}: is being purged, and was not checked"


@contextmanager
def _up_to_date(database: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """The database, or a temporary copy of it with any upgrade or purge carried through."""
    if (version := schema.version_of(database)) == schema.VERSION and not _being_purged(database):
        yield database
        return
    with closing(sqlite3.connect("")) as copy:
        database.backup(copy)
        copy.text_factory = schema.decode
        copy.executescript(schema.upgrade_script(version))
        for guild_id in _being_purged(copy):
            its_accounts = f"FROM accounts WHERE guild_id = {guild_id}"
            copy.executescript(
                "PRAGMA foreign_keys = ON;"
                f" DELETE FROM ledger WHERE payer IN (SELECT id {its_accounts});"
                f" DELETE {its_accounts}; DELETE FROM servers WHERE guild_id = {guild_id}"
            )
        yield copy


def _being_purged(database: sqlite3.Connection) -> list[int]:
    rows = database.execute("SELECT guild_id FROM jobs WHERE kind = 'purge'")
    return [guild_id for (guild_id,) in rows]
