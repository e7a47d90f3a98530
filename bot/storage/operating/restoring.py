"""Putting a backup in the database's place. What it replaces is kept."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bot.errors import CannotWrite, CommandError, UnusableDatabase
from bot.storage import connections, schema, stamps
from bot.storage.files import DatabaseFiles, has_content, rename_durably
from bot.storage.operating import erasure_log
from bot.storage.operating.backup_folder import BackupFolder, Occasion
from bot.storage.operating.copying import checked_copy
from bot.storage.operating.erasure_log import LogFile
from bot.storage.operating.inspection import Inspection, describe
from bot.storage.read_only import read_only, snapshot


class Restored(NamedTuple):
    """What a restore has done, and what the operator must be told."""

    database: Inspection
    replaced: Path | None  # Where the database that was there is kept.
    people_to_erase: int  # Those in the backup who have been erased since.
    erasures_known_since: float | None  # Set if the backup is older than the erasure log.


def restore(source: Path, backups: BackupFolder, now: float) -> Restored:
    """Replace the database with a checked copy of `source`, keeping the old one as a backup.

    The caller must hold the lock. Raises `CommandError`, and the database is then as it was.
    """
    live = DatabaseFiles.of(backups.database)
    _check_replaceable(live.main)
    backups.remove_unfinished()
    # The backup may lie in a folder that was brought from elsewhere, with a log of its own.
    home = BackupFolder(source.parent, backups.database)
    listed, brought = (erasure_log.read_file(each.erasure_log) for each in (backups, home))
    prefix = backups.restore_scratch_prefix
    with checked_copy(source, live.main, prefix, ignore_log=stamps.has_foreign_log(source)) as copy:
        with snapshot(copy) as database:
            found = describe(database)
            assert found.clock, "an empty database is not copied"
            replaced = _keep_live_database(backups, max(now, found.clock.trusted))
            undone = erasure_log.find_undone(database, _merge_logs(backups, brought))
        # Rename first. If the process is then killed, the next start can tell that the leftover
        # write-ahead log belongs to another file.
        rename_durably(copy, live.main)
        for file in live.log, live.log_index, live.journal, live.stamp:
            file.unlink(missing_ok=True)
    # The log covers a backup that was made after the log began, or that lies in the log's folder.
    folder, log = (backups, listed) if listed else (home, brought)
    known_since = log.complete_since if log else now
    is_covered = found.clock.machine >= known_since or (
        log is not None and any(each.path.samefile(source) for each in folder.restorable())
    )
    return Restored(found, replaced, len(undone.people), None if is_covered else known_since)


def _merge_logs(backups: BackupFolder, brought: LogFile | None) -> LogFile | None:
    """Add the entries of a log from elsewhere to the folder's own, and return that."""
    own = erasure_log.read_file(backups.erasure_log)
    if brought is None:
        return own
    merged = (own or brought).including(brought.entries)
    if merged != own:
        erasure_log.write_file(backups, merged)
    return merged


def _check_replaceable(main: Path) -> None:
    """Raise `CommandError` if the file to be replaced is another program's database.

    It would be moved among the backups, and in time deleted.
    """
    with suppress(sqlite3.Error), closing(connections.to_read(main, ignore_log=True)) as database:
        application_id, _, objects = database.execute(schema.IDENTITY).fetchone()
        if objects and application_id != schema.APPLICATION_ID:
            raise CommandError(f"{main} belongs to another program; check RAMS_DATABASE")


def _keep_live_database(backups: BackupFolder, now: float) -> Path | None:
    """Add the database that is about to be replaced to the backups, and return its path.

    A sound one is copied and checked, and an unusable one is moved as it is.
    """
    live = DatabaseFiles.of(backups.database)
    if not (has_content(live.main) or has_content(live.log)):
        return None
    try:
        with read_only(live.main) as database:
            clock = describe(database).clock
        now = max(now, clock.trusted) if clock else now
        erasure_log.update_file(backups, now)
        return backups.take(Occasion.RESTORE, now)
    except UnusableDatabase:
        try:
            return backups.move_in_unusable(now)
        except OSError as error:
            raise CannotWrite(backups.path, error.strerror) from None
