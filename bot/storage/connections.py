"""SQLite connections that cannot change a file."""

import sqlite3
from pathlib import Path

from bot.storage import schema

_BUSY_SECONDS = 5


def read_only_address(path: Path) -> str:
    return f"{path.absolute().as_uri()}?mode=ro"


def to_read(path: Path, *, ignore_log: bool = False) -> sqlite3.Connection:
    """Open a file read-only. With `ignore_log`, any write-ahead log beside it is not read."""
    address = read_only_address(path) + ("&immutable=1" if ignore_log else "")
    connection = sqlite3.connect(address, timeout=_BUSY_SECONDS, uri=True)
    connection.text_factory = schema.decode
    return connection
