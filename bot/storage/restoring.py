"""Putting a backup in the database's place. What it replaces is kept."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bot.errors import CannotWrite, CommandError, UnusableDatabase
from bot.storage import connections, erasure_log, schema, stamps
from bot.storage.backup_folder import BackupFolder, Occasion
from bot.storage.copying import checked_copy
from bot.storage.files import DatabaseFiles, has_content, rename_durably
from bot.storage.inspection import Inspection, describe
from bot.storage.read_only import read_only, snapshot


class Restored(NamedTuple):
    """What a restore has done, and what the operator must be told."""

    database: Inspection
    replaced: Path | None  # Where the database that was there is kept.
    people_to_erase: int  # Those in the backup who have been erased since.
    erasures_known_since: float | None  # Set if the backup is older than the erasure log.


def restore(source: Path, backups: BackupFolder, now: float) -> Restored:
    """The caller holds the lock. Raises `CommandError`, and the database is then as it was."""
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
        current = erasure_log.read_file(backups.erasure_log)
        if brought and (merged := (current or brought).including(brought.entries)) != current:
            erasure_log.write_file(backups, current := merged)
        with snapshot(copy) as database:
            undone = erasure_log.find_undone(database, current)
        # In this order, a kill in between leaves a log that the next start knows for foreign.
        rename_durably(copy, live.main)
        for file in live.log, live.log_index, live.journal, live.stamp:
            file.unlink(missing_ok=True)
    folder, log = (backups, listed) if listed else (home, brought)
    known_since = log.complete_since if log else now
    is_covered = found.clock.machine >= known_since or (
        log is not None and any(each.path.samefile(source) for each in folder.restorable())
    )
    return Restored(found, replaced, len(undone.people), None if is_covered else known_since)


def _check_replaceable(main: Path) -> None:
    """Refuse another program's database. Among the backups it would in time be deleted."""
    with suppress(sqlite3.Error), closing(connections.to_read(main, ignore_log=True)) as database:
        application_id, _, objects = database.execute(schema.IDENTITY).fetchone()
        if objects and application_id != schema.APPLICATION_ID:
            raise CommandError(f"{main} belongs to another program; check RAMS_DATABASE")


def _keep_live_database(backups: BackupFolder, now: float) -> Path | None:
    """Add it to the backups: as a checked copy if it is sound, or else as it is."""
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
