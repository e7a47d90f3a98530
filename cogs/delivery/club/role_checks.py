"""Whether a role is fit for a champion, and whether the bot can hand it out.

Each function returns the key of the message that says why not, or None.
"""

import discord


def why_not_to_give(guild: discord.Guild, role_id: int, managers: int | None) -> str | None:
    """Why the bot must not, or cannot, give this role to a champion just now."""
    if (role := guild.get_role(role_id)) is None:
        return "champion-role-deleted"
    if role_id == managers:
        return "roles-the-same"
    return why_unfit(role) or why_out_of_reach(role)


def why_unfit(role: discord.Role) -> str | None:
    """Why winning at cards must not earn this role."""
    if role.is_default():
        return "champion-role-everyone"
    if role.managed:
        return "champion-role-managed"
    if not role.permissions.is_subset(role.guild.default_role.permissions):
        return "champion-role-has-powers"
    if any(channel.overwrites_for(role).pair()[0].value for channel in role.guild.channels):
        return "champion-role-opens-channel"
    return None


def why_out_of_reach(role: discord.Role) -> str | None:
    """Why the bot can neither give this role nor take it back."""
    bot = role.guild.me
    if not bot.guild_permissions.manage_roles:
        return "champion-role-no-permission"
    return None if role < bot.top_role else "champion-role-above-bot"
