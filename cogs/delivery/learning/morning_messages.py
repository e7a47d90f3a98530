"""The morning message about yesterday's daily, for the servers that ask for it."""

import logging
from dataclasses import dataclass
from functools import partial

from bot.domain.guilds import Guild
from bot.domain.learning.dailies import MORNING_HOUR
from bot.errors import StorageError
from bot.i18n.localizer import ENGLISH
from bot.runtime.background import Background
from bot.runtime.clock import now
from bot.runtime.days import day_at, moment_of
from bot.services.guilds import GuildService
from bot.services.learning.dailies import DailyService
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
    _background: Background
    _posting: bool = False

    def look_again(self) -> None:
        """Post any messages that are due, and keep checking while a server wants them."""
        self._background.schedule("morning", 0, self._post_all)

    async def _post_all(self) -> None:
        wanting = [g for g in self._guilds if g.settings.daily_channel]
        if wanting:
            self._background.schedule("morning", _LOOK_EVERY_SECONDS, self._post_all)
        if self._posting or not wanting:
            return
        self._posting = True
        try:
            posted = await self._dailies.days_posted()
            for guild in (each for each in wanting if each.removed_at is None):
                today = day_at(now(), zone := guild.settings.time_zone)
                if (
                    now() >= moment_of(today, zone, MORNING_HOUR)
                    and posted.get(guild.id, 0) < today
                ):
                    await self._post(guild, today)
        except StorageError as error:
            log.warning("The morning's messages are held up: %s", error)
        finally:
            self._posting = False

    async def _post(self, guild: Guild, today: int) -> None:
        """Post one server's message. After a temporary failure, the next check tries again."""
        best = await self._dailies.best_of(guild.id, today - 1)
        news = partial(Outgoing, morning(self._renderers.get(guild.id, ENGLISH).tr, best))
        try:
            await self._api.send(guild.settings.daily_channel or 0, news, ("morning", today))
        except FAILURES as error:
            log.warning("Server %d got no morning message (%s)", guild.id, describe(error))
            if failure_kind(error) is Failure.PASSING:
                return
        await self._dailies.note_posted(guild.id, today)
