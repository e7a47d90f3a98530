"""Who may change which of a server's settings, and to what."""

from collections.abc import Mapping

import discord

from bot.domain.guilds import GuildSettings
from bot.errors import Refused
from cogs import permissions
from cogs.handlers.club.champion_role import why_not_champion_role

ROLE_SETTINGS = ("managers", "champion_role")


def refused_changes(
    interaction: discord.Interaction, current: GuildSettings, changes: Mapping[str, object]
) -> dict[str, Refused]:
    """The changes that this member may not make, each with its reason, by the setting's name."""
    reasons = {
        name: reason
        for name, value in changes.items()
        if (reason := _why_not(interaction, name, value))
    }
    allowed = {name: value for name, value in changes.items() if name not in reasons}
    after = current.model_copy(update=allowed)
    if after.managers and after.managers == after.champion_role:
        reasons |= {name: "roles-the-same" for name in ROLE_SETTINGS if name in allowed}
    return {name: Refused(reason) for name, reason in reasons.items()}


def _why_not(interaction: discord.Interaction, name: str, value: object) -> str | None:
    is_admin = permissions.is_admin(interaction)
    if name in ROLE_SETTINGS and not is_admin:
        return "roles-need-admin"
    if not isinstance(value, int):
        return None
    if name == "club_channel":
        may_choose = is_admin or permissions.member_may_post_in(interaction, value)
        return None if may_choose else "channel-not-yours"
    if name not in ROLE_SETTINGS:
        return None
    role = interaction.guild.get_role(value) if interaction.guild else None
    if role is None:
        return "role-unknown"
    if name == "champion_role":
        return why_not_champion_role(interaction, role)
    return _why_not_managers(role)


def _why_not_managers(role: discord.Role) -> str | None:
    if role.is_default():
        return "managers-everyone"
    return "managers-managed" if role.managed else None
