"""The Discord client, and `create_bot`, which builds it for the command line and for tests."""

import asyncio
import logging
from random import Random, SystemRandom

import discord
from discord.ext import commands

from bot.domain.tables import pauses
from bot.runtime import discord_internals
from bot.runtime.clock import now
from bot.runtime.login import reaching_discord, seconds_to_hold_back
from bot.services.container import Services
from bot.services.operating import startup
from bot.settings import Settings, load_settings

log = logging.getLogger(__name__)


class RamsBot(commands.AutoShardedBot):
    """The Discord client, which owns the services."""

    def __init__(self, settings: Settings, random: Random) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,  # Until `connect` asks Discord.
        )
        discord_internals.parse_less(self)
        self.settings = settings
        self.services = Services(settings, random, now)
        self._opening: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    async def login(self, token: str) -> None:
        """Log in to Discord, open the database and load the cogs.

        The database is inspected first, but written to only after the login has succeeded, so that
        a refused start changes nothing.
        """
        found = await asyncio.to_thread(startup.inspect_database, self.settings)
        discord_internals.use_api(self.settings.discord_api_url)
        async with reaching_discord(self.settings):
            await super().login(token)
            application_id = self.application_id or 0
            guild_ids = (guild.id async for guild in self.fetch_guilds(limit=None))
            is_move = await startup.is_another_bots(found, application_id, guild_ids)
        if is_move:
            startup.check_move_is_meant(self.settings, found, application_id)
        claim = startup.Ownership(application_id, is_move)
        self._opening = asyncio.create_task(self.services.open(found, claim))
        # If this were cancelled, a half-opened connection's thread would keep the process alive.
        await asyncio.shield(self._opening)
        await self.load_extension("cogs.extension")
        self.services.judging.start()
        self.services.dailies.start()
        self.services.backups.start(database_is_new=found.is_new)

    async def connect(self, *, reconnect: bool = True) -> None:
        """Connect to the gateway, after a wait if the day's logins are running out."""
        async with reaching_discord(self.settings):
            self.shard_count, logins = await discord_internals.pin_gateway(self)
            wait = seconds_to_hold_back(logins, self.shard_count)
        if wait:
            log.warning("Only %d logins are left today; waiting %.0f s", logins["remaining"], wait)
            await asyncio.sleep(wait)
        self.services.heartbeat.has_gateway = True
        await super().connect(reconnect=reconnect)

    async def on_message(self, message: discord.Message, /) -> None:
        """Ignore messages, since the bot has no text commands."""

    async def close(self) -> None:
        """Finish the moves and redraws in progress, then shut down. Safe to call twice."""
        self._closing = self._closing or asyncio.create_task(self._close())
        await asyncio.shield(self._closing)

    async def _close(self) -> None:
        if self._opening:
            await asyncio.gather(self._opening, return_exceptions=True)
        await self.services.close(self._is_fully_up)
        if isinstance(self.loop, asyncio.AbstractEventLoop):  # Else it was never started.
            await super().close()
            discord_internals.use_api(None)

    def _is_fully_up(self) -> bool:
        """Whether every shard is connected, and no table is still halted by an outage."""
        return (
            self.is_ready()
            and not any(shard.is_closed() for shard in self.shards.values())
            and not any(pauses.halted(snapshot.table) for snapshot in self.services.live)
        )


def create_bot(settings: Settings | None = None, *, random: Random | None = None) -> RamsBot:
    """A bot that is not yet connected, by default configured from the environment and `.env`.

    `random` shuffles the cards. It is the operating system's, unless a test seeds one.
    """
    return RamsBot(settings or load_settings(), random or SystemRandom())
