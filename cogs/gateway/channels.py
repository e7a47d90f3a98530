"""Events in the channels that have tables: chat, deletions and changes of permission."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from cogs import permissions
from cogs.delivery.publishers import Publishers


@dataclass(eq=False)
class ChannelEvents(commands.Cog):
    _client: discord.Client
    _publishers: Publishers

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        publisher = self._publishers.in_channel(message.channel.id)
        # Of our own messages only public answers stay, such as the leaderboard.
        stays = message.author != self._client.user or message.interaction_metadata is not None
        if publisher and not message.flags.ephemeral:
            publisher.note_posted(message.id, is_chat=stays)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if publisher := self._publishers.in_channel(event.channel_id):
            publisher.note_deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if publisher := self._publishers.in_channel(event.channel_id):
            publisher.note_deleted(event.message_ids)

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
        for publisher in self._publishers.in_guild(changed.guild.id):
            if permissions.seems_allowed(changed.guild, publisher.table.channel_id):
                await publisher.ask_again()

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        publisher = self._publishers.in_channel(event.thread_id)
        if publisher and not event.data["thread_metadata"].get("locked"):
            await publisher.ask_again()

    async def _channel_gone(self, channel_id: int) -> None:
        if publisher := self._publishers.in_channel(channel_id):
            await publisher.give_up()
