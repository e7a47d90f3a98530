"""`/rams`: for everybody."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.domain.table import MAX_DEALS, MAX_STAKE
from cogs.commands.translation import group_named, subcommand
from cogs.delivery.responder import person_of
from cogs.dispatch import InteractionDispatcher
from cogs.handlers.daily import DailyHandlers
from cogs.handlers.opening import OpeningHandlers
from cogs.handlers.preferences import PreferenceHandlers
from cogs.handlers.privacy import PrivacyHandlers
from cogs.handlers.private_games import PrivateGameHandlers
from cogs.handlers.reports import ReportHandlers
from engine.ai.advice import Level

_MOST_SEASONS = 100_000


def rams_commands(
    dispatcher: InteractionDispatcher,
    opening: OpeningHandlers,
    reports: ReportHandlers,
    privacy: PrivacyHandlers,
    own: PreferenceHandlers,
    private: PrivateGameHandlers,
    dailies: DailyHandlers,
) -> app_commands.Group:
    group = group_named("rams", in_dms=True)

    @subcommand(group)
    async def new(
        interaction: discord.Interaction,
        game: str | None = None,
        practice: bool = False,
        deals: Range[int, 1, MAX_DEALS] | None = None,
        clock: int | None = None,
        stake: Range[int, 0, MAX_STAKE] | None = None,
        thread: bool | None = None,
    ) -> None:
        terms = game, practice, deals, clock, stake
        dispatcher.dispatch(interaction, opening.new_table, thread, *terms)

    @subcommand(group)
    async def practice(
        interaction: discord.Interaction,
        game: str | None = None,
        level: str | None = None,
        players: Range[int, 2, 6] | None = None,
    ) -> None:
        terms = game, Level(level) if level else None, players
        dispatcher.dispatch(interaction, private.practice, *terms, in_dms=True)

    @subcommand(group)
    async def daily(interaction: discord.Interaction, game: str | None = None) -> None:
        dispatcher.dispatch(interaction, dailies.open, game)

    @subcommand(group)
    async def table(interaction: discord.Interaction) -> None:
        dispatcher.dispatch(interaction, opening.bring_table)

    _add_reports(group, dispatcher, reports)

    @subcommand(group)
    async def preferences(
        interaction: discord.Interaction, cards: str | None = None, ping: bool | None = None
    ) -> None:
        given = {"cards_in_words": cards == "words" if cards else None, "ping_at_once": ping}
        changes = {name: value for name, value in given.items() if value is not None}
        dispatcher.dispatch(interaction, own.show, changes)

    @subcommand(group)
    async def forget_me(interaction: discord.Interaction) -> None:
        dispatcher.dispatch(interaction, privacy.offer_to_forget, in_dms=True)

    return group


def _add_reports(
    group: app_commands.Group, dispatcher: InteractionDispatcher, reports: ReportHandlers
) -> None:
    @subcommand(group)
    async def balance(
        interaction: discord.Interaction,
        member: discord.User | None = None,
        season: Range[int, 1, _MOST_SEASONS] | None = None,
    ) -> None:
        person = person_of(member) if member else None
        dispatcher.dispatch(interaction, reports.balance, person, season, public=True)

    @subcommand(group)
    async def rating(
        interaction: discord.Interaction,
        member: discord.User | None = None,
        game: str | None = None,
    ) -> None:
        person = person_of(member) if member else None
        dispatcher.dispatch(interaction, reports.rating, game, person, public=True)

    @subcommand(group)
    async def history(interaction: discord.Interaction) -> None:
        dispatcher.dispatch(interaction, reports.history)

    @subcommand(group)
    async def stats(interaction: discord.Interaction, member: discord.User | None = None) -> None:
        person = person_of(member) if member else None
        dispatcher.dispatch(interaction, reports.stats, person, public=True)

    @subcommand(group)
    async def replay(interaction: discord.Interaction) -> None:
        dispatcher.dispatch(interaction, reports.replay)

    @subcommand(group)
    async def rules(interaction: discord.Interaction, game: str | None = None) -> None:
        dispatcher.dispatch(interaction, reports.rules, game, in_dms=True)
