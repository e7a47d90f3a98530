"""Chores on a timer: pruning old deals, purging servers that removed the bot, the heartbeat."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from zoneinfo import ZoneInfo

from bot.domain.clock import DAY
from bot.domain.dailies import KEPT_DAYS
from bot.domain.private_games import KEPT_FOR
from bot.errors import StorageError
from bot.runtime.background import Background
from bot.runtime.days import day_at
from bot.services.guilds import GuildService
from bot.services.privacy import PrivacyService
from bot.storage import dailies, fresh_starts, metadata, nights, private_games, tables
from bot.storage.database import Database
from bot.storage.writer import Work

HEARTBEAT_SECONDS = 30
PURGE_AFTER = 30 * DAY
_TIDY_EVERY = DAY / 4

log = logging.getLogger(__name__)


@dataclass
class Maintenance:
    _database: Database
    _guilds: GuildService
    _privacy: PrivacyService
    _background: Background
    _now: Callable[[], float]
    _keep_deals_days: int
    has_gateway: bool = False  # Under a simulated Discord there is none, and no heartbeat.

    async def tidy(self) -> None:
        """Purge and prune, now and from now on. First find out which servers still have the bot."""
        now = self._now()
        removals = {guild.id: guild.removed_at for guild in self._guilds if guild.removed_at}
        waits = (removed_at + PURGE_AFTER - now for removed_at in removals.values())
        delay = min([_TIDY_EVERY, *(wait for wait in waits if wait > 0)])
        self._background.schedule("tidy", delay, self.tidy)
        try:
            await self._expire_erasures()
            # Before any purge, which counts on its server's private games being gone.
            await self._prune(partial(private_games.prune, touched_before=now - KEPT_FOR))
            await self._prune(
                partial(dailies.prune, before_day=day_at(now, ZoneInfo("UTC")) - KEPT_DAYS)
            )
            for guild_id in removals:
                await self._privacy.purge(guild_id, removed_before=now - PURGE_AFTER)
            old = now - self._keep_deals_days * DAY
            await self._prune(partial(nights.prune, closed_before=old))
            while await tables.any_to_prune(self._database, old):
                await self._database.write(None, partial(tables.prune, closed_before=old))
                if self._background.stopping:
                    break
        except StorageError as error:
            log.warning("Old data could not be removed: %s", error)

    async def beat(self, connected: Callable[[], bool]) -> None:
        """Note that the bot is up: `rams health` reads it, and a restart reckons downtime by it."""
        if not self.has_gateway:
            return
        self._background.schedule("beat", HEARTBEAT_SECONDS, partial(self.beat, connected))
        if connected():
            try:
                await self._remember(metadata.ALIVE_AT, self._now())
            except StorageError as error:
                log.warning("The database is not taking writes: %s", error)

    async def commands_are_synced(self, fingerprint: str) -> bool:
        return bool(await metadata.read(self._database, metadata.COMMANDS) == fingerprint)

    async def note_commands_synced(self, fingerprint: str) -> None:
        await self._remember(metadata.COMMANDS, fingerprint)

    async def _prune(self, piece: Work[bool]) -> None:
        while await self._database.transaction(None, piece) and not self._background.stopping:
            pass

    async def _expire_erasures(self) -> None:
        """Delete the hashes that are a day old, and come back when the next one is."""
        while (due := await fresh_starts.next_expiry(self._database)) is not None:
            if due > (now := self._now()):
                self._background.schedule("erasures", due - now + 1, self._expire_erasures)
                return
            await self._database.write(None, partial(fresh_starts.expire, now=now))

    async def _remember(self, name: str, value: str | float) -> None:
        await self._database.write(None, partial(metadata.write, name=name, value=value))
