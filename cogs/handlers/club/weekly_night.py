"""**Weekly night** on the settings' page. Wrap each handler in `managers_only`."""

from dataclasses import dataclass

import discord

from bot.domain.nights.times import WEEKDAYS, When
from bot.errors import Refused
from bot.services.guilds import GuildService
from bot.services.nights.service import NightService
from cogs import permissions
from cogs.delivery.responder import Responder
from cogs.handlers.club.settings import SettingsHandlers
from cogs.handlers.nights.calling import NightCalls
from cogs.screens.club.weekly_form import NO_DAY, weekly_form
from cogs.screens.forms import filled_in
from engine.games.registry import GAMES


@dataclass(frozen=True)
class WeeklyNightHandlers:
    """Sets, changes or stops the weekly night by a form."""

    _guilds: GuildService
    _nights: NightService
    _calls: NightCalls
    _settings: SettingsHandlers

    async def open_form(self, reply: Responder) -> None:
        chosen = self._guilds.settings(reply.guild_id)
        night = self._nights.weekly_in(reply.guild_id)
        likely = night.channel_id if night else None, chosen.club_channel, reply.channel_id
        channel_id = next((each for each in likely if each and _can_be_picked(reply, each)), None)
        game = night.options.rules.game if night else chosen.game_for(reply.locale)
        await reply.ask(weekly_form(reply.tr, chosen, night, channel_id, game))

    async def save_form(self, reply: Responder) -> None:
        fields = filled_in(reply.interaction.data or {})
        day, game, channel = (fields.get(name, "") for name in ("day", "game", "channel"))
        if day == NO_DAY:
            await self._calls.ask_to_stop_weekly(reply)
            return
        if day not in WEEKDAYS or game not in GAMES or not channel.isdecimal():
            raise Refused("unknown-button")
        when = When(day=day, time=fields.get("time", ""), weekly=True)
        await self._calls.set_weekly_in(reply, int(channel), game, when)
        await self._settings.show_club(reply)


def _can_be_picked(reply: Responder, channel_id: int) -> bool:
    guild = reply.interaction.guild
    is_for_text = guild and isinstance(guild.get_channel(channel_id), discord.TextChannel)
    return bool(is_for_text) and permissions.sees(reply.interaction, channel_id)
