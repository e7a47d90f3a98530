"""Gateway events about shards and servers becoming available or unavailable."""

import asyncio
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from bot.domain.tables import pauses
from bot.domain.tables.actions import EndStall
from bot.domain.tables.table import Table
from bot.errors import StorageError
from bot.runtime.background import Background
from bot.services.guilds import GuildService
from bot.services.operating.heartbeat import Heartbeat
from bot.services.operating.maintenance import Maintenance
from bot.services.reach import Reach
from bot.services.tables.live_tables import LiveTables
from bot.services.tables.timers import TableTimers
from cogs.delivery.live.registry import LiveMessages
from cogs.delivery.tables.publishers import Publishers

_RETRY_SECONDS = 60
_RESUMED_AT_ONCE = 8
_RESUME_PATIENCE_SECONDS = 10

log = logging.getLogger(__name__)


@dataclass(eq=False)
class ConnectionEvents(commands.Cog):
    """Pauses the tables of servers that are out of reach, and resumes them on their return."""

    _client: discord.Client
    _messages: LiveMessages
    _publishers: Publishers
    _reach: Reach
    _live: LiveTables
    _guilds: GuildService
    _timers: TableTimers
    _maintenance: Maintenance
    _heartbeat: Heartbeat
    _background: Background

    def __post_init__(self) -> None:
        self._online: set[int] = set()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._reach.lose([guild.id])
        await self._set_removed(guild.id, True)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_reached(self, guild: discord.Guild) -> None:
        await self._set_removed(guild.id, False)
        if self._shard_of(guild.id) in self._online:
            await self._come_back({guild.id})

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._reach.lose([guild.id])
        for snapshot in self._live.open_in_guild(guild.id):
            self._timers.disconnect(snapshot.table.id)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        if shard in self._online:
            self._online.remove(shard)
            self._reach.lose(guild.id for guild in self._guilds_on(shard))
            for table in self._tables_on(shard):
                self._timers.disconnect(table.id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_online(self, shard: int) -> None:
        """Resume a shard's servers, and look for any that removed the bot while it was offline."""
        self._online.add(shard)
        for guild in self._guilds:
            if self._shard_of(guild.id) != shard:
                continue
            if self._client.get_guild(guild.id) is None:
                await self._wait_for_missing(guild.id)
            elif guild.removed_at or guild.missing_since is not None:
                await self._set_removed(guild.id, False)
        available = {guild.id for guild in self._guilds_on(shard) if not guild.unavailable}
        await self._come_back(available if shard in self._online else set())
        # Downtime is measured from the last heartbeat, so the tables must resume before the next.
        if self._all_online():
            self._background.spawn(self._maintenance.tidy())
            self._background.spawn(self._heartbeat.beat(self._all_online))

    def _all_online(self) -> bool:
        return len(self._online) == self._client.shard_count

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    def _guilds_on(self, shard: int) -> list[discord.Guild]:
        return [guild for guild in self._client.guilds if self._shard_of(guild.id) == shard]

    def _tables_on(self, shard: int) -> list[Table]:
        return [s.table for s in self._live if self._shard_of(s.table.guild_id) == shard]

    async def _wait_for_missing(self, guild_id: int) -> None:
        """Wait for a server that Discord has not listed. After a day, treat it as removed."""
        if self._client.get_guild(guild_id) or self._shard_of(guild_id) not in self._online:
            return  # It is checked again when it, or its shard, comes back.
        try:
            seconds_left = await self._guilds.note_missing(guild_id)
        except StorageError as error:
            log.warning("The state of server %d was not saved: %s", guild_id, error)
            seconds_left = _RETRY_SECONDS
        if seconds_left > 0:
            log.info("Server %d is missing; its tables and nights wait for it", guild_id)
            look_again = partial(self._wait_for_missing, guild_id)
            self._background.schedule(("removed", guild_id), seconds_left + 1, look_again)
        elif self._client.get_guild(guild_id) is None:
            await self._set_removed(guild_id, True)

    async def _set_removed(self, guild_id: int, removed: bool) -> None:
        """Record whether the bot is out of a server. If it is, end the tables and nights there."""
        if removed:
            for message in self._messages.in_guilds({guild_id}):
                await message.give_up()
        try:
            await self._guilds.set_removed(guild_id, removed)
        except StorageError as error:
            log.warning("The state of server %d was not saved: %s", guild_id, error)
            retry = partial(self._set_removed, guild_id, removed)
            self._background.schedule(("removed", guild_id), _RETRY_SECONDS, retry)
        else:
            self._background.unschedule(("removed", guild_id))

    async def _come_back(self, guild_ids: set[int]) -> None:
        """Resume these servers' deadlines and tables, and redraw their live messages."""
        self._reach.gain(guild_ids)
        await self._resume([each.table for each in self._live if each.table.guild_id in guild_ids])
        for message in self._messages.in_guilds(guild_ids):
            if message.source.item.guild_id in self._reach and not self._background.stopping:
                message.redraw()

    async def _resume(self, tables: list[Table]) -> None:
        """Start the clocks a few at a time, so that the redraws do not crowd out live taps."""
        tables = sorted(tables, key=lambda table: table.touched_at, reverse=True)
        for table in tables:
            self._timers.reconnect(table.id)
        queue = iter(tables)
        await asyncio.gather(*(self._resume_each(queue) for _ in range(_RESUMED_AT_ONCE)))

    async def _resume_each(self, queue: Iterator[Table]) -> None:
        """Resume tables from a shared queue, waiting for each one's redraw before the next."""
        for table in queue:
            current = self._live.get(table.id)
            waiting = current and pauses.halted(current.table) and table.guild_id in self._reach
            if waiting and not self._background.stopping:
                await self._timers.submit_with_retry(table.id, EndStall())
                if publisher := self._publishers.get(table.id):
                    await publisher.message.delivered(_RESUME_PATIENCE_SECONDS)
