"""Keeping the erasure log's file in step with the database."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial

from bot.domain.tables.clock import HOUR
from bot.errors import CommandError
from bot.runtime.trusted_clock import TrustedClock
from bot.services.alerts import AlertService, Trouble
from bot.services.scheduler import Scheduler
from bot.storage.database import Database
from bot.storage.operating import erasure_log
from bot.storage.operating.backup_folder import BackupFolder
from bot.storage.operating.erasure_log import Undone
from bot.storage.read_only import snapshot

_RETRY_SECONDS = HOUR

log = logging.getLogger(__name__)


@dataclass
class ErasureLogService:
    """Maintains the erasure log's file, and finds the erasures that a restore has undone.

    A file that cannot be used is reported as a failed backup. It never holds up an erasure.
    """

    _database: Database
    _folder: BackupFolder
    _alerts: AlertService
    _scheduler: Scheduler
    _clock: TrustedClock
    _one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def find_undone(self) -> Undone:
        """The erasures that the database lacks, because it is a restored backup."""

        def find() -> Undone:
            with snapshot(self._folder.database) as database:
                listed = erasure_log.read_file(self._folder.erasure_log)
                return erasure_log.find_undone(database, listed)

        try:
            return await asyncio.to_thread(find)
        except CommandError as error:
            self._report(error)
            return Undone([], [], [])

    async def note_done_again(self, undone: Undone) -> None:
        """Store the entries, so that somebody who returns is not erased at the next start."""
        await self._database.write(None, partial(erasure_log.save, entries=undone.entries))

    async def update_file(self, drop_before: float = 0) -> None:
        """Copy the database's entries to the file, and drop old ones that no backup needs."""
        await self._scheduler.run_now("erasure log", partial(self._update_file, drop_before))

    async def _update_file(self, drop_before: float) -> None:
        update = partial(erasure_log.update_file, self._folder, self._clock.latest(), drop_before)
        try:
            async with self._one_at_a_time:
                if cutoff := await asyncio.to_thread(update):
                    drop = partial(erasure_log.drop_before, cutoff=cutoff)
                    await self._database.write(None, drop)
        except CommandError as error:
            self._report(error)
            self._scheduler.run_after("erasure log", _RETRY_SECONDS, self.update_file)

    def _report(self, error: CommandError) -> None:
        log.error("The erasure log beside the backups cannot be kept: %s", error)
        self._alerts.report(Trouble.BACKUP_FAILED, error)
