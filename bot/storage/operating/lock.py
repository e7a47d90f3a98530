"""The lock that allows one bot to a database. Two would each play the same tables."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.errors import UnusableDatabase
from bot.storage import connections, schema, stamps
from bot.storage.files import DatabaseFiles
from bot.storage.operating.backup_folder import is_backup

_IN_USE = "a bot is already running on it; stop that first"
_SECONDS_TO_WAIT = 1
_SEIZE = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;"
_HAS_BEEN_HELD = 1  # The lock file's `user_version`, once somebody has had the lock.


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Hold a lock on `<database>.lock`: portable, and released however the process ends.

    Raises `UnusableDatabase`.
    """
    schema.check_usable(database)
    _check_writable(database)
    lock = DatabaseFiles.of(database).lock
    with ExitStack() as held:
        try:
            connection = sqlite3.connect(lock, timeout=_SECONDS_TO_WAIT)
            held.enter_context(closing(connection))
            connection.executescript(f"PRAGMA journal_mode = OFF; {_SEIZE}")
            if schema.version_of(connection) != _HAS_BEEN_HELD:
                _check_unopened(database)
                connection.execute(f"PRAGMA user_version = {_HAS_BEEN_HELD}")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = _IN_USE if busy else f"cannot write {lock}: {error}"
            raise UnusableDatabase(database, cause) from None
        yield


def is_released(database: Path) -> bool:
    """Whether the process that last held the lock has ended. False if that cannot be told."""
    address = connections.read_only_address(DatabaseFiles.of(database).lock)
    try:
        with closing(sqlite3.connect(address, timeout=0, uri=True)) as connection:
            return schema.version_of(connection) == _HAS_BEEN_HELD
    except sqlite3.Error:  # It is held, or the lock file has been deleted.
        return False


def _check_unopened(database: Path) -> None:
    """Raise `UnusableDatabase` if another process has the database open.

    Getting the lock on a new lock file proves nothing: a running bot's may have been deleted.
    """
    if not database.exists() or stamps.has_foreign_log(database):  # Opening would apply that log.
        return
    try:
        with closing(sqlite3.connect(database, timeout=_SECONDS_TO_WAIT)) as connection:
            connection.executescript(_SEIZE)
    except sqlite3.Error as error:  # Any other fault is named when the bot opens the file.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            cause = "a bot is already running on it, or some other program has it open"
            raise UnusableDatabase(database, cause) from None


def _check_writable(database: Path) -> None:
    """Raise `UnusableDatabase` if the database is a backup, or a file of it is read-only.

    SQLite would not say which file is at fault, and would copy its mode to any that it creates.
    """
    if is_backup(database):
        cause = "it is a backup, which is never written to; put it in place with `rams restore`"
        raise UnusableDatabase(database, cause)
    for file in DatabaseFiles.of(database):
        if os.path.lexists(file) and not (os.access(file, os.R_OK | os.W_OK) and file.is_file()):
            raise UnusableDatabase(database, f"{file} is not a file that this user may write")
