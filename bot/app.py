"""The bot, put together. Whoever needs one, tests included, calls `create_bot`."""

import asyncio
import logging
from random import Random, SystemRandom

import discord
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from pydantic import ValidationError

from bot.background import Background
from bot.club import Club
from bot.login import gateway_address, reaching_discord, seconds_to_hold_back
from bot.settings import Settings, load_settings
from bot.storage.database import Database, StorageError
from bot.storage.schema import UnusableDatabase
from bot.storage.servers import Servers
from bot.tables.service import Tables
from bot.tables.timekeeper import Timekeeper
from bot.thinker.client import Thinker
from bot.upkeep import Upkeep

_SECONDS_TO_FINISH = 5

log = logging.getLogger(__name__)


def now() -> float:
    """Unix time by discord.py's clock, which a simulated Discord can wind on."""
    return discord.utils.utcnow().timestamp()


class RamsBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, random: Random) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,  # Until `connect` asks Discord.
        )
        self.settings = settings
        self.background = Background()
        self.database = Database(settings.database)
        self.servers = Servers(self.database)
        self.thinker = Thinker(settings.think_ms)
        self.tables = Tables(
            self.database, self.servers, now=now, random=random, pause=settings.pause
        )
        self.timekeeper = Timekeeper(self.tables, self.thinker, self.background, now)
        self.club = Club(self.database, self.servers, self.tables, now)
        self.upkeep = Upkeep(
            self.database,
            self.servers,
            self.club,
            self.background,
            now=now,
            keep_deals_days=settings.keep_deals_days,
        )
        self.on_the_wire = False
        """Connected by `connect`, and not attached to a simulated Discord."""
        self._opening: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    async def login(self, token: str) -> None:
        """The database comes first, so that a bad one is reported without troubling Discord."""
        self._opening = asyncio.create_task(self._open_database())
        await asyncio.shield(self._opening)  # A connection left half made would outlive us.
        if self.settings.discord_api_url:
            Route.BASE = self.settings.discord_api_url
        async with reaching_discord(self.settings):
            await super().login(token)
        await self.load_extension("cogs.extension")

    async def _open_database(self) -> None:
        await self.database.open()
        path = self.settings.database
        try:
            # Writing to a damaged file spreads the damage.
            if await self.database.rows("PRAGMA quick_check(1)") != [("ok",)]:
                raise UnusableDatabase(path, "it is damaged; see `rams audit`, or restore a backup")
            await self.servers.load()
            await self.tables.load()
        except StorageError as error:
            raise UnusableDatabase(path, error) from None
        except ValidationError:
            raise UnusableDatabase(path, "a server's settings cannot be read") from None

    async def connect(self, *, reconnect: bool = True) -> None:
        async with reaching_discord(self.settings):
            self.shard_count, gateway, logins = await self.http.get_bot_gateway()
            # discord.py falls back on this address after a failed resume, past any proxy.
            DiscordWebSocket.DEFAULT_GATEWAY = gateway_address(gateway)
            wait = seconds_to_hold_back(logins, self.shard_count)
        if wait:
            log.warning("Only %d logins are left today; waiting %.0f s", logins["remaining"], wait)
            await asyncio.sleep(wait)
        self.on_the_wire = True
        await super().connect(reconnect=reconnect)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands to look for."""

    async def close(self) -> None:
        """Finish the moves and redraws in hand, then let go of everything."""
        self._closing = self._closing or asyncio.create_task(self._close())
        await asyncio.shield(self._closing)

    async def _close(self) -> None:
        if self._opening:
            await asyncio.gather(self._opening, return_exceptions=True)
        await self.background.stop(_SECONDS_TO_FINISH)
        await self.upkeep.beat(self._is_fully_up)  # Downtime is reckoned from this moment.
        await self.thinker.close()
        await self.database.close()
        if isinstance(self.loop, asyncio.AbstractEventLoop):  # Else it was never started.
            await super().close()

    def _is_fully_up(self) -> bool:
        """Connected, and with no table that is still owed the time of an earlier outage."""
        return (
            self.on_the_wire
            and self.is_ready()
            and not any(shard.is_closed() for shard in self.shards.values())
            and not any(sitting.table.id in self.tables.suspended for sitting in self.tables)
        )


def create_bot(settings: Settings | None = None, *, random: Random | None = None) -> RamsBot:
    """A bot that is not yet connected, by default configured from the environment and `.env`.

    `random` shuffles the cards. It is the operating system's, unless a test seeds one.
    """
    return RamsBot(settings or load_settings(), random or SystemRandom())
