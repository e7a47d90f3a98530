"""Checking that the ledger, the balances, the tables and the deals all tell one story."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from bot.storage.audit import books, play, structure
from bot.storage.snapshot import snapshot

__all__ = ["audit", "faults"]

_CHECKS = {
    "file": structure.faults,
    "accounts": books.faults,
    "order of payments": books.faults_in_order,
    "tables": play.faults,
}


def audit(path: Path | str) -> list[str]:
    """A line for each fault. Raises `UnusableDatabase` if the file is not there, or not ours."""
    return list(faults(Path(path)))


def faults(path: Path) -> Iterator[str]:
    """As `audit`, but each as soon as it is found."""
    with snapshot(path) as database:
        for subject, check in _CHECKS.items():
            try:
                yield from check(database)
            except sqlite3.DatabaseError as error:
                # SQLite quotes text that it cannot decode, and that may be a hand.
                cause = str(error).partition(" with text")[0]
                yield f"the {subject} could not be checked: {cause}"
