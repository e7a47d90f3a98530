"""Copying a database, even while it is written to. The copy is checked and whole, or absent."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.errors import CannotWrite, DamagedDatabase, UnusableDatabase
from bot.storage import integrity, metadata, schema
from bot.storage.files import OWNER_ONLY, DatabaseFiles
from bot.storage.read_only import snapshot

_COPY_NAME = "unchecked.db"
_ABANDONED_AFTER_SECONDS = 3600
_MEGABYTE = 1_000_000
_LEAST_SPARE_BYTES = 10 * _MEGABYTE
_PAGES_IN_A_STEP = 500
_INSTRUCTIONS_BETWEEN_LOOKS = 1_000_000


@contextmanager
def checked_copy(
    source: Path,
    target: Path,
    scratch_prefix: str,
    *,
    ignore_log: bool = False,
    is_cancelled: Callable[[], bool] = lambda: False,
) -> Iterator[Path]:
    """Make a checked copy in a scratch folder beside `target`, for the block to rename.

    Raises `UnusableDatabase` for a fault of the source. Raises `CannotWrite` for one of the
    target, and for any `OSError` within the block.
    """
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=scratch_prefix) as scratch:
            copy = Path(scratch, _COPY_NAME)
            copy.touch(mode=OWNER_ONLY)
            with snapshot(source, ignore_log=ignore_log) as database:
                if not schema.version_of(database):
                    raise UnusableDatabase(source, "it is empty")
                _check_room(database, target)
                try:
                    fault = _copy_and_check(database, copy, is_cancelled)
                except sqlite3.OperationalError as error:
                    raise CannotWrite(target, error) from None
            if fault:
                raise DamagedDatabase(source, fault)
            yield copy
    except OSError as error:
        raise CannotWrite(target, error.strerror) from None


def remove_scratch(folder: Path, scratch_prefix: str) -> None:
    """Delete what was left of copies by a process that was killed while it made them."""
    if folder.is_dir():
        for entry in folder.iterdir():
            if entry.name.startswith(scratch_prefix):
                shutil.rmtree(entry, ignore_errors=True)


def remove_abandoned_scratch(folder: Path, scratch_prefix: str) -> None:
    """As `remove_scratch`, for a folder that no lock guards and that may hold anybody's files.

    Another process may be copying into it, so only what has not changed for an hour is deleted.
    """
    cutoff = time.time() - _ABANDONED_AFTER_SECONDS
    with suppress(OSError):  # The copy itself reports a folder that cannot be used.
        for scratch in folder.glob(f"{scratch_prefix}*"):
            if _is_abandoned(scratch, cutoff):
                shutil.rmtree(scratch, ignore_errors=True)


def _is_abandoned(scratch: Path, cutoff: float) -> bool:
    """Whether a folder holds nothing but a copy's files, and was last changed before `cutoff`."""
    own_names = {file.name for file in DatabaseFiles.of(scratch / _COPY_NAME)}
    try:
        files = list(scratch.iterdir())
        changed_at = max(path.stat().st_mtime for path in [scratch, *files])
    except OSError:  # It is no folder, or another user's, or its copy has just been finished.
        return False
    return changed_at < cutoff and all(file.name in own_names for file in files)


def _check_room(database: sqlite3.Connection, target: Path) -> None:
    """Refuse a copy that would leave the live file no room to grow."""
    sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    (size,) = database.execute(sql).fetchone()
    needed = size + size // 4 + _LEAST_SPARE_BYTES
    free = shutil.disk_usage(target.parent).free
    if free < needed:
        room = f"{free // _MEGABYTE} MB are free, and a copy needs {needed // _MEGABYTE + 1} MB"
        raise CannotWrite(target, f"the disk is too full ({room})")


def _copy_and_check(
    database: sqlite3.Connection, path: Path, is_cancelled: Callable[[], bool]
) -> str | None:
    """Copy a database to `path`, and return the copy's first structural fault, if any."""
    with path.open("r+b") as file, closing(sqlite3.connect(path, isolation_level=None)) as copy:

        def after_step(*_: int) -> None:
            # One large flush at the end would hold up the bot's commits on the same disk.
            os.fsync(file.fileno())
            if is_cancelled():
                raise sqlite3.OperationalError("interrupted")

        copy.set_progress_handler(is_cancelled, _INSTRUCTIONS_BETWEEN_LOOKS)
        copy.execute("PRAGMA synchronous = OFF")  # It is flushed here, step by step.
        database.backup(copy, pages=_PAGES_IN_A_STEP, progress=after_step)
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, readable on a read-only disk.
        if fault := integrity.first_structural_fault(copy):
            return fault
        # A copy with the live file's stamp could be mistaken for that file, and one with its
        # nonce key would repeat the nonces of messages that have already been sent.
        own = metadata.STAMP, metadata.NONCE_KEY
        copy.execute("DELETE FROM facts WHERE name IN (?, ?)", own)
        os.fsync(file.fileno())
    return None
