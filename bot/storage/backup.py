"""A copy of the database that is either whole or absent, made while the bot runs."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.errors import CommandError, UnusableDatabase
from bot.storage.lock import companions
from bot.storage.read_only import damage, read_only


def back_up(source: Path, target: Path, *, replace: bool) -> None:
    """Raises `UnusableDatabase` or `CommandError`."""
    with read_only(source) as database:
        try:
            _check_target(source, target, replace)
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".rams-backup-") as folder:
                unchecked = Path(folder, "unchecked.db")
                unchecked.touch(mode=0o600)  # It holds everybody's cards.
                if faults := _copy(database, unchecked):
                    raise UnusableDatabase(source, f"it is damaged ({faults[0]})")
                _check_target(source, target, replace)  # A large copy takes a while.
                unchecked.replace(target)
            _make_durable(target.parent)
        except OSError as error:
            raise CommandError(f"cannot write {target}: {error.strerror}") from None
        except sqlite3.OperationalError as error:
            raise CommandError(f"cannot write {target}: {error}") from None


def _check_target(source: Path, target: Path, replace: bool) -> None:
    is_companion = Path(os.path.realpath(target)) in companions(source)
    if is_companion or (target.exists() and target.samefile(source)):
        raise CommandError(f"{target} is the database's own file; name another")
    if target.exists() and not target.is_file():
        raise CommandError(f"{target} is not a file; name one, as in {Path('backups/rams.db')}")
    if os.path.lexists(target) and not replace:
        raise CommandError(f"{target} exists; name another file, or add --force to replace it")
    if os.path.lexists(log := f"{target}-wal"):
        raise CommandError(f"{log} would be read as part of the copy; name another file")


def _copy(database: sqlite3.Connection, unchecked: Path) -> list[str]:
    """Returns what is wrong with the copy."""
    with closing(sqlite3.connect(unchecked)) as copy:
        copy.execute("PRAGMA synchronous = FULL")
        database.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, readable on a read-only disk.
        return damage(copy)


def _make_durable(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
