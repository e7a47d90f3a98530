"""`/rams`: for everybody."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.domain.nights.state import LATEST_START_MINUTES, MOST_DEALS, MOST_ROUNDS
from bot.domain.nights.times import When
from bot.domain.tables.options import LIVE_CLOCKS, MAX_DEALS, MAX_STAKE
from cogs.commands.translation import group_named, subcommand
from cogs.delivery.responder import person_of
from cogs.dispatch import InteractionDispatcher
from cogs.handlers.club.front_door import show_front_door
from cogs.handlers.container import Handlers
from engine.ai.advice import Level

_MOST_SEASONS = 100_000
_LONGEST_TIME = 20


def rams_commands(dispatcher: InteractionDispatcher, handlers: Handlers) -> app_commands.Group:
    """Build the command group. Each subcommand passes its options to a handler."""
    group = group_named("rams", in_dms=True)
    _add_games(group, dispatcher, handlers)
    _add_the_rest(group, dispatcher, handlers)
    return group


def _add_games(
    group: app_commands.Group, dispatcher: InteractionDispatcher, handlers: Handlers
) -> None:
    """Add the subcommands that begin or return to a game."""

    @subcommand(group)
    async def new(
        interaction: discord.Interaction,
        game: str | None = None,
        markers: bool | None = None,
        deals: Range[int, 1, MAX_DEALS] | None = None,
        clock: int | None = None,
        stake: Range[int, 0, MAX_STAKE] | None = None,
        thread: bool | None = None,
    ) -> None:
        terms = game, markers, deals, clock, stake
        dispatcher.dispatch(interaction, handlers.opening.new_table, thread, *terms)

    @subcommand(group)
    async def table(interaction: discord.Interaction) -> None:
        dispatcher.dispatch(interaction, handlers.opening.bring_table)

    @subcommand(group)
    async def practice(
        interaction: discord.Interaction,
        game: str | None = None,
        level: str | None = None,
        players: Range[int, 2, 6] | None = None,
    ) -> None:
        terms = game, Level(level) if level else None, players
        dispatcher.dispatch(interaction, handlers.private.practice, *terms, in_dms=True)

    @subcommand(group)
    async def daily(interaction: discord.Interaction, game: str | None = None) -> None:
        dispatcher.dispatch(interaction, handlers.daily.open, game)

    @subcommand(group, clock=LIVE_CLOCKS)
    async def night(
        interaction: discord.Interaction,
        day: str | None = None,
        time: Range[str, 1, _LONGEST_TIME] | None = None,
        weekly: bool | None = None,
        game: str | None = None,
        rounds: Range[int, 1, MOST_ROUNDS] | None = None,
        deals: Range[int, 1, MOST_DEALS] | None = None,
        starts_in: Range[int, 1, LATEST_START_MINUTES] | None = None,
        clock: int | None = None,
    ) -> None:
        terms = game, rounds, deals, clock, When(starts_in, day, time, weekly)
        dispatcher.dispatch(interaction, handlers.nights.calls.call, *terms)


def _add_the_rest(
    group: app_commands.Group, dispatcher: InteractionDispatcher, handlers: Handlers
) -> None:
    """Add the subcommands that look something up, and erasure."""

    @subcommand(group)
    async def balance(
        interaction: discord.Interaction,
        member: discord.User | None = None,
        season: Range[int, 1, _MOST_SEASONS] | None = None,
    ) -> None:
        person = person_of(member) if member else None
        dispatcher.dispatch(interaction, handlers.leaderboard.open, person, season, public=True)

    @subcommand(group)
    async def profile(interaction: discord.Interaction, member: discord.User | None = None) -> None:
        if member is None or member.id == interaction.user.id:
            dispatcher.dispatch(interaction, handlers.profile.own)
        else:
            person = person_of(member)
            dispatcher.dispatch(interaction, handlers.profile.public, person, public=True)

    @subcommand(group)
    async def help(interaction: discord.Interaction) -> None:  # noqa: A001
        dispatcher.dispatch(interaction, show_front_door, in_dms=True)

    @subcommand(group)
    async def forget_me(interaction: discord.Interaction) -> None:
        dispatcher.dispatch(
            interaction, handlers.privacy.offer_to_forget, in_dms=True, for_barred=True
        )
