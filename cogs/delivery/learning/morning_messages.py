"""The morning message about yesterday's daily, for the servers that ask for it."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial

from bot.domain.guilds import Guild
from bot.domain.learning.dailies import MORNING_HOUR
from bot.i18n.localizer import ENGLISH
from bot.runtime.clock import now
from bot.runtime.days import day_at, moment_of
from bot.services.guilds import GuildService
from bot.services.learning.dailies import DailyService
from bot.services.scheduler import Scheduler
from cogs.delivery.api import Api, Outgoing
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.renderers import Renderers
from cogs.screens.learning.daily import morning

_LOOK_EVERY_SECONDS = 600

log = logging.getLogger(__name__)


@dataclass
class MorningMessages:
    """Posts one message a day in each server's daily channel.

    If the bot was down in the morning, the message is posted later that day, but not on the next.
    """

    _api: Api
    _renderers: Renderers
    _guilds: GuildService
    _dailies: DailyService
    _scheduler: Scheduler

    def __post_init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        # The day of each server's last message, which a full disk may keep from being stored.
        self._last_day: dict[int, int] = {}

    def look_again(self) -> None:
        """Post any messages that are due, and keep checking while a server wants them."""
        self._scheduler.run_after("morning", 0, self._post_all)

    async def _post_all(self) -> None:
        wanting = [guild for guild in self._guilds if guild.settings.club_channel]
        if not wanting:
            return
        self._scheduler.run_after("morning", _LOOK_EVERY_SECONDS, self._post_all)
        async with self._one_at_a_time:
            stored = await self._dailies.days_posted()
            for guild in wanting:
                zone = guild.settings.time_zone
                today = day_at(now(), zone)
                is_time = now() >= moment_of(today, zone, MORNING_HOUR)
                is_stored = stored.get(guild.id, 0) >= today
                is_posted = is_stored or self._last_day.get(guild.id) == today
                if is_time and not is_posted and guild.removed_at is None:
                    await self._post(guild, today)

    async def _post(self, guild: Guild, today: int) -> None:
        """Post one server's message. After a temporary failure, the next check tries again."""
        best = await self._dailies.best_of(guild.id, today - 1)
        news = partial(Outgoing, morning(self._renderers.get(guild.id, ENGLISH).tr, best))
        try:
            await self._api.send(guild.settings.club_channel or 0, news, ("morning", today))
        except FAILURES as error:
            log.warning("Server %d got no morning message (%s)", guild.id, describe(error))
            if failure_kind(error) is Failure.PASSING:
                return
        self._last_day[guild.id] = today
        note = partial(self._dailies.note_posted, guild.id, today)
        await self._scheduler.run_now(("morning posted", guild.id), note)
