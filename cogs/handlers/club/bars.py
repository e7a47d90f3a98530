"""`/rams-admin bar`."""

from dataclasses import dataclass

import discord

from bot.domain.club.bars import may_decide_on
from bot.errors import Refused
from bot.services.club.bars import BarService
from bot.services.guilds import GuildService
from cogs import permissions
from cogs.delivery.responder import Responder
from cogs.screens.user_text import escaped


@dataclass(frozen=True)
class BarHandlers:
    """Bars a member from the server's games, or lifts their bar."""

    _bars: BarService
    _guilds: GuildService

    async def bar(
        self, reply: Responder, member: discord.User | discord.Member, undo: bool
    ) -> None:
        if member.bot:
            raise Refused("bar-bot")
        if member.id == reply.person.user_id and not undo:
            raise Refused("bar-self")
        settings = self._guilds.settings(reply.guild_id)
        deciding = permissions.authority(reply.interaction, settings)
        if not may_decide_on(deciding, permissions.authority_of(member, settings)):
            raise Refused("bar-needs-admin")
        change = self._bars.lift if undo else self._bars.bar
        await change(reply.guild_id, member.id)
        name = escaped(member.display_name)
        await reply.tell(reply.tr("bar-lifted" if undo else "now-barred", name=name))
