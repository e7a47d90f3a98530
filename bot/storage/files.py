"""The files that make up a database on disk, and writing a file so that a crash leaves it whole."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

OWNER_ONLY = 0o600  # The files hold everybody's cards.


class DatabaseFiles(NamedTuple):
    """A database's own file, and those that may lie beside it."""

    main: Path
    log: Path  # SQLite's write-ahead log, which holds the latest commits.
    log_index: Path
    journal: Path
    stamp: Path  # See `stamps.py`.
    lock: Path

    @classmethod
    def of(cls, database: Path) -> Self:
        real = os.path.realpath(database)
        suffixes = "", "-wal", "-shm", "-journal", "-stamp", ".lock"
        return cls(*(Path(real + suffix) for suffix in suffixes))

    def make_private(self) -> None:
        """Let only their owner read them. A file of another user's is left as it is."""
        for file in self:
            with suppress(OSError):
                file.chmod(OWNER_ONLY)


def has_content(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


def write_atomically(file: Path, content: bytes) -> None:
    """Replace a file's content. After a crash it has the old or the new. Raises `OSError`."""
    unfinished = file.with_name(f".{file.name}.unfinished")
    try:
        unfinished.touch(mode=OWNER_ONLY)
        with unfinished.open("wb") as output:
            output.write(content)
            output.flush()
            os.fsync(output.fileno())
        rename_durably(unfinished, file)
    finally:
        unfinished.unlink(missing_ok=True)


def rename_durably(old: Path, new: Path) -> None:
    """Rename a file, and wait until the new name would outlast a power cut."""
    old.replace(new)
    if os.name == "posix":  # Windows cannot open a folder.
        folder = os.open(new.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
