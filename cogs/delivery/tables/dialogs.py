"""Removing a table's private dialogs, which would otherwise bury the hand or go out of date."""

from bot.domain.tables.table import Stage
from bot.runtime.background import Background
from cogs.delivery.responder import Responder


class Dialogs:
    """Each member's latest dialog. All are removed when play begins, and when the table closes."""

    def __init__(self, stage: Stage, background: Background) -> None:
        self._stage = stage
        self._background = background
        self._open: dict[int, Responder] = {}

    def keep(self, reply: Responder) -> None:
        """Record an answer as the member's dialog, and remove their previous one."""
        earlier = self._open.get(reply.person.user_id)
        if earlier and earlier.message_id != reply.message_id:
            self._background.spawn(earlier.remove())
        self._open[reply.person.user_id] = reply

    def release(self, reply: Responder) -> None:
        """Stop tracking a dialog whose message is about to be reused for something else."""
        earlier = self._open.get(reply.person.user_id)
        if earlier and earlier.message_id == reply.message_id:
            del self._open[reply.person.user_id]

    def follow(self, stage: Stage) -> None:
        """Remove all dialogs if the table has just left its lobby or closed."""
        was, self._stage = self._stage, stage
        if stage is not was and (was is Stage.LOBBY or stage is Stage.CLOSED):
            for reply in self._open.values():
                self._background.spawn(reply.remove())
            self._open.clear()
