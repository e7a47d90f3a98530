"""The heartbeat: the bot's regular sign, to the database and to a monitor, that all is well."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import aiohttp
from pydantic import SecretStr

from bot.errors import StorageError
from bot.runtime.background import Background
from bot.runtime.trusted_clock import TrustedClock
from bot.services.scheduler import Scheduler
from bot.storage import metadata
from bot.storage.database import Database
from bot.storage.transaction import Transaction

HEARTBEAT_SECONDS = 30
_MONITOR_TIMEOUT = aiohttp.ClientTimeout(total=10)

log = logging.getLogger(__name__)


@dataclass
class Heartbeat:
    """Regularly records that the bot is alive, and calls the operator's monitor.

    `rams health` reads the last beat, and a restart works out its downtime from it.
    """

    _database: Database
    _background: Background
    _scheduler: Scheduler
    _now: Callable[[], float]
    _clock: TrustedClock
    _monitor_url: SecretStr | None
    has_gateway: bool = False  # Under a simulated Discord there is none, and no heartbeat.
    _monitor_answers: bool = True

    async def beat(self, connected: Callable[[], bool]) -> None:
        """Beat once, and schedule the next. While disconnected, the time counts as offline."""
        if not self.has_gateway:
            return
        self._background.schedule("beat", HEARTBEAT_SECONDS, partial(self.beat, connected))
        self._scheduler.check_clock()
        is_connected = connected()

        def write(tx: Transaction) -> None:
            metadata.write_clock(tx, self._clock)
            if is_connected:
                metadata.write(tx, metadata.ALIVE_AT, self._now())
            else:
                metadata.add_offline_time(tx, HEARTBEAT_SECONDS)

        try:
            await self._database.checkpoint()  # First, since it notices a replaced file.
            await self._database.write(None, write)
        except StorageError as error:
            log.warning("The database is not taking writes: %s", error)
            return
        if is_connected and self._monitor_url and not self._background.stopping:
            await self._call_monitor(self._monitor_url)

    async def _call_monitor(self, url: SecretStr) -> None:
        """Fetch the monitor's URL, and log the first of a run of failures.

        The URL is a secret, so an error's text, which may quote it, is never logged.
        """
        try:
            async with (
                aiohttp.ClientSession(timeout=_MONITOR_TIMEOUT) as session,
                session.get(url.get_secret_value()) as response,
            ):
                fault = None if response.ok else f"status {response.status}"
        except (aiohttp.ClientError, OSError) as error:
            fault = type(error).__name__
        if fault and self._monitor_answers:
            log.warning("RAMS_HEARTBEAT_URL could not be fetched (%s); trying on", fault)
        self._monitor_answers = fault is None
