"""Events in the channels that have live messages: chat, deletions and changes of permission."""

from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from cogs import permissions
from cogs.delivery.live.registry import LiveMessages
from cogs.delivery.nights.publishers import NightPublishers
from cogs.delivery.notices import NoticePoster
from cogs.delivery.tables.latest_messages import PANEL_LINES
from cogs.delivery.tables.publishers import Publishers


@dataclass(eq=False)
class ChannelEvents(commands.Cog):
    """Passes each event to the channel's live messages, and to the hands and threads."""

    _client: discord.Client
    messages: LiveMessages
    _tables: Publishers
    _nights: NightPublishers
    notices: NoticePoster

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.flags.ephemeral:
            return
        is_ours = message.author == self._client.user
        is_ping = is_ours and not message.flags.components_v2  # It goes when its turn is over.
        if not is_ping and (table := self._tables.in_channel(message.channel.id)):
            is_tall = message.components or message.attachments or message.embeds
            table.hands.note_posted(message.id, PANEL_LINES if is_ours or is_tall else 1)
        # Of our own messages only public answers count as chat, such as the leaderboard.
        if not is_ours or message.interaction_metadata is not None:
            for live_message in self.messages.in_channel(message.channel.id):
                live_message.note_chat()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._messages_gone(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._messages_gone(event.channel_id, event.message_ids)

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
        """Retry what was denied in a server, since the bot's permissions may have changed."""
        seems_allowed = partial(permissions.seems_allowed, changed.guild)
        for message in self.messages.in_guilds({changed.guild.id}):
            if seems_allowed(message.source.channel_id):
                message.ask_again()
        self.notices.ask_again(changed.guild.id, seems_allowed)
        self._nights.try_again({changed.guild.id})

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Retry what was denied in a thread, since it may have been unlocked."""
        if not event.data["thread_metadata"].get("locked"):
            for message in self.messages.in_channel(event.thread_id):
                message.ask_again()

    def _messages_gone(self, channel_id: int, message_ids: set[int]) -> None:
        if table := self._tables.in_channel(channel_id):
            table.hands.note_deleted(message_ids)
        for message in self.messages.in_channel(channel_id):
            message.note_deleted(message_ids)

    async def _channel_gone(self, channel_id: int) -> None:
        for message in self.messages.in_channel(channel_id):
            await message.give_up()
        await self._nights.note_channel_gone(channel_id)
