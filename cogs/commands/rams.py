"""`/rams`: for everybody."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.tables.table import MAX_DEALS, MAX_STAKE
from cogs.commands.wording import CLOCK_CHOICES, GAME_CHOICES, described, in_servers_only, named
from cogs.delivery.reply import person_of
from cogs.desk import Desk
from cogs.handlers import opening, records, replay

_MOST_SEASONS = 100_000


class RamsCommands(app_commands.Group):
    def __init__(self, desk: Desk) -> None:
        super().__init__(**named("rams"), **in_servers_only())
        self._desk = desk

    @app_commands.command(**named("new"))
    @app_commands.describe(**described("new", "game", "practice", "deals", "clock", "stake"))
    @app_commands.choices(game=GAME_CHOICES, clock=CLOCK_CHOICES)
    async def new(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        practice: bool = False,
        deals: Range[int, 1, MAX_DEALS] | None = None,
        clock: int | None = None,
        stake: Range[int, 0, MAX_STAKE] | None = None,
    ) -> None:
        self._desk.attend(interaction, opening.new_table, game, practice, deals, clock, stake)

    @app_commands.command(**named("table"))
    async def table(self, interaction: discord.Interaction) -> None:
        self._desk.attend(interaction, opening.bring_table)

    @app_commands.command(**named("balance"))
    @app_commands.describe(**described("balance", "member", "season"))
    async def balance(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        season: Range[int, 1, _MOST_SEASONS] | None = None,
    ) -> None:
        person = person_of(member) if member else None
        self._desk.attend(interaction, records.balance, person, season, public=True)

    @app_commands.command(**named("history"))
    async def history(self, interaction: discord.Interaction) -> None:
        self._desk.attend(interaction, records.history)

    @app_commands.command(**named("stats"))
    @app_commands.describe(**described("stats", "member"))
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        person = person_of(member) if member else None
        self._desk.attend(interaction, records.stats, person, public=True)

    @app_commands.command(**named("replay"))
    async def replay(self, interaction: discord.Interaction) -> None:
        self._desk.attend(interaction, replay.show)

    @app_commands.command(**named("rules"))
    @app_commands.describe(**described("rules", "game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        self._desk.attend(interaction, records.rules, game)

    @app_commands.command(**named("forget-me"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        self._desk.attend(interaction, records.offer_to_forget)
