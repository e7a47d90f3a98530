"""The wording of the morning message about yesterday's daily."""

from dataclasses import dataclass

from bot.domain.notices import Notice
from bot.i18n.localizer import ENGLISH
from bot.services.guilds import GuildService
from bot.services.learning.dailies import DailyService
from cogs.delivery.api import Outgoing
from cogs.delivery.renderers import Renderers
from cogs.screens.learning.daily import morning


@dataclass(frozen=True)
class MorningMessages:
    """Words the notices that `MorningService` owes."""

    _renderers: Renderers
    _guilds: GuildService
    _dailies: DailyService

    async def word(self, notice: Notice) -> Outgoing | None:
        guild_id, today = notice.item.guild_id, notice.occasion
        if self._guilds.settings(guild_id).club_channel != notice.channel_id:
            return None
        best = await self._dailies.best_of(guild_id, today - 1)
        return Outgoing(morning(self._renderers.get(guild_id, ENGLISH).tr, best))
