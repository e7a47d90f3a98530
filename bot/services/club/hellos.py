"""The hello that a server gets when the bot joins it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from bot.domain.items import club_of
from bot.domain.notices import Notice
from bot.domain.tables.clock import DAY, HOUR
from bot.errors import Refused
from bot.services.guilds import GuildService
from bot.services.notices import NoticeService
from bot.services.scheduler import Scheduler
from bot.storage import metadata
from bot.storage.database import Database
from bot.storage.transaction import Transaction

HELLO = "hello"  # The name of the notice, whose occasion is the time of joining.
_MISSED_HELLO_KEEPS_SECONDS = 7 * DAY


@dataclass
class HelloService:
    """Owes a server one hello for each time that it adds the bot."""

    _database: Database
    _guilds: GuildService
    _notices: NoticeService
    _scheduler: Scheduler
    _now: Callable[[], float]
    _offline_since: float = inf  # When an earlier run was last connected, if that is known.

    async def load(self, *, database_is_new: bool) -> None:
        alive_at = await metadata.read(self._database, metadata.ALIVE_AT)
        if database_is_new:
            self._offline_since = 0
        elif isinstance(alive_at, int | float):
            self._offline_since = alive_at

    def is_recent(self, joined_at: float) -> bool:
        """Whether the bot has just joined. A server back from an outage can look new otherwise."""
        return self._now() - joined_at <= HOUR

    def may_be_missed(self, joined_at: float) -> bool:
        """Whether the bot joined lately, and too late for an earlier run to have heard of it."""
        return joined_at > max(self._offline_since, self._now() - _MISSED_HELLO_KEEPS_SECONDS)

    async def greet(self, guild_id: int, channel_id: int, joined_at: float) -> None:
        """Owe the hello, unless it has been owed for this joining already."""
        hello = Notice(club_of(guild_id), HELLO, channel_id, self._now() + DAY, int(joined_at))

        async def owe(tx: Transaction) -> None:
            await self._guilds.ensure(tx, guild_id)
            await self._notices.owe(tx, hello)

        async def store() -> None:
            with suppress(Refused):  # Its old records are being purged just now.
                await self._database.transaction(guild_id, owe)

        await self._scheduler.run_now((HELLO, guild_id), store)
