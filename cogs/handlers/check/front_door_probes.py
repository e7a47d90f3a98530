"""The probe of the request that answers a mention of the bot."""

from functools import partial

from cogs.delivery.api import Outgoing
from cogs.handlers.check.probes import Skipped, post_in_thread, probe
from cogs.handlers.check.trial import CheckTrial


@probe("check-reply", "check-mention-unanswered", after=post_in_thread)
async def reply_to_message(trial: CheckTrial) -> None:
    """Reply in the test thread, where it disturbs nobody."""
    if not trial.interaction.app_permissions.read_message_history:
        raise Skipped(trial.tr("check-reply-skipped"))
    trial.leftovers.archived_threads.discard(trial.thread_id)  # A message reopens it.
    message = partial(Outgoing, trial.screens.working())
    first = await trial.api.send(trial.thread_id, message, trial.next_nonce())
    await trial.api.send(trial.thread_id, message, trial.next_nonce(), reply_to=first)
