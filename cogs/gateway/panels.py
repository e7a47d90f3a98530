"""The events that can change what a club's panel shows."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.services.club.seasons import SeasonService
from bot.services.guilds import GuildService
from bot.services.nights.service import NightService
from bot.services.tables.damage import DamageService
from bot.services.tables.live_tables import LiveTables
from cogs.delivery.club.panels import Panels


@dataclass(eq=False)
class PanelEvents(commands.Cog):
    """Tells the panels of each server in which something has happened."""

    _panels: Panels
    _guilds: GuildService
    _live: LiveTables
    _damage: DamageService
    _nights: NightService
    _seasons: SeasonService

    def __post_init__(self) -> None:
        note_change = self._panels.note_change
        self._guilds.settings_changed.add(note_change)
        self._seasons.changed.add(note_change)  # Also for a daily, a bar and an erasure.
        self._live.changed.add(self._table_changed)
        self._damage.set_aside.add(self._table_set_aside)
        self._nights.changed.add(self._night_changed)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_permissions_change(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        """A channel may have been hidden, or the bot been allowed to pin."""
        self._panels.note_change(changed.guild.id)

    def _table_changed(self, table_id: int) -> None:
        if snapshot := self._live.get(table_id):
            self._panels.note_change(snapshot.table.guild_id)

    def _table_set_aside(self, _: int) -> None:
        """Its server is no longer known here, but this is rare enough to look at every panel."""
        for guild in self._guilds:
            self._panels.note_change(guild.id)

    def _night_changed(self, night_id: int) -> None:
        if night := self._nights.get(night_id):
            self._panels.note_change(night.guild_id)
