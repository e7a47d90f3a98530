"""Events that concern a card night: deletions, changes of permission, and the bot's removal."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from bot.domain.night import rounds
from bot.domain.posts import Posts
from bot.errors import Refused, StorageError
from bot.services.nights import NightService
from cogs import permissions
from cogs.delivery.night_publishers import NightPublishers


@dataclass(eq=False)
class NightEvents(commands.Cog):
    _nights: NightService
    _publishers: NightPublishers

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._messages_gone(event.guild_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._messages_gone(event.guild_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.guild_id, event.thread_id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_permissions_change(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        for publisher in self._publishers.in_guild(changed.guild.id):
            if permissions.seems_allowed(changed.guild, publisher.night.channel_id):
                publisher.redraw()

    def _messages_gone(self, guild_id: int | None, message_ids: set[int]) -> None:
        for publisher in self._publishers.in_guild(guild_id):
            if self._nights.posts.get(publisher.night.id, Posts()).message_id in message_ids:
                publisher.redraw(anew=True)

    async def _channel_gone(self, guild_id: int, channel_id: int) -> None:
        for publisher in self._publishers.in_guild(guild_id):
            night = publisher.night
            if channel_id in (night.channel_id, night.parent_id):
                publisher.give_up()
            elif channel_id in night.threads.values():
                with suppress(Refused, StorageError):  # The next table there would find it out.
                    forget = partial(rounds.without_thread, thread_id=channel_id)
                    await self._nights.change(night, forget)
