"""Checks of the bot's and the members' permissions."""

import discord

from bot.domain.club.bars import Authority
from bot.domain.guilds import GuildSettings
from bot.errors import NoThread, Refused
from bot.i18n.localizer import Localizer

# What the invite link asks for. The bot also works without the last three, but then has no
# pictures, no tables in new threads, no card nights, and no night among the server's events.
NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
    create_events=True,
)
_FOR_THREADS = "view_channel", "create_public_threads", "send_messages_in_threads"


def may_post(interaction: discord.Interaction) -> bool:
    """Whether the bot may post in the interaction's channel."""
    return not (_missing(interaction) or _is_locked(interaction))


def member_may_post(interaction: discord.Interaction) -> bool:
    """Whether the member may post in the interaction's channel."""
    granted, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return granted.send_messages_in_threads if in_thread else granted.send_messages


def seems_allowed(guild: discord.Guild, channel_id: int) -> bool:
    """Whether the cached permissions let the bot post in a channel. True if they are unknown."""
    channel = guild.get_channel_or_thread(channel_id)
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if channel is None or guild.me is None:
        return True
    granted = channel.permissions_for(guild.me)
    return granted.send_messages_in_threads if in_thread else granted.send_messages


def require_posting(interaction: discord.Interaction, tr: Localizer) -> None:
    """Raise `Refused`, naming the cause, if the bot may not post in the interaction's channel."""
    if names := _missing(interaction):
        raise Refused("missing-permissions", permissions=listed(tr, names), count=len(names))
    if _is_locked(interaction):
        raise Refused("thread-locked")


def home_of_threads(
    interaction: discord.Interaction, tr: Localizer, *, for_night: bool = False
) -> discord.TextChannel:
    """The channel in which a new table's thread can be made. Raises `NoThread`."""
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        raise NoThread("night-no-threads" if for_night else "no-threads-here")
    if names := [name for name in _FOR_THREADS if not getattr(interaction.app_permissions, name)]:
        key = "night-no-permission" if for_night else "no-thread-permission"
        raise NoThread(key, permissions=listed(tr, names))
    return parent


def require_night_in(interaction: discord.Interaction, tr: Localizer, channel_id: int) -> None:
    """Raise `Refused` unless the member and the bot may hold a card night in a picked channel."""
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    if not isinstance(channel, discord.TextChannel):
        raise Refused("night-no-threads")
    if not member_may_post_in(interaction, channel_id):
        raise Refused("channel-not-yours")
    granted = channel.permissions_for(channel.guild.me)
    if names := [name for name in (*_FOR_THREADS, "send_messages") if not getattr(granted, name)]:
        raise Refused("weekly-lacks", channel=str(channel_id), permissions=listed(tr, names))


def sees(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the member can see a channel. False for a private thread: its members are unknown."""
    channel = interaction.guild.get_channel_or_thread(channel_id) if interaction.guild else None
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    member = interaction.user
    if channel is None or not isinstance(member, discord.Member):
        return False
    return channel.permissions_for(member).view_channel


def member_may_post_in(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the member can see another channel and post there. False if that is unknown."""
    channel = interaction.guild.get_channel_or_thread(channel_id) if interaction.guild else None
    member = interaction.user
    if channel is None or not isinstance(member, discord.Member):
        return False
    if not sees(interaction, channel_id):
        return False
    granted = channel.permissions_for(member)
    if isinstance(channel, discord.Thread):
        return granted.send_messages_in_threads and not channel.locked
    return granted.send_messages


def why_denied(interaction: discord.Interaction) -> str:
    """The key of the message that explains a post refused in spite of the permissions."""
    return "private-thread" if in_private_thread(interaction) else "cannot-post"


def in_private_thread(interaction: discord.Interaction) -> bool:
    channel = interaction.channel
    return isinstance(channel, discord.Thread) and channel.is_private()


def is_admin(interaction: discord.Interaction) -> bool:
    return _makes_an_admin(interaction.permissions)


def is_manager(interaction: discord.Interaction, settings: GuildSettings) -> bool:
    """Whether the member may run the club: an admin, or one who has the managers' role."""
    return authority(interaction, settings) >= Authority.MANAGER


def authority(interaction: discord.Interaction, settings: GuildSettings) -> Authority:
    """The authority of whoever tapped or typed, as Discord has just reported it."""
    return Authority.ADMIN if is_admin(interaction) else _by_role(interaction.user, settings)


def authority_of(user: discord.User | discord.Member, settings: GuildSettings) -> Authority:
    """The authority of somebody who is named in a command, and may have left the server."""
    if isinstance(user, discord.Member) and _makes_an_admin(user.guild_permissions):
        return Authority.ADMIN
    return _by_role(user, settings)


def _makes_an_admin(granted: discord.Permissions) -> bool:
    return granted.manage_guild or granted.administrator


def _by_role(user: discord.User | discord.Member, settings: GuildSettings) -> Authority:
    has_role = isinstance(user, discord.Member) and user.get_role(settings.managers or 0)
    return Authority.MANAGER if has_role else Authority.MEMBER


def listed(tr: Localizer, names: list[str]) -> str:
    """The names of permissions, as Discord's settings have them."""
    return ", ".join(f"**{tr(f'permission-{name}')}**" for name in names)


def _missing(interaction: discord.Interaction) -> list[str]:
    """The permissions that the bot lacks for posting. Commands arrive from such channels too."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    posting = "send_messages_in_threads" if in_thread else "send_messages"
    granted = interaction.app_permissions
    return [name for name in ("view_channel", posting) if not getattr(granted, name)]


def _is_locked(interaction: discord.Interaction) -> bool:
    channel = interaction.channel
    locked = isinstance(channel, discord.Thread) and channel.locked
    return locked and not interaction.app_permissions.manage_threads
