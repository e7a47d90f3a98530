"""Telling whether a database file is the one that its write-ahead log was written for.

SQLite applies a log to whatever file bears its name. If a crash has left a log behind, and
somebody then copies an older database into place, opening it mixes the two.

So the running bot keeps a *stamp* in the database, and counts it up at each heartbeat. Once a
stamp has reached the main file, it is also noted in `<database>-stamp`. A main file with an
earlier stamp than the noted one, or with none, has been put there since.
"""

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, Self

from bot.storage import connections, metadata
from bot.storage.files import DatabaseFiles, has_content, write_atomically

# Bytes 18 and 19 of SQLite's header are 1 in a file that uses no log, as a backup does not.
_MODE_BYTES = slice(18, 20)
_USES_NO_LOG = b"\x01\x01"


class Stamp(NamedTuple):
    """Identifies a moment in one run of the bot: the run's random id, and a counter."""

    run: str
    beat: int

    @classmethod
    def first(cls) -> Self:
        return cls(secrets.token_hex(8), 0)

    @classmethod
    def parse(cls, text: str) -> Self | None:
        run, _, beat = text.partition(" ")
        return cls(run, int(beat)) if beat.isdecimal() else None

    def __str__(self) -> str:
        return f"{self.run} {self.beat}"


class Stamper:
    """Makes the stamps of one run, and notices if the main file is replaced during it."""

    def __init__(self, database: Path) -> None:
        self._files = DatabaseFiles.of(database)
        self._latest = Stamp.first()
        self._reached: Stamp | None = None

    def next_stamp(self) -> Stamp:
        self._latest = self._latest._replace(beat=self._latest.beat + 1)
        return self._latest

    def read_main_file(self) -> None:
        """Learn which stamp has reached the main file. A long reader can hold back a checkpoint."""
        with suppress(sqlite3.Error):
            reached = _stamp_in(self._files.main)
            if reached and reached.run == self._latest.run:
                self._reached = reached

    def write_note(self) -> None:
        """Record, in the file beside the database, the last stamp to reach the main file."""
        if self._reached:
            with suppress(OSError):  # The earlier note still holds.
                write_atomically(self._files.stamp, str(self._reached).encode())

    def remove_note(self) -> None:
        self._files.stamp.unlink(missing_ok=True)

    def file_was_replaced(self) -> bool:
        return self._reached is not None and _is_other_than(self._files.main, self._reached)


def has_foreign_log(database: Path) -> bool:
    """Whether the log beside a database was written for another file. Nothing is changed.

    A process that has the database open must not ask: closing the file here would release
    SQLite's locks on it.
    """
    files = DatabaseFiles.of(database)
    if not has_content(files.log):
        return False
    if not has_content(files.main):
        return True
    noted = None
    with suppress(OSError):  # Without a note, the header alone must tell.
        noted = Stamp.parse(files.stamp.read_text("ascii", errors="replace"))
    with files.main.open("rb") as main:
        if main.read(_MODE_BYTES.stop)[_MODE_BYTES] == _USES_NO_LOG:
            return True
    return noted is not None and _is_other_than(files.main, noted)


def _is_other_than(main: Path, noted: Stamp) -> bool:
    """Whether the main file is not the one that the stamp `noted` had reached."""
    if not has_content(main):
        return True
    try:
        found = _stamp_in(main)
    except sqlite3.Error:  # Half way through a checkpoint, it makes sense only with its log.
        return False
    return found is None or found.run != noted.run or found.beat < noted.beat


def _stamp_in(main: Path) -> Stamp | None:
    with closing(connections.to_read(main, ignore_log=True)) as connection:
        return Stamp.parse(str(metadata.value(connection, metadata.STAMP)))
