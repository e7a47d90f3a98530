"""The probe of the request that passes the champion's role on."""

from cogs.delivery.club.role_checks import why_not_to_give
from cogs.handlers.check.probes import Failed, NotInUse, probe
from cogs.handlers.check.trial import CheckTrial


@probe("check-champion-role", "check-role-stays")
async def set_champion_role(trial: CheckTrial) -> None:
    """Ask for the role to be on the bot, or off it, as it is already. That changes nothing."""
    guild, role_id = trial.interaction.guild, trial.settings.champion_role
    if guild is None or role_id is None:
        raise NotInUse
    if reason := why_not_to_give(guild, role_id, trial.settings.managers):
        raise Failed(reason)
    await trial.api.set_role(guild.id, guild.me.id, role_id, held=bool(guild.me.get_role(role_id)))
