"""One table's messages in its channel: the table itself, and through `Pinger` its pings."""

from collections.abc import Callable
from functools import partial

import discord

from bot.app import RamsBot, now
from bot.art import easel
from bot.art.chart import chart_png
from bot.tables.commands import Posted
from bot.tables.sitting import Sitting
from bot.tables.table import Stage
from cogs.delivery.faults import Fault, fault_of, is_refusal
from cogs.delivery.outlet import Attachment, Outlet
from cogs.delivery.pictures import Pictures
from cogs.delivery.pinger import Pinger
from cogs.screens import summary
from cogs.screens.look import Look, Scene
from cogs.screens.parts import Screen
from cogs.screens.table import table_screen
from engine.core.views import public_view

_BURIED_BY = 8
_REPOST_AFTER_SECONDS = 55 * 60  # After an hour, Discord rations a message's edits.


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
        self.summary_drawn = False
        self._bot = bot
        self._pictures = pictures
        self._outlet = outlet
        self._pinger = Pinger(bot, outlet, sitting.table, has_live_hand)
        self._edits_refused = False
        self._posted_at = sitting.table.posted_at
        self._litter: list[int] = []  # Our messages that are to be deleted.
        self._shown: Screen | None = None  # None if unknown.
        self._drawn: tuple[Sitting, Look, Screen] | None = None
        self._chart: list[Attachment] | None = None  # None until it has been tried.
        self._round = self._current_round()
        # A send whose answer was lost, in this run or the last, comes back with its old content.
        self._may_be_posted = sitting.table.id in bot.tables.suspended

    @property
    def refused(self) -> bool:
        return self._outlet.sends_refused or self._edits_refused

    def forget_refusals(self) -> None:
        self._outlet.sends_refused = self._edits_refused = False

    def drop_chart(self) -> bool:
        """Whether there was one. Without Attach Files, the summary can still go without it."""
        if not self._chart:
            return False
        self._chart, self._drawn = [], None
        return True

    async def update(self) -> None:
        """Raises what may pass. A refusal is noted, and that kind of request is not made again."""
        if self._round != (current := self._current_round()):
            self._round = current
            self.post_anew |= self.messages_since >= _BURIED_BY
        closed = self.sitting.table.stage is Stage.CLOSED
        await self._draw_chart()
        await self._show_table()
        if spent := self._pinger.take_spent(self.sitting.table):
            self._litter.append(spent)
        await self._clear_litter()  # Before the next ping is saved in its place.
        await self._pinger.ping(self.sitting, self._scene)
        self.summary_drawn = closed

    async def _show_table(self) -> None:
        if self._draw() != self._shown and now() - self._posted_at > _REPOST_AFTER_SECONDS:
            self.post_anew = True
        if self.post_anew:
            await self._post()
        if self.message_id and self._draw() != self._shown and not self._edits_refused:
            await self._edit(self.message_id)

    async def _post(self) -> None:
        if self._outlet.sends_refused:
            return
        table, old = self.sitting.table, self.message_id
        unsure, self._may_be_posted = self._may_be_posted, True
        posted = await self._outlet.send(self._draw, (table.id, old), attachments=self._chart or ())
        if posted is None:
            return
        self.message_id = posted
        self._shown = None if unsure else self._last_drawn()
        self._posted_at, self.messages_since = now(), 0
        self.post_anew = self._edits_refused = self._may_be_posted = False
        self._litter += [old] if old else []
        await self._bot.timekeeper.insist(table.id, Posted(posted))

    async def _edit(self, message_id: int) -> None:
        self._shown = None
        try:
            await self._outlet.edit(message_id, self._draw, self._chart or ())
        except discord.HTTPException as error:
            fault = fault_of(error)
            if not is_refusal(error) and fault is not Fault.MESSAGE_GONE:
                raise
            self._edits_refused = True
            if fault in (Fault.MESSAGE_GONE, Fault.UNEDITABLE):
                self.post_anew = True
                await self._post()
        else:
            self._shown = self._last_drawn()

    async def _clear_litter(self) -> None:
        while self._litter and not self._edits_refused:
            try:
                await self._outlet.delete(self._litter[0])
            except discord.HTTPException as error:
                if fault_of(error) is Fault.PASSING:
                    raise
            del self._litter[0]

    async def _draw_chart(self) -> None:
        table = self.sitting.table
        if table.stage is Stage.CLOSED and table.sheet and self._chart is None:
            self._chart = []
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
        return self._pictures.look(table.guild_id, table.language)

    def _scene(self) -> Scene:
        return Scene(self.sitting.table, self.sitting.members, self._look())

    def _current_round(self) -> object:
        """Changes at each trick and deal: the moments at which the table may move down."""
        table, deal = self.sitting.table, self.sitting.deal
        return table.stage, table.deal_number, sum(deal.tricks) if deal else 0
