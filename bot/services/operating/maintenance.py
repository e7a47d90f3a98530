"""Chores on a timer: pruning old deals, and purging servers that removed the bot."""

from dataclasses import dataclass
from functools import partial
from zoneinfo import ZoneInfo

from bot.domain.coach import drills
from bot.domain.learning.dailies import KEPT_DAYS
from bot.domain.learning.private_games import KEPT_FOR
from bot.domain.tables.clock import DAY
from bot.runtime.background import Background
from bot.runtime.days import day_at
from bot.runtime.trusted_clock import TrustedClock
from bot.services.club.champion_role import ChampionRoleService
from bot.services.club.seasons import SeasonService
from bot.services.guilds import GuildService
from bot.services.privacy.service import PrivacyService
from bot.services.scheduler import Scheduler
from bot.storage import metadata, nights, notices
from bot.storage.coach import pupils
from bot.storage.database import Database
from bot.storage.learning import dailies, private_games
from bot.storage.privacy import fresh_starts
from bot.storage.tables import tables
from bot.storage.writer import Work

PURGE_AFTER = 30 * DAY
_NOTICES_KEPT_FOR = 30 * DAY
_TIDY_EVERY = DAY / 4


@dataclass
class Maintenance:
    """Deletes what is old. Age is judged by the trusted clock, never by the machine's alone."""

    _database: Database
    _guilds: GuildService
    _privacy: PrivacyService
    _seasons: SeasonService
    _champion_role: ChampionRoleService
    _scheduler: Scheduler
    _background: Background
    _clock: TrustedClock
    _keep_deals_days: int

    async def tidy(self) -> None:
        """Delete old data, purge servers that were removed long ago, and schedule the next run.

        Call it only once it is known which servers still have the bot.
        """
        await self._scheduler.run_now("tidy", self._tidy)

    async def _tidy(self) -> None:
        now = self._clock.earliest()
        removals = {guild.id: guild.removed_at for guild in self._guilds if guild.removed_at}
        waits = [removed_at + PURGE_AFTER - now for removed_at in removals.values()]
        waits.append(self._clock.probation_left())
        delay = min([_TIDY_EVERY, *(wait + 1 for wait in waits if wait > 0)])
        self._scheduler.run_after("tidy", delay, self._tidy)
        await self._database.write(None, partial(metadata.write_clock, clock=self._clock))
        await self._expire_erasures()
        await self._champion_role.give_up_on_erased(now)
        for guild in self._guilds:
            await self._seasons.review(guild.id)
        await self._prune(partial(private_games.prune, touched_before=now - KEPT_FOR))
        await self._prune(partial(pupils.prune, touched_before=now - drills.KEPT_FOR))
        await self._prune(
            partial(dailies.prune, before_day=day_at(now, ZoneInfo("UTC")) - KEPT_DAYS)
        )
        for guild_id in removals:
            await self._privacy.purge(guild_id, removed_before=now - PURGE_AFTER)
        await self._prune(partial(notices.prune, lapsed_before=now - _NOTICES_KEPT_FOR))
        old = now - self._keep_deals_days * DAY
        await self._prune(partial(nights.prune, closed_before=old))
        while await tables.any_to_prune(self._database, old):
            await self._database.write(
                None, partial(tables.prune, closed_before=old), gives_way=True
            )
            if self._background.stopping:
                break

    async def commands_are_synced(self, fingerprint: str) -> bool:
        """Whether the slash commands had this fingerprint when they were last synced."""
        return bool(await metadata.read(self._database, metadata.COMMANDS) == fingerprint)

    async def note_commands_synced(self, fingerprint: str) -> None:
        write = partial(metadata.write, name=metadata.COMMANDS, value=fingerprint)
        await self._database.write(None, write)

    async def _prune(self, piece: Work[bool]) -> None:
        """Run `piece` in one transaction after another, until it returns False or the bot stops."""
        while await self._database.transaction(None, piece, gives_way=True):
            if self._background.stopping:
                break

    async def _expire_erasures(self) -> None:
        """Delete erased members' limits that have expired, and schedule the next expiry."""
        while (due := await fresh_starts.next_expiry(self._database)) is not None:
            now = self._clock.earliest()
            if due > now:
                self._scheduler.run_after("erasures", due - now + 1, self._expire_erasures)
                return
            await self._database.write(None, partial(fresh_starts.expire, now=now))
