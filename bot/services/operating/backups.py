"""Making the daily backup, and deleting old ones."""

import asyncio
import logging
from dataclasses import dataclass

from bot.domain.tables.clock import DAY, HOUR
from bot.errors import CannotWrite, CommandError
from bot.runtime.background import Background
from bot.runtime.trusted_clock import TrustedClock
from bot.services.alerts import AlertService, Trouble
from bot.services.privacy.erasure_log import ErasureLogService
from bot.services.scheduler import Scheduler
from bot.storage.operating.backup_folder import BackupFolder, Occasion

_RETRY_SECONDS = HOUR
_FIRST_BACKUP_SECONDS = HOUR  # A new database has nothing in it yet.

log = logging.getLogger(__name__)


@dataclass
class BackupService:
    """Copies the database in a thread, on a connection of its own, so that no tap waits."""

    _folder: BackupFolder
    _erasure_log: ErasureLogService
    _alerts: AlertService
    _scheduler: Scheduler
    _background: Background
    _clock: TrustedClock
    _keep_days: int

    def start(self, *, database_is_new: bool) -> None:
        """Schedule the first check for whether a backup is due. Each check schedules the next."""
        self._look_again_in(_FIRST_BACKUP_SECONDS if database_is_new else 0)

    def _look_again_in(self, seconds: float) -> None:
        self._scheduler.run_after("backup", seconds, self._back_up_if_due)

    async def _back_up_if_due(self) -> None:
        now, cutoff = self._clock.latest(), self._clock.earliest() - self._keep_days * DAY
        try:
            wait = await asyncio.to_thread(self._update_folder, now, cutoff)
        except CommandError as error:
            wait = _RETRY_SECONDS
            if not self._background.stopping:
                log.error("The daily backup failed, and is tried again in an hour: %s", error)
                self._alerts.report(Trouble.BACKUP_FAILED, error)
        self._look_again_in(wait)
        await self._erasure_log.update_file(drop_before=cutoff)

    def _update_folder(self, now: float, cutoff: float) -> float:
        """Delete old backups, and make a new one if it is due.

        Returns the seconds until the next is due. Raises `CommandError`.
        """
        folder, future = self._folder, now + HOUR
        try:
            folder.remove_unfinished()
            folder.drop_older_than(cutoff, future)  # First, to make room.
            times = [each.taken_at for each in folder.restorable() if each.taken_at <= future]
            if (wait := max(times, default=0) + DAY - now) > 0:
                return wait + 1  # A timer that fires early would find nothing to do.
            copy = folder.take(Occasion.DAILY, now, lambda: self._background.stopping)
            log.info("Backed up to %s", copy)
            folder.drop_older_than(cutoff, future)  # The previous newest one may go now.
        except OSError as error:
            raise CannotWrite(folder.path, error.strerror) from None
        return DAY
