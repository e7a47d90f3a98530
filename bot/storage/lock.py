"""One bot to a database. Two would each play the same tables from their own memory."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.errors import UnusableDatabase
from bot.storage import schema

_SECONDS_TO_WAIT = 1


def companions(database: Path) -> list[Path]:
    """The files that may lie beside a database: our lock, then SQLite's own."""
    real = os.path.realpath(database)
    return [Path(real + suffix) for suffix in (".lock", "-wal", "-shm", "-journal")]


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Hold a transaction on `<database>.lock`: portable, and released however the process ends.

    Raises `UnusableDatabase`.
    """
    schema.check_path(database)
    _check_writable(database)
    lock, *_ = companions(database)
    with ExitStack() as held:
        try:
            connection = held.enter_context(closing(sqlite3.connect(lock, _SECONDS_TO_WAIT)))
            connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = "another bot is running on it" if busy else f"cannot write {lock}: {error}"
            raise UnusableDatabase(database, cause) from None
        yield


def _check_writable(database: Path) -> None:
    """Name a file that cannot be written. SQLite would not, and copies its mode to new ones."""
    for file in Path(os.path.realpath(database)), *companions(database):
        if os.path.lexists(file) and not (os.access(file, os.R_OK | os.W_OK) and file.is_file()):
            raise UnusableDatabase(database, f"{file} is not a file that this user may write")
