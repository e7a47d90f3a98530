"""Events that concern `/rams-admin check`: Discord's notice of its thread, and the bot's stop."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from cogs.handlers.check.handlers import CheckHandlers


@dataclass(eq=False)
class CheckEvents(commands.Cog):
    """Passes thread notices to the running checks, and stops those when the bot stops."""

    _checks: CheckHandlers

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        is_notice = message.type is discord.MessageType.thread_created
        if is_notice and message.guild and message.author == message.guild.me:
            # The content of such a notice is the thread's name.
            self._checks.note_thread_notice(
                message.guild.id, message.channel.id, message.id, message.content
            )

    async def cog_unload(self) -> None:
        await self._checks.shut_down()
