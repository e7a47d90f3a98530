"""SQLite connections that cannot change a file, and SQLite's own check of one."""

import re
import sqlite3
from pathlib import Path

from bot.storage import schema

_BUSY_SECONDS = 5
_MOST_FAULTS_LISTED = 100
_FAULT_OF_ONE_CELL = re.compile(r"\w+ value in |CHECK constraint ")


def read_only_address(path: Path) -> str:
    return f"{path.absolute().as_uri()}?mode=ro"


def to_read(path: Path, *, ignore_log: bool = False) -> sqlite3.Connection:
    """Open a file read-only. With `ignore_log`, any write-ahead log beside it is not read."""
    address = read_only_address(path) + ("&immutable=1" if ignore_log else "")
    connection = sqlite3.connect(address, timeout=_BUSY_SECONDS, uri=True)
    connection.text_factory = schema.decode
    return connection


def integrity_faults(connection: sqlite3.Connection) -> list[str]:
    """What SQLite finds wrong with a file. Unlike `quick_check`, this compares the indexes too."""
    reports = connection.execute(f"PRAGMA integrity_check({_MOST_FAULTS_LISTED})")
    lines = (line for (report,) in reports for line in report.splitlines())
    return [line for line in lines if line != "ok" and not line.startswith("***")]


def structural_fault(connection: sqlite3.Connection) -> str | None:
    """The first fault in a file's pages or indexes. Writing to such a file spreads the damage.

    A bad value in one cell is not counted, since it costs only its own row.
    """
    faults = integrity_faults(connection)
    return next((fault for fault in faults if not _FAULT_OF_ONE_CELL.match(fault)), None)
