"""The folder of backups that the bot makes by itself: naming, listing and dropping them."""

import filecmp
import os
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from bot.errors import CannotWrite
from bot.storage.files import DatabaseFiles, has_content, rename_durably
from bot.storage.operating.copying import checked_copy, remove_scratch


class Occasion(StrEnum):
    """Why a backup was made. It ends the file's name."""

    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    UNUSABLE = "unusable"  # What a restore replaced, kept as it was found. It cannot be restored.


class Backup(NamedTuple):
    """One file of the folder. The numbers give the order, even if the clock was wrong."""

    number: int
    taken_at: float
    occasion: Occasion
    path: Path


_TIME_FORMAT = "%Y-%m-%dT%H%MZ"
_NAME = re.compile(
    r"(?P<stem>.+)-(?P<number>\d{4,})-(?P<time>\d{4}-\d\d-\d\dT\d{4}Z)"
    rf"-(?P<occasion>{'|'.join(Occasion)})\.db"
)


def is_backup(path: Path) -> bool:
    """Whether a path leads to a file that is named as the bot names its backups."""
    return _NAME.fullmatch(Path(os.path.realpath(path)).name) is not None


@dataclass(frozen=True)
class BackupFolder:
    """One database's backups. Other files in the folder are never touched.

    Only the process that holds the database's lock may change the folder.
    """

    path: Path
    database: Path

    @property
    def erasure_log(self) -> Path:
        return self.path / f"{self.database.stem}-erasure-log.json"

    @property
    def restore_scratch_prefix(self) -> str:
        """The start of the name of the scratch folder that a restore makes."""
        return f".{self.database.stem}-restoring-"

    @property
    def _scratch_prefix(self) -> str:
        return f".{self.database.stem}-unfinished-"

    def remove_unfinished(self) -> None:
        """Delete the copies that a killed backup or restore has left. Raises `OSError`."""
        remove_scratch(self.path, self._scratch_prefix)
        remove_scratch(DatabaseFiles.of(self.database).main.parent, self.restore_scratch_prefix)

    def listing(self) -> list[Backup]:
        """List the backups, oldest first. Raises `OSError`."""
        files = self.path.iterdir() if self.path.is_dir() else ()
        return sorted(filter(None, map(self._parse, files)))

    def restorable(self) -> list[Backup]:
        return [each for each in self.listing() if each.occasion is not Occasion.UNUSABLE]

    def create(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)

    def take(
        self, occasion: Occasion, now: float, is_cancelled: Callable[[], bool] = lambda: False
    ) -> Path:
        """Add a checked copy of the database. Raises `UnusableDatabase` or `CannotWrite`."""
        prefix = self._scratch_prefix
        try:
            self.create()
            remove_scratch(self.path, prefix)
            target = self._next_path(occasion, now)
        except OSError as error:
            raise CannotWrite(self.path, error.strerror) from None
        with checked_copy(self.database, target, prefix, is_cancelled=is_cancelled) as copy:
            if earlier := self.restorable():
                newest = earlier[-1]
                # A failed upgrade is retried at every restart. Do not pile up identical copies.
                is_repeated = occasion is Occasion.UPGRADE and newest.occasion is occasion
                if is_repeated and filecmp.cmp(copy, newest.path, shallow=False):
                    return newest.path
            rename_durably(copy, target)
        return target

    def move_in_unusable(self, now: float) -> Path:
        """Move the database and its log or journal here as they are. Raises `OSError`."""
        self.create()
        live = DatabaseFiles.of(self.database)
        kept = DatabaseFiles.of(self._next_path(Occasion.UNUSABLE, now))
        live.make_private()
        live.main.touch()  # Only main files are listed, so a log alone would never be deleted.
        shutil.move(live.main, kept.main)
        for source, target in (live.log, kept.log), (live.journal, kept.journal):
            if has_content(source):
                shutil.move(source, target)
        return kept.main

    def drop_older_than(self, cutoff: float, future: float) -> None:
        """Delete old backups, but never the newest that can be restored. Raises `OSError`.

        A backup dated after `future` was named by a wrong clock, so its age is unknown. It is
        deleted when the backup that follows it is old enough.
        """
        last_good = self.restorable()[-1:]
        is_old = False
        for backup in reversed(self.listing()):
            if backup.taken_at <= future:
                is_old = backup.taken_at < cutoff
            if is_old and backup not in last_good:
                files = DatabaseFiles.of(backup.path)
                for file in files.log, files.log_index, files.journal, backup.path:
                    file.unlink(missing_ok=True)

    def _next_path(self, occasion: Occasion, now: float) -> Path:
        number = 1 + max((each.number for each in self.listing()), default=0)
        time = datetime.fromtimestamp(now, UTC).strftime(_TIME_FORMAT)
        return self.path / f"{self.database.stem}-{number:04}-{time}-{occasion}.db"

    def _parse(self, file: Path) -> Backup | None:
        """Read a backup's details from its file name. None if it is not one of ours."""
        name = _NAME.fullmatch(file.name)
        if name is None or name["stem"] != self.database.stem:
            return None
        try:
            taken = datetime.strptime(name["time"], _TIME_FORMAT).replace(tzinfo=UTC)
        except ValueError:
            return None
        return Backup(int(name["number"]), taken.timestamp(), Occasion(name["occasion"]), file)
