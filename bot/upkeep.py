"""Chores on a timer: pruning old deals, purging servers that removed the bot, the heartbeat."""

import logging
from collections.abc import Callable
from functools import partial

from bot.background import Background
from bot.club import Club
from bot.storage import facts, tables
from bot.storage.database import Database, StorageError
from bot.storage.servers import Servers
from bot.tables.clock import DAY

HEARTBEAT_SECONDS = 30
PURGE_AFTER = 30 * DAY
_TIDY_EVERY = DAY / 4

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(
        self,
        database: Database,
        servers: Servers,
        club: Club,
        background: Background,
        *,
        now: Callable[[], float],
        keep_deals_days: int,
    ) -> None:
        self._database = database
        self._servers = servers
        self._club = club
        self._background = background
        self._now = now
        self._keep_deals = keep_deals_days * DAY

    async def tidy(self) -> None:
        """Start this only once it is known which servers still have the bot."""
        now = self._now()
        removals = {s.guild_id: s.removed_at for s in self._servers.known.values() if s.removed_at}
        waits = (removed_at + PURGE_AFTER - now for removed_at in removals.values())
        delay = min([_TIDY_EVERY, *(wait for wait in waits if wait > 0)])
        self._background.schedule("tidy", delay, self.tidy)
        try:
            for guild_id in removals:
                await self._club.purge(guild_id, removed_before=now - PURGE_AFTER)
            while await tables.any_to_prune(self._database, now - self._keep_deals):
                await self._database.write(tables.prune(now - self._keep_deals))
                if self._background.stopping:
                    return
            # A reader, such as a backup, may have kept an erasure from emptying the log.
            await self._database.exclusively(self._database.flush_log)
        except StorageError as error:
            log.warning("Old data could not be removed: %s", error)

    async def beat(self, connected: Callable[[], bool]) -> None:
        """Note that the bot is up: `rams health` reads it, and a restart reckons downtime by it."""
        self._background.schedule("beat", HEARTBEAT_SECONDS, partial(self.beat, connected))
        if connected():
            try:
                await self._database.write(facts.write(facts.ALIVE_AT, self._now()))
            except StorageError as error:
                log.warning("The database is not taking writes: %s", error)
