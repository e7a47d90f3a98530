"""The extension that `bot` loads: it builds the desk and hangs the cogs on it."""

import logging

import discord

from bot.app import RamsBot
from cogs.commands import registration
from cogs.commands.admin import AdminCommands
from cogs.commands.rams import RamsCommands
from cogs.desk import Desk
from cogs.permissions import NEEDED
from cogs.presence import Presence
from cogs.taps import Taps

log = logging.getLogger(__name__)


async def setup(bot: RamsBot) -> None:
    desk = Desk(bot)
    await bot.add_cog(Taps(desk))
    await bot.add_cog(Presence(desk))
    await registration.register(desk, RamsCommands(desk), AdminCommands(desk))
    if bot.settings.card_pictures:
        bot.background.spawn(desk.pictures.upload())
    invite = discord.utils.oauth_url(bot.application_id or 0, permissions=NEEDED)
    log.info("Invite the bot to a server: %s", invite)
