"""Who can see a channel, when there is no interaction to say so."""

import discord


def governing_channel(client: discord.Client, channel_id: int) -> discord.abc.GuildChannel | None:
    """The channel whose permissions say who sees this one: itself, or a public thread's parent.

    None for a private thread, whose members are unknown, and for a channel that is not cached.
    """
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent
    return channel if isinstance(channel, discord.abc.GuildChannel) else None


def is_public(client: discord.Client, channel_id: int, *, shown_in: int = 0) -> bool:
    """Whether everybody can see a channel.

    A role or a member that is shut out of it is disregarded if they are also shut out of the
    channel in which it is to be `shown_in`, as a server's role for newcomers may be.
    """
    channel = governing_channel(client, channel_id)
    if channel is None or not channel.permissions_for(channel.guild.default_role).view_channel:
        return False
    return _shut_out(channel) <= _shut_out(governing_channel(client, shown_in))


def _shut_out(channel: discord.abc.GuildChannel | None) -> set[int]:
    """The ids of the roles and members to whom a channel is hidden by name."""
    overwrites = channel.overwrites if channel else {}
    return {target.id for target, rights in overwrites.items() if rights.view_channel is False}
