"""What keeps a server's settings from taking effect, as its admins are told."""

from collections.abc import Iterator

import discord

from bot.domain.guilds import GuildSettings
from bot.i18n.localizer import ENGLISH, Localizer
from bot.runtime.time_zones import is_fixed_offset
from cogs import permissions
from cogs.delivery.club.role_checks import why_out_of_reach, why_unfit


def about_the_club(
    tr: Localizer, guild: discord.Guild, chosen: GuildSettings, *, has_weekly_night: bool
) -> Iterator[str]:
    """A line for each thing that will not work, naming the permission that it lacks."""
    if chosen.club_channel:
        yield from _about_the_channel(tr, guild, chosen.club_channel)
        if not chosen.language and tr.language != ENGLISH:
            yield tr("server-news-in-english")
    if is_fixed_offset(chosen.time_zone):
        yield tr("server-no-summer-time")
    if has_weekly_night and not guild.me.guild_permissions.create_events:
        yield tr("server-lacks-events")
    if chosen.managers and guild.get_role(chosen.managers) is None:
        yield tr("server-managers-gone")
    if chosen.champion_role:
        yield from _about_the_champion(tr, guild, chosen.champion_role)


def about_the_tables(
    tr: Localizer, interaction: discord.Interaction, chosen: GuildSettings
) -> Iterator[str]:
    if chosen.thread and not interaction.app_permissions.create_public_threads:
        lacking = permissions.listed(tr, ["create_public_threads"])
        yield tr("no-thread-permission", permissions=lacking)


def _about_the_channel(tr: Localizer, guild: discord.Guild, channel_id: int) -> Iterator[str]:
    channel = guild.get_channel_or_thread(channel_id)
    if channel is None:
        yield tr("server-channel-gone")
        return
    granted = channel.permissions_for(guild.me)
    posting = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    if lacking := [name for name in ("view_channel", posting) if not getattr(granted, name)]:
        names = permissions.listed(tr, lacking)
        yield tr("server-lacks-posting", channel=str(channel_id), permissions=names)
    elif not granted.attach_files:  # Without the right to post, this one always seems to be denied.
        yield tr("server-lacks-pictures")
    if not granted.pin_messages:
        yield tr("server-lacks-pinning")


def _about_the_champion(tr: Localizer, guild: discord.Guild, role_id: int) -> Iterator[str]:
    role = guild.get_role(role_id)
    if role is None:
        yield tr("server-champion-gone")
    elif reason := why_unfit(role) or why_out_of_reach(role):
        yield tr(reason)
