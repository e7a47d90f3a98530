"""Reading the database from outside the bot, which may be running."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import UnusableDatabase
from bot.storage import schema

_BUSY_SECONDS = 5
_MOST_DAMAGE_LISTED = 10


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """The file as of one moment, read-only. It may be of any released schema.

    Raises `UnusableDatabase`, also for a fault that SQLite meets within the block.
    """
    schema.check_usable(path)
    if not path.is_file():
        raise UnusableDatabase(path, "there is no such file")
    address = f"{path.absolute().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(address, _BUSY_SECONDS, uri=True)) as connection:
            connection.text_factory = schema.decode
            connection.execute("BEGIN")
            application_id, version, objects = connection.execute(schema.IDENTITY).fetchone()
            schema.check_identity(path, application_id, version, objects)
            if not version:
                raise UnusableDatabase(path, "it is empty; `rams run` sets it up")
            yield connection
    except sqlite3.Error as error:
        raise UnusableDatabase(path, error) from None


def damage(connection: sqlite3.Connection) -> list[str]:
    """What SQLite finds wrong with the file."""
    reports = connection.execute(f"PRAGMA integrity_check({_MOST_DAMAGE_LISTED})")
    lines = (line for (report,) in reports for line in report.splitlines())
    return [line for line in lines if line != "ok" and not line.startswith("***")]
