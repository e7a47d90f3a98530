"""The probe of the requests that list a planned card night among the server's events."""

from bot.domain.tables.clock import DAY, HOUR
from bot.runtime.clock import now
from cogs.delivery.server_events import ServerEvent, ServerEvents
from cogs.handlers.check.probes import Failed, probe
from cogs.handlers.check.trial import CheckTrial
from cogs.screens.markup import link_to

_MARK = "/rams-admin check"  # The test event's description, in every language.


@probe("check-event", "check-no-events", needs=["create_events"])
async def move_an_event(trial: CheckTrial) -> None:
    """Create, move, find and delete an event. Any that a crash has left is deleted too."""
    events = ServerEvents(trial.api, trial.guild_id)
    place, starts_at = link_to(trial.guild_id, trial.channel_id, None), int(now()) + DAY
    event = ServerEvent(trial.tr("check-event-name"), _MARK, place, starts_at, starts_at + HOUR)
    moved = event._replace(starts_at=starts_at + DAY, ends_at=event.ends_at + DAY)
    event_id = await events.create(event)
    try:
        await events.edit(event_id, moved)
        bot = trial.interaction.client.user
        found = await events.made_by(bot.id if bot else 0)
    finally:
        await events.delete(event_id)
    for other_id, other in found.items():
        if other_id != event_id and other.description == _MARK:
            await events.delete(other_id)
    if found.get(event_id) != moved:
        raise Failed
