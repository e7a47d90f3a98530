"""Which roles an admin may choose for the season's champion."""

import discord

from cogs.delivery.club.role_checks import why_unfit


def why_not_champion_role(interaction: discord.Interaction, role: discord.Role) -> str | None:
    """The key of the message that refuses a role, or None."""
    if reason := why_unfit(role):
        return reason
    return None if _could_give(interaction.user, role) else "champion-role-not-yours"


def _could_give(admin: discord.User | discord.Member, role: discord.Role) -> bool:
    """Whether Discord would let this person give the role by hand."""
    if admin.id == role.guild.owner_id:
        return True
    if not isinstance(admin, discord.Member):
        return False
    return admin.guild_permissions.manage_roles and role < admin.top_role
