"""`/rams-admin`: for those with Manage Server."""

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread, Choice, Range

from bot.markers import MAX_NOTE_LENGTH, TOP_UP_TO
from bot.words import LANGUAGES, Words
from cogs.commands.wording import (
    CLOCK_CHOICES,
    GAME_CHOICES,
    described,
    in_servers_only,
    named,
    phrase,
)
from cogs.delivery.reply import person_of
from cogs.desk import Desk, Handler
from cogs.handlers import admin

_MOST_MARKERS = 1_000_000
_AUTOMATIC = "auto"
_LANGUAGE_CHOICES = [
    Choice(name=phrase("language-auto"), value=_AUTOMATIC),
    *(Choice(name=Words(language)("language-name"), value=language) for language in LANGUAGES),
]


class AdminCommands(app_commands.Group):
    def __init__(self, desk: Desk) -> None:
        manage_server = discord.Permissions(manage_guild=True)
        super().__init__(
            **named("rams-admin"), **in_servers_only(), default_permissions=manage_server
        )
        self._desk = desk

    def _attend(self, interaction: discord.Interaction, handler: Handler, *given: object) -> None:
        self._desk.attend(interaction, admin.admin_only(handler), *given)

    @app_commands.command(**named("settings"))
    @app_commands.describe(**described("settings", "language", "starting_balance", "game", "clock"))
    @app_commands.choices(language=_LANGUAGE_CHOICES, game=GAME_CHOICES, clock=CLOCK_CHOICES)
    async def settings(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        starting_balance: Range[int, TOP_UP_TO, _MOST_MARKERS] | None = None,
        game: str | None = None,
        clock: int | None = None,
    ) -> None:
        given = {"starting_balance": starting_balance, "game": game, "clock": clock}
        changes: dict[str, object] = {name: value for name, value in given.items() if value}
        if language:
            changes["language"] = None if language == _AUTOMATIC else language
        self._attend(interaction, admin.settings, changes)

    @app_commands.command(**named("grant"))
    @app_commands.describe(**described("grant", "member", "amount", "reason"))
    async def grant(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        amount: Range[int, -_MOST_MARKERS, _MOST_MARKERS],
        reason: Range[str, 1, MAX_NOTE_LENGTH],
    ) -> None:
        self._attend(interaction, admin.grant, person_of(member), member.bot, amount, reason)

    @app_commands.command(**named("end"))
    @app_commands.describe(**described("end", "channel"))
    async def end(
        self,
        interaction: discord.Interaction,
        channel: AppCommandChannel | AppCommandThread | None = None,
    ) -> None:
        self._attend(interaction, admin.end, channel.id if channel else None)

    @app_commands.command(**named("season"))
    async def season(self, interaction: discord.Interaction) -> None:
        self._attend(interaction, admin.offer_season)
