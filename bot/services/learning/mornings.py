"""Deciding each day which servers get the morning message about the daily."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.domain.guilds import Guild
from bot.domain.items import club_of
from bot.domain.learning.dailies import MORNING_HOUR
from bot.domain.notices import Notice
from bot.runtime.days import day_at, moment_of
from bot.services.guilds import GuildService
from bot.services.learning.dailies import DailyService
from bot.services.notices import NoticeService
from bot.services.scheduler import Scheduler
from bot.storage import notices
from bot.storage.database import Database
from bot.storage.transaction import Transaction

MORNING = "morning"  # The name of the notice, whose occasion is its day.
_LOOK_EVERY_SECONDS = 600


@dataclass
class MorningService:
    """Owes each club channel one message a day, which lapses at midnight.

    A message with no result to tell is posted only once: as a server's first, or after one that had
    a result. So the messages pause while nobody plays.
    """

    _database: Database
    _guilds: GuildService
    _dailies: DailyService
    _notices: NoticeService
    _scheduler: Scheduler
    _now: Callable[[], float]

    def __post_init__(self) -> None:
        self._day_decided: dict[int, int] = {}  # By server.
        self._guilds.settings_changed.add(lambda _: self.look_again())

    def look_again(self) -> None:
        """Owe any messages that are due, and keep looking while a server wants them."""
        self._scheduler.run_after(MORNING, 0, self._look)

    async def _look(self) -> None:
        wanting = [guild for guild in self._guilds if guild.settings.club_channel]
        if wanting:
            self._scheduler.run_after(MORNING, _LOOK_EVERY_SECONDS, self._look)
        for guild in wanting:
            zone = guild.settings.time_zone
            today = day_at(self._now(), zone)
            is_time = self._now() >= moment_of(today, zone, MORNING_HOUR)
            if is_time and self._day_decided.get(guild.id) != today and guild.removed_at is None:
                if not await self._dailies.are_scored_from(today - 1):
                    continue
                if await self._has_news(guild.id, today):
                    owe = partial(self._owe, guild, today)
                    await self._database.transaction(guild.id, owe, gives_way=True)
                self._day_decided[guild.id] = today

    async def _has_news(self, guild_id: int, today: int) -> bool:
        for day in today - 1, today - 2:
            if await self._dailies.best_of(guild_id, day):
                return True
        return not await notices.any_named(self._database, club_of(guild_id), MORNING)

    async def _owe(self, guild: Guild, today: int, tx: Transaction) -> None:
        midnight = moment_of(today + 1, guild.settings.time_zone)
        channel_id = guild.settings.club_channel or 0
        await self._notices.owe(tx, Notice(club_of(guild.id), MORNING, channel_id, midnight, today))
