"""Reading a database without changing it, from outside the bot or beside it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import DamagedDatabase, ForeignLog, UnfinishedWrite, UnusableDatabase
from bot.storage import connections, schema, stamps

_CODES_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """As `snapshot`, for a process that does not have the database open. The file is checked."""
    check_own_log(path)
    if not path.is_file():
        raise UnusableDatabase(path, "there is no such file")
    with snapshot(path) as connection:
        if not schema.version_of(connection):
            raise UnusableDatabase(path, "it is empty; `rams run` sets it up")
        yield connection


@contextmanager
def snapshot(path: Path, *, ignore_log: bool = False) -> Iterator[sqlite3.Connection]:
    """The file as of one moment, read-only. It may be of any released schema.

    Raises `UnusableDatabase`, also for a fault that SQLite meets within the block.
    """
    try:
        with closing(connections.to_read(path, ignore_log=ignore_log)) as connection:
            connection.execute("BEGIN")
            schema.check_identity(path, *connection.execute(schema.IDENTITY).fetchone())
            yield connection
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code in _CODES_OF_DAMAGE:
            raise DamagedDatabase(path, error) from None
        if code == sqlite3.SQLITE_READONLY_ROLLBACK:
            raise UnfinishedWrite(path) from None
        raise UnusableDatabase(path, error) from None


def check_own_log(path: Path) -> None:
    """Refuse a file that SQLite would mix with another's log. Raises `UnusableDatabase`."""
    schema.check_usable(path)
    try:
        if stamps.has_foreign_log(path):
            raise ForeignLog(path)
    except OSError as error:
        raise UnusableDatabase(path, error.strerror) from None
