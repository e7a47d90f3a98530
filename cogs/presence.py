"""What Discord tells us about channels, servers and our own connection."""

import asyncio
import logging
from collections.abc import Iterator
from functools import partial

import discord
from discord.ext import commands

from bot.storage.database import StorageError
from bot.tables.table import Table
from cogs import permissions
from cogs.desk import Desk

_RESUMED_AT_ONCE = 8
_RESUME_PATIENCE_SECONDS = 10

log = logging.getLogger(__name__)


class Presence(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._bot = desk.bot
        self._courier = desk.courier
        self._online: set[int] = set()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        venue = self._courier.in_channel(message.channel.id)
        # Of our own messages only public answers stay, such as the leaderboard.
        stays = message.author != self._bot.user or message.interaction_metadata is not None
        if venue and stays and not message.flags.ephemeral:
            venue.board.messages_since += 1

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_permissions_change(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        for venue in self._courier.in_server(changed.guild.id):
            if permissions.seems_allowed(changed.guild, venue.table.channel_id):
                await venue.ask_again()

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        venue = self._courier.in_channel(event.thread_id)
        if venue and not event.data["thread_metadata"].get("locked"):
            await venue.ask_again()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._set_removed(guild.id, True)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_reached(self, guild: discord.Guild) -> None:
        await self._set_removed(guild.id, False)
        if self._shard_of(guild.id) in self._online:
            await self._resume([v.table for v in self._courier.in_server(guild.id)])

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        for sitting in self._bot.tables.open_in_server(guild.id):
            self._bot.tables.suspended.cut_off(sitting.table.id)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        if shard in self._online:
            self._online.remove(shard)
            for table in self._tables_on(shard):
                self._bot.tables.suspended.cut_off(table.id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_online(self, shard: int) -> None:
        """A removal while the bot was offline sends no event, so look for what is missing."""
        bot = self._bot
        self._online.add(shard)
        for guild_id, server in list(bot.servers.known.items()):
            removed = bot.get_guild(guild_id) is None
            if self._shard_of(guild_id) == shard and (removed or server.removed_at):
                await self._set_removed(guild_id, removed)
        await self._resume(self._tables_on(shard))
        # Only now: downtime is reckoned from the last beat, and must first be given back.
        if self._all_online():
            bot.background.spawn(bot.upkeep.tidy())
            if bot.on_the_wire:
                bot.background.spawn(bot.upkeep.beat(self._all_online))

    def _all_online(self) -> bool:
        return len(self._online) == self._bot.shard_count

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._bot.shard_count or 1)

    def _tables_on(self, shard: int) -> list[Table]:
        return [s.table for s in self._bot.tables if self._shard_of(s.table.guild_id) == shard]

    def _deleted(self, channel_id: int, message_ids: set[int]) -> None:
        venue = self._courier.in_channel(channel_id)
        if venue and venue.board.message_id in message_ids:
            venue.move_down()

    async def _channel_gone(self, channel_id: int) -> None:
        if venue := self._courier.in_channel(channel_id):
            await venue.give_up()

    async def _set_removed(self, guild_id: int, removed: bool) -> None:
        if removed:
            for venue in self._courier.in_server(guild_id):
                await venue.give_up()
        try:
            await self._bot.club.set_removed(guild_id, removed)
        except StorageError as error:
            log.warning("The state of server %d was not saved: %s", guild_id, error)
            retry = partial(self._set_removed, guild_id, removed)
            self._bot.background.schedule(("removed", guild_id), 60, retry)
        else:
            self._bot.background.unschedule(("removed", guild_id))

    def _reachable(self, table: Table) -> bool:
        guild = self._bot.get_guild(table.guild_id)
        return bool(guild and not guild.unavailable and self._shard_of(guild.id) in self._online)

    async def _resume(self, tables: list[Table]) -> None:
        """A few at a time, so that their redraws never crowd out those of live taps."""
        tables = sorted(filter(self._reachable, tables), key=lambda table: -table.touched_at)
        for table in tables:
            self._bot.tables.suspended.reconnect(table.id)
        queue = iter(tables)
        await asyncio.gather(*(self._resume_each(queue) for _ in range(_RESUMED_AT_ONCE)))

    async def _resume_each(self, queue: Iterator[Table]) -> None:
        bot = self._bot
        for table in queue:
            waiting = table.id in bot.tables.suspended and self._reachable(table)
            if waiting and not bot.background.stopping:
                await bot.timekeeper.insist(table.id, None)
                if venue := self._courier.get(table.id):
                    await venue.delivered(_RESUME_PATIENCE_SECONDS)
