"""Checking that the ledger, the balances, the tables and the deals all tell one story."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.storage import schema
from bot.storage.audit import accounts, structure, tables
from bot.storage.read_only import read_only

_CHECKS = {
    "file": structure.faults,
    "accounts": accounts.faults,
    "order of payments": accounts.faults_in_order,
    "tables": tables.faults,
}


def faults(path: Path) -> Iterator[str]:
    """A line for each fault, as it is found. Raises `UnusableDatabase`."""
    with read_only(path) as stored, _up_to_date(stored) as database:
        for subject, check in _CHECKS.items():
            try:
                yield from check(database)
            except sqlite3.DatabaseError as error:
                # SQLite quotes text that it cannot decode, and that may be a hand.
                cause = str(error).partition(" with text")[0]
                yield f"the {subject} could not be checked: {cause}"


@contextmanager
def _up_to_date(database: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """The database, or if it is from an older version, a temporary copy that is upgraded."""
    ((version,),) = database.execute("PRAGMA user_version")
    if version == schema.VERSION:
        yield database
        return
    with closing(sqlite3.connect("")) as copy:
        database.backup(copy)
        copy.executescript("".join(schema.upgrade_scripts(version)))
        yield copy
