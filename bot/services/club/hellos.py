"""The hello that a server gets when the bot joins it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.domain.items import club_of
from bot.domain.notices import Notice
from bot.domain.tables.clock import DAY, HOUR
from bot.errors import Refused
from bot.services.guilds import GuildService
from bot.services.notices import NoticeService
from bot.services.scheduler import Scheduler
from bot.storage.database import Database
from bot.storage.transaction import Transaction

HELLO = "hello"  # The name of the notice, whose occasion is the time of joining.


@dataclass(frozen=True)
class HelloService:
    """Owes a server one hello for each time that it adds the bot."""

    _database: Database
    _guilds: GuildService
    _notices: NoticeService
    _scheduler: Scheduler
    _now: Callable[[], float]

    async def greet(self, guild_id: int, channel_id: int, joined_at: float) -> None:
        """Owe the hello, unless the bot joined long ago.

        A server that comes back from an outage can look like a new one, but for that time.
        """
        if self._now() - joined_at > HOUR:
            return
        hello = Notice(club_of(guild_id), HELLO, channel_id, self._now() + DAY, int(joined_at))

        async def owe(tx: Transaction) -> None:
            await self._guilds.ensure(tx, guild_id)
            await self._notices.owe(tx, hello)

        async def store() -> None:
            with suppress(Refused):  # Its old records are being purged just now.
                await self._database.transaction(guild_id, owe)

        await self._scheduler.run_now((HELLO, guild_id), store)
