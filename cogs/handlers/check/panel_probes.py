"""The probes of the requests that the club's panel and **Call players** make."""

from functools import partial

from cogs.delivery.api import Outgoing
from cogs.handlers.check.probes import Skipped, post_in_thread, probe
from cogs.handlers.check.trial import CheckTrial


@probe("check-member", "check-calls-public")
async def look_up_member(trial: CheckTrial) -> None:
    await trial.api.check_member(trial.guild_id, trial.admin_id)


@probe("check-pin", "check-panel-unpinned", after=post_in_thread)
async def pin(trial: CheckTrial) -> None:
    """Pin a message in the test thread, where Discord's line about the pin disturbs nobody."""
    if not trial.interaction.app_permissions.pin_messages:
        raise Skipped(trial.tr("check-pin-skipped"))
    trial.leftovers.archived_threads.discard(trial.thread_id)  # A message reopens it.
    message = partial(Outgoing, trial.screens.working())
    message_id = await trial.api.send(trial.thread_id, message, trial.next_nonce())
    await trial.api.pin(trial.thread_id, message_id)
