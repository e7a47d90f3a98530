"""Gathering what a server's panel shows."""

from dataclasses import dataclass

import discord

from bot.domain.club.panels import Panel
from bot.i18n.localizer import ENGLISH
from bot.runtime.clock import now
from bot.runtime.days import day_at
from bot.services.club.seasons import SeasonService
from bot.services.guilds import GuildService
from bot.services.learning.dailies import DailyService
from bot.services.nights.service import NightService
from bot.services.tables.live_tables import LiveTables
from cogs.delivery.club.sight import is_public
from cogs.delivery.renderers import Renderers
from cogs.screens.club.panel import ClubView, club_panel
from cogs.screens.components import Screen


@dataclass(frozen=True)
class PanelContents:
    """Reads the club's state, and leaves out what is in a channel that not everybody can see."""

    _client: discord.Client
    _renderers: Renderers
    _guilds: GuildService
    _live: LiveTables
    _nights: NightService
    _dailies: DailyService
    _seasons: SeasonService

    async def screen(self, panel: Panel) -> Screen:
        guild_id = panel.guild_id

        def may_show(channel_id: int) -> bool:
            return is_public(self._client, channel_id, shown_in=panel.channel_id)

        today = day_at(now(), self._guilds.settings(guild_id).time_zone)
        finished = sum(each.finishers for each in await self._dailies.best_of(guild_id, today))
        season = await self._seasons.table(guild_id)
        tables = [
            table
            for table in (each.table for each in self._live.open_in_guild(guild_id))
            if not (table.night or table.is_over) and may_show(table.channel_id)
        ]
        view = ClubView(tables, finished, self._nights.next_in(guild_id, may_show), season)
        return club_panel(self._renderers.get(guild_id, ENGLISH).tr, view)
