"""The wording of the notices about a season."""

from dataclasses import dataclass
from functools import partial

from bot.domain.notices import Notice
from bot.i18n.localizer import ENGLISH
from bot.services.club.champion_role import ChampionRoleService
from bot.services.club.seasons import SeasonService
from cogs.delivery.api import Outgoing
from cogs.delivery.renderers import Renderers
from cogs.delivery.uploads import Uploads
from cogs.screens.club import season_end


@dataclass(frozen=True)
class SeasonNews:
    """Words a season's end, and the warning that the champion's role is held up."""

    _renderers: Renderers
    _seasons: SeasonService
    _roles: ChampionRoleService

    async def word_end(self, notice: Notice) -> Outgoing | None:
        """Nothing is said if the champion has since been erased or taken off the lists."""
        guild_id, number = notice.item.guild_id, notice.occasion
        ended = await self._seasons.table(guild_id, number)
        if not ended.standings or ended.standings[0].account != ended.season.champion:
            return None
        tr = self._renderers.get(guild_id, ENGLISH).tr
        # The server claims the painter as a member would, so that the tables' pictures go first.
        picture = season_end.picture_of(tr, ended)
        uploads = await Uploads.of(self._renderers.painter, guild_id, [picture])
        running = await self._seasons.find(guild_id)
        return uploads.message(partial(season_end.announcement, tr, ended, running))

    async def word_role_warning(self, notice: Notice) -> Outgoing | None:
        guild_id = notice.item.guild_id
        reason = (await self._roles.handover(guild_id)).warned_of
        tr = self._renderers.get(guild_id, ENGLISH).tr
        return Outgoing(season_end.role_warning(tr, reason)) if reason else None
