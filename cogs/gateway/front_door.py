"""The events that open the front door: joining a server, and being mentioned."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from bot.domain.notices import Notice
from bot.i18n.localizer import language_of
from bot.runtime.allowance import Allowance
from bot.runtime.background import Background
from bot.services.club.bars import BarService
from bot.services.club.hellos import HelloService
from cogs import permissions
from cogs.delivery.api import Api, Outgoing
from cogs.delivery.failures import attempt_request, describe
from cogs.delivery.renderers import Renderers
from cogs.screens.club.front_door import front_door

REPLIES_IN_A_SERVER = 5  # In ten minutes. A channel gets one a minute.

log = logging.getLogger(__name__)


@dataclass(eq=False)
class FrontDoorEvents(commands.Cog):
    """Says hello to a new server, and replies to a member who mentions the bot."""

    _client: discord.Client
    _api: Api
    _renderers: Renderers
    _hellos: HelloService
    _bars: BarService
    _background: Background

    def __post_init__(self) -> None:
        self._in_channel = Allowance(1, seconds=60)
        self._in_server = Allowance(REPLIES_IN_A_SERVER, seconds=600)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._greet(guild, self._hellos.is_recent)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        """Greet the servers that added the bot while it was offline, of which no event tells."""
        for guild in self._client.guilds:
            if guild.shard_id == shard:
                await self._greet(guild, self._hellos.may_be_missed)

    async def _greet(self, guild: discord.Guild, is_new: Callable[[float], bool]) -> None:
        joined_at = guild.me.joined_at.timestamp() if guild.me and guild.me.joined_at else 0
        if is_new(joined_at) and (channel := _place_for_hello(guild)):
            await self._hellos.greet(guild.id, channel.id, joined_at)

    async def word_hello(self, notice: Notice) -> Outgoing | None:
        guild = self._client.get_guild(notice.item.guild_id)
        return self._door(guild) if guild else None

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        guild, channel_id = message.guild, message.channel.id
        # Only a mention that was typed counts. A reply to a ping is in `mentions` too.
        if not (guild and guild.me and guild.me.id in message.raw_mentions) or message.author.bot:
            return
        is_barred = self._bars.is_barred(guild.id, message.author.id)
        if is_barred or not permissions.seems_allowed(guild, channel_id):
            return
        if self._in_channel.take(channel_id) and self._in_server.take(guild.id):
            self._background.spawn(self._reply(guild, message))

    async def _reply(self, guild: discord.Guild, message: discord.Message) -> None:
        # A reply needs Read Message History, for which the invite does not ask.
        channel = guild.get_channel_or_thread(message.channel.id)
        may_reply = channel and channel.permissions_for(guild.me).read_message_history
        send = partial(
            self._api.send,
            message.channel.id,
            partial(self._door, guild),
            ("mention", message.id),
            reply_to=message.id if may_reply else None,
        )
        if error := await attempt_request(send):
            log.warning("A mention in server %d got no reply (%s)", guild.id, describe(error))

    def _door(self, guild: discord.Guild) -> Outgoing:
        language = language_of(guild.preferred_locale.value)
        return Outgoing(front_door(self._renderers.get(guild.id, language).tr))


def _place_for_hello(guild: discord.Guild) -> discord.TextChannel | None:
    """The server's channel for welcomes, or else the first in which everybody may write.

    Failing both, it is the first of any in which the bot may post.
    """

    def rank(channel: discord.TextChannel) -> tuple[bool, bool]:
        is_open = channel.permissions_for(guild.default_role).send_messages
        return channel != guild.system_channel, not is_open

    allowed = (each for each in guild.text_channels if permissions.seems_allowed(guild, each.id))
    return min(allowed, key=rank, default=None)
