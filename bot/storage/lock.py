"""One bot to a database. Two would each play the same tables from their own memory."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.storage import schema

_SECONDS_TO_WAIT = 1


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Hold a transaction on `<database>.lock`: portable, and released however the process ends.

    Raises `UnusableDatabase`.
    """
    schema.check_path(database)
    lock = f"{os.path.realpath(database)}.lock"
    with ExitStack() as held:
        try:
            connection = held.enter_context(closing(sqlite3.connect(lock, _SECONDS_TO_WAIT)))
            connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = "another bot is running on it" if busy else f"cannot write {lock}: {error}"
            raise schema.UnusableDatabase(database, cause) from None
        yield
