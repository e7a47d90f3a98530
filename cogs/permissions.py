"""What the bot needs in a channel, and what an admin needs to command it."""

import discord

from bot.errors import Refused
from bot.i18n.localizer import Localizer

# What the invite asks for. Without Attach Files there are no pictures.
NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def may_post(interaction: discord.Interaction) -> bool:
    return not (_missing(interaction) or _is_locked(interaction))


def seems_allowed(guild: discord.Guild, channel_id: int) -> bool:
    """Whether posting is worth a request, going by what the gateway has told us."""
    channel = guild.get_channel_or_thread(channel_id)
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if channel is None or guild.me is None:
        return True
    granted = channel.permissions_for(guild.me)
    return granted.send_messages_in_threads if in_thread else granted.send_messages


def require_posting(interaction: discord.Interaction, tr: Localizer) -> None:
    if names := _missing(interaction):
        listed = ", ".join(f"**{tr(f'permission-{name}')}**" for name in names)
        raise Refused("missing-permissions", permissions=listed, count=len(names))
    if _is_locked(interaction):
        raise Refused("thread-locked")


def why_denied(interaction: discord.Interaction) -> str:
    """The message for a post that Discord refused although the permissions are there."""
    channel = interaction.channel
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return "private-thread" if private else "cannot-post"


def require_admin(interaction: discord.Interaction) -> None:
    """Refuse all but admins: a server can hand `/rams-admin` to anybody, and rights can lapse."""
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refused("admin-only")


def _missing(interaction: discord.Interaction) -> list[str]:
    """The permissions lacking. Discord delivers commands even where the bot cannot post."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    posting = "send_messages_in_threads" if in_thread else "send_messages"
    granted = interaction.app_permissions
    return [name for name in ("view_channel", posting) if not getattr(granted, name)]


def _is_locked(interaction: discord.Interaction) -> bool:
    channel = interaction.channel
    locked = isinstance(channel, discord.Thread) and channel.locked
    return locked and not interaction.app_permissions.manage_threads
