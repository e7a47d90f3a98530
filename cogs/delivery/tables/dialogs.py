"""A table's private dialogs, such as its Menu. Each is kept up to date, or else removed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.domain.tables.table import Stage
from bot.runtime.background import Background
from cogs.delivery.responder import Responder
from cogs.screens.components import Screen

_KEPT_SECONDS = 13 * 60  # Soon after this, its token could neither edit nor remove it.


@dataclass(eq=False)
class _Dialog:
    reply: Responder
    draw: Callable[[], Screen]
    shown: Screen | None = None
    is_being_written: bool = True


class Dialogs:
    """Each member's latest dialog. All are removed when play begins, and when the table closes."""

    def __init__(self, stage: Stage, background: Background) -> None:
        self._stage = stage
        self._background = background
        self._open: dict[int, _Dialog] = {}

    async def show(self, reply: Responder, draw: Callable[[], Screen]) -> None:
        """Answer with a dialog, and remove the member's previous one."""
        self.release(reply)
        self._remove(reply.person.user_id)
        dialog = self._open[reply.person.user_id] = _Dialog(reply, draw)

        def draw_and_note() -> Screen:
            dialog.shown = draw()
            return dialog.shown

        self._background.schedule(dialog, _KEPT_SECONDS, partial(self._expire, dialog))
        await reply.show(draw_and_note)
        dialog.is_being_written = False
        self._refresh(dialog)

    def release(self, reply: Responder) -> None:
        """Stop tracking a dialog whose message a later answer takes for something else."""
        dialog = self._open.get(reply.person.user_id)
        is_later = dialog and dialog.reply.interaction.id < reply.interaction.id
        if dialog and is_later and reply.in_place and dialog.reply.message_id == reply.message_id:
            self._forget(dialog)

    def follow(self, stage: Stage) -> None:
        """Redraw the dialogs, or remove them if the table has just left its lobby or closed."""
        was, self._stage = self._stage, stage
        are_over = stage is not was and (was is Stage.LOBBY or stage is Stage.CLOSED)
        for user_id, dialog in list(self._open.items()):
            if are_over:
                self._remove(user_id)
            else:
                self._refresh(dialog)

    def _refresh(self, dialog: _Dialog) -> None:
        if self._is_open(dialog) and not dialog.is_being_written and dialog.draw() != dialog.shown:
            dialog.is_being_written = True
            self._background.spawn(self._redraw(dialog))

    async def _redraw(self, dialog: _Dialog) -> None:
        dialog.shown = dialog.draw()
        if self._is_open(dialog) and await dialog.reply.redraw(dialog.shown):
            dialog.is_being_written = False
            self._refresh(dialog)
        else:  # Its member has dismissed it.
            self._forget(dialog)

    async def _expire(self, dialog: _Dialog) -> None:
        if self._is_open(dialog):
            self._remove(dialog.reply.person.user_id)

    def _remove(self, user_id: int) -> None:
        if dialog := self._open.get(user_id):
            self._forget(dialog)
            self._background.spawn(dialog.reply.remove())

    def _forget(self, dialog: _Dialog) -> None:
        self._background.unschedule(dialog)
        if self._is_open(dialog):
            del self._open[dialog.reply.person.user_id]

    def _is_open(self, dialog: _Dialog) -> bool:
        return self._open.get(dialog.reply.person.user_id) is dialog
