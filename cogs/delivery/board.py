"""One table's messages in its channel: the table itself, and the ping for the player on turn."""

from collections.abc import Callable
from functools import partial

import discord

from bot.app import RamsBot, now
from bot.art import easel
from bot.art.chart import chart_png
from bot.tables import clock
from bot.tables.commands import Pinged, Posted
from bot.tables.sitting import Sitting
from bot.tables.table import Mover, Ping, Stage
from cogs.delivery.faults import Fault, fault_of
from cogs.delivery.outlet import Attachment, Outlet
from cogs.delivery.pictures import Pictures
from cogs.screens import summary
from cogs.screens.look import Look, Scene
from cogs.screens.parts import Screen
from cogs.screens.table import ping, table_screen
from engine.views import public_view

_BURIED_BY = 8
_REPOST_AFTER_SECONDS = 55 * 60  # Discord rations edits to a message over an hour old.
_PING_STALE_AFTER_SECONDS = 60
_REFUSALS = (Fault.REFUSED, Fault.UNEDITABLE, Fault.BAD_FORM)


class Board:
    """Each `update` brings the channel into line with the newest state, whatever was missed."""

    def __init__(
        self,
        bot: RamsBot,
        pictures: Pictures,
        outlet: Outlet,
        sitting: Sitting,
        has_live_hand: Callable[[int], bool],
    ) -> None:
        self.sitting = sitting
        self.message_id = sitting.table.message_id
        self.messages_since = 0
        self.post_anew = self.message_id is None
        self.sends_refused = self.edits_refused = self.summary_drawn = False
        self._bot = bot
        self._pictures = pictures
        self._outlet = outlet
        self._has_live_hand = has_live_hand
        self._posted_at = sitting.table.posted_at
        self._ping = sitting.table.ping
        self._pinged_at = sitting.table.turn.started_at if sitting.table.turn else 0
        self._litter: list[int] = []
        self._shown: Screen | None = None
        self._drawn: tuple[Sitting, Look, Screen] | None = None
        self._chart: list[Attachment] = []
        self._charted = False
        self._round = self._current_round()
        # A send whose answer was lost, in this run or the last, comes back with its old content.
        self._may_be_posted = sitting.table.id in bot.tables.suspended

    async def update(self) -> None:
        """Raises what may pass. A refusal is noted, and that kind of request is not made again."""
        if self._round != (current := self._current_round()):
            self._round = current
            self.post_anew |= self.messages_since >= _BURIED_BY
        closed = self.sitting.table.stage is Stage.CLOSED
        await self._draw_chart()
        await self._show_table()
        if self._ping and not self._is_current(self._ping):
            self._litter.append(self._ping.message_id)
            self._ping = None
        await self._clear_litter()  # Before the next ping is saved in its place.
        await self._send_ping()
        self.summary_drawn = closed

    async def _show_table(self) -> None:
        if self._draw() != self._shown and now() - self._posted_at > _REPOST_AFTER_SECONDS:
            self.post_anew = True
        if self.post_anew:
            await self._post()
        if self.message_id and self._draw() != self._shown and not self.edits_refused:
            await self._edit(self.message_id)

    async def _post(self) -> None:
        if self.sends_refused:
            return
        table, old = self.sitting.table, self.message_id
        unsure, self._may_be_posted = self._may_be_posted, True
        purpose = table.id, old
        try:
            self.message_id = await self._outlet.send(self._draw, purpose, attachments=self._chart)
        except discord.HTTPException as error:
            self._note_refused_send(error)
            return
        self._shown = None if unsure else self._last_drawn()
        self._posted_at, self.messages_since = now(), 0
        self.post_anew = self.edits_refused = self._may_be_posted = False
        self._litter += [old] if old else []
        await self._bot.timekeeper.insist(table.id, Posted(self.message_id))

    async def _edit(self, message_id: int) -> None:
        self._shown = None
        try:
            await self._outlet.edit(message_id, self._draw, self._chart)
        except discord.HTTPException as error:
            fault = fault_of(error)
            if fault not in (*_REFUSALS, Fault.MESSAGE_GONE):
                raise
            self.edits_refused = True
            if fault in (Fault.MESSAGE_GONE, Fault.UNEDITABLE):
                self.post_anew = True
                await self._post()
        else:
            self._shown = self._last_drawn()

    def _is_current(self, sent: Ping) -> bool:
        """After a long stoppage the player has stopped looking, and is called afresh."""
        table, turn = self.sitting.table, self.sitting.table.turn
        if turn is None or turn.key != sent.turn or turn.mover is not Mover.PERSON:
            return False
        return table.options.slow or turn.started_at < self._pinged_at + _PING_STALE_AFTER_SECONDS

    async def _send_ping(self) -> None:
        table, turn = self.sitting.table, self.sitting.table.turn
        if turn is None or turn.mover is not Mover.PERSON or not clock.is_timed(table):
            return
        if self._ping or self.sends_refused or table.id in self._bot.tables.suspended:
            return
        user_id = self.sitting.members[turn.player].user_id
        if self._has_live_hand(user_id) and not (turn.hurried or table.options.slow):
            return
        screen, purpose = ping(self._scene(), turn), (table.id, turn.key, table.ping)
        try:
            sent = await self._outlet.send(lambda: screen, purpose, mention=user_id)
        except discord.HTTPException as error:
            self._note_refused_send(error)
            return
        self._ping, self._pinged_at = Ping(turn.key, sent), now()
        await self._bot.timekeeper.insist(table.id, Pinged(self._ping))

    async def _clear_litter(self) -> None:
        while self._litter and not self.edits_refused:
            try:
                await self._outlet.delete(self._litter[0])
            except discord.HTTPException as error:
                if fault_of(error) is Fault.PASSING:
                    raise
            del self._litter[0]

    def _note_refused_send(self, error: discord.HTTPException) -> None:
        if fault_of(error) not in _REFUSALS:
            raise error
        self.sends_refused = True

    def drop_chart(self) -> bool:
        """Whether there was one. Without Attach Files, the summary can still go without it."""
        had_chart, self._chart, self._drawn = bool(self._chart), [], None
        return had_chart

    async def _draw_chart(self) -> None:
        table = self.sitting.table
        if table.stage is Stage.CLOSED and table.sheet and not self._charted:
            self._charted = True
            scene = self._scene()
            chart = partial(
                chart_png,
                summary.chart_lines(scene),
                x_label=scene.words("chart-deals"),
                y_label=scene.words(f"chart-{table.game}"),
            )
            self._chart, self._drawn = [(summary.CHART_FILE, await easel.drawn(chart))], None

    def _draw(self) -> Screen:
        sitting, look = self.sitting, self._look()
        if self._drawn is None or self._drawn[0] is not sitting or self._drawn[1] is not look:
            view = public_view(sitting.deal) if sitting.deal else None
            screen = table_screen(self._scene(), view, with_chart=bool(self._chart))
            self._drawn = sitting, look, screen
        return self._drawn[2]

    def _last_drawn(self) -> Screen | None:
        return self._drawn[2] if self._drawn else None

    def _look(self) -> Look:
        table = self.sitting.table
        chosen = self._bot.servers.preferences(table.guild_id).language
        return self._pictures.look(chosen or table.language)

    def _scene(self) -> Scene:
        return Scene(self.sitting.table, self.sitting.members, self._look())

    def _current_round(self) -> object:
        """Changes at each trick and deal: the moments at which the table may move down."""
        table, deal = self.sitting.table, self.sitting.deal
        return table.stage, table.deal_number, sum(deal.tricks) if deal else 0
