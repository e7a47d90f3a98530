"""`/rams-admin`: for admins and managers."""

from collections.abc import Mapping
from typing import ParamSpec

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, Transform

from bot.domain.guilds import MOST_SEASON_WEEKS
from bot.domain.markers import MAX_NOTE_LENGTH, MOST_MARKERS, TOP_UP_TO
from bot.runtime.clock import now
from bot.runtime.time_zones import zone_with_time, zones_like
from cogs import permissions
from cogs.commands.translation import AUTOMATIC, group_named, subcommand
from cogs.delivery.responder import person_of
from cogs.dispatch import Handler, InteractionDispatcher
from cogs.handlers.admin import managers_only
from cogs.handlers.container import Handlers
from cogs.screens.club.settings_forms import LONGEST_TIME_ZONE
from cogs.screens.forms import MESSAGE_CHANNEL_TYPES

P = ParamSpec("P")


_MOST_SUGGESTIONS = 25
_UNSETTING = ("language", AUTOMATIC), ("game", AUTOMATIC), ("season_weeks", 0)


class _PlaceForATable(app_commands.Transformer):
    """A channel option that offers only channels that hold messages, and yields the id."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType(number) for number in MESSAGE_CHANNEL_TYPES]

    async def transform(self, _: discord.Interaction, value: discord.abc.Snowflake, /) -> int:
        return value.id


async def _suggest_zones(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    zones = zones_like(typed, _MOST_SUGGESTIONS)
    return [Choice(name=zone_with_time(zone, now()), value=zone.key) for zone in zones]


def _changes(given: Mapping[str, object], clear: str | None) -> dict[str, object]:
    """The settings that the options change. None takes a setting away."""
    changes: dict[str, object] = {clear: None} if clear else {}
    for name, value in given.items():
        if value is not None:
            changes[name] = None if (name, value) in _UNSETTING else value
    return changes


def admin_commands(dispatcher: InteractionDispatcher, handlers: Handlers) -> app_commands.Group:
    """Build the command group. Each subcommand checks that its user is a manager."""
    admin = handlers.admin
    needed = discord.Permissions(manage_guild=True)
    group = group_named("rams-admin", default_permissions=needed)

    def dispatch(
        interaction: discord.Interaction, handler: Handler[P], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        dispatcher.dispatch(
            interaction, lambda reply: managers_only(handler)(reply, *args, **kwargs)
        )

    @subcommand(group)
    @app_commands.autocomplete(time_zone=_suggest_zones)
    async def settings(
        interaction: discord.Interaction,
        language: str | None = None,
        starting_balance: Range[int, TOP_UP_TO, MOST_MARKERS] | None = None,
        game: str | None = None,
        clock: int | None = None,
        thread: bool | None = None,
        time_zone: Range[str, 1, LONGEST_TIME_ZONE] | None = None,
        club_channel: Transform[int, _PlaceForATable] | None = None,
        admin_nights: bool | None = None,
        deck: str | None = None,
        managers: discord.Role | None = None,
        champion_role: discord.Role | None = None,
        season_weeks: Range[int, 0, MOST_SEASON_WEEKS] | None = None,
        clear: str | None = None,
    ) -> None:
        given = {
            "language": language,
            "starting_balance": starting_balance,
            "game": game,
            "clock": clock,
            "thread": thread,
            "time_zone": time_zone,
            "club_channel": club_channel,
            "admin_nights": admin_nights,
            "deck": deck,
            "managers": managers and managers.id,
            "champion_role": champion_role and champion_role.id,
            "season_weeks": season_weeks,
        }
        dispatch(interaction, handlers.settings.command, _changes(given, clear))

    @subcommand(group)
    async def grant(
        interaction: discord.Interaction,
        member: discord.User,
        amount: Range[int, -MOST_MARKERS, MOST_MARKERS],
        reason: Range[str, 1, MAX_NOTE_LENGTH],
    ) -> None:
        dispatch(interaction, admin.grant, person_of(member), member.bot, amount, reason)

    @subcommand(group)
    async def end(
        interaction: discord.Interaction, channel: Transform[int, _PlaceForATable] | None = None
    ) -> None:
        dispatch(interaction, admin.end, channel)

    @subcommand(group)
    async def unlist(
        interaction: discord.Interaction, member: discord.User, undo: bool = False
    ) -> None:
        dispatch(interaction, admin.unlist, person_of(member), undo)

    @subcommand(group)
    async def bar(
        interaction: discord.Interaction, member: discord.User, undo: bool = False
    ) -> None:
        # A barred admin may lift a bar, or one admin could lock the server's owner out.
        for_barred = undo and permissions.is_admin(interaction)
        handler = managers_only(handlers.bars.bar)
        dispatcher.dispatch(interaction, handler, member, undo, for_barred=for_barred)

    @subcommand(group)
    async def season(interaction: discord.Interaction) -> None:
        dispatch(interaction, admin.offer_season)

    @subcommand(group)
    async def check(interaction: discord.Interaction) -> None:
        dispatch(interaction, handlers.check.start)

    return group
