"""Events that may let the champion's role pass on, or give it a power."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from cogs.delivery.club.champion_role import ChampionRoles

_PartOfGuild = discord.abc.GuildChannel | discord.Role | discord.Member


@dataclass(eq=False)
class RoleEvents(commands.Cog):
    """Has the champion's role looked at, whenever a server's permissions may have changed."""

    _roles: ChampionRoles

    @commands.Cog.listener("on_guild_channel_create")
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_guild_role_delete")
    @commands.Cog.listener("on_member_update")
    async def on_change(self, changed: _PartOfGuild, _after: object = None) -> None:
        self._roles.ask_again(changed.guild.id)
