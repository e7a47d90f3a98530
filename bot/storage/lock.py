"""One bot to a database. Two would each play the same tables from their own memory."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.errors import UnusableDatabase
from bot.storage import schema

_SECONDS_TO_WAIT = 1
_SEIZE = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;"


def companions(database: Path) -> list[Path]:
    """The files that may lie beside a database: our lock, then SQLite's own."""
    real = os.path.realpath(database)
    return [Path(real + suffix) for suffix in (".lock", "-wal", "-shm", "-journal")]


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Hold a lock on `<database>.lock`: portable, and released however the process ends.

    Raises `UnusableDatabase`.
    """
    schema.check_usable(database)
    _check_writable(database)
    lock, *_ = companions(database)
    with ExitStack() as held:
        try:
            connection = held.enter_context(closing(sqlite3.connect(lock, _SECONDS_TO_WAIT)))
            connection.executescript(f"PRAGMA journal_mode = OFF; {_SEIZE}")
            if connection.execute("PRAGMA user_version").fetchone() == (0,):
                _check_unopened(database)
                connection.execute("PRAGMA user_version = 1")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = "another bot is running on it" if busy else f"cannot write {lock}: {error}"
            raise UnusableDatabase(database, cause) from None
        yield


def _check_unopened(database: Path) -> None:
    """Refuse a database that is open. A new lock file proves nothing: the old may be deleted."""
    try:
        if database.exists():
            with closing(sqlite3.connect(database, _SECONDS_TO_WAIT)) as connection:
                connection.executescript(_SEIZE)
    except sqlite3.Error as error:  # Any other fault is named when the bot opens the file.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            cause = "another bot is running on it, or some other program has it open"
            raise UnusableDatabase(database, cause) from None


def _check_writable(database: Path) -> None:
    """Name a file that cannot be written. SQLite would not, and copies its mode to new ones."""
    for file in Path(os.path.realpath(database)), *companions(database):
        if os.path.lexists(file) and not (os.access(file, os.R_OK | os.W_OK) and file.is_file()):
            raise UnusableDatabase(database, f"{file} is not a file that this user may write")
