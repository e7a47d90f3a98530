"""Delivery for one table: when to redraw, when to wait, and when to give up."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.app import RamsBot
from bot.storage.database import StorageError
from bot.tables.commands import SetBlocked, WindUp
from bot.tables.sitting import Sitting
from bot.tables.table import Ending, Stage, Table
from cogs.delivery.board import Board
from cogs.delivery.dialog import LobbyDialog
from cogs.delivery.faults import FAILURES, Fault, describe, fault_of
from cogs.delivery.hands import Hands
from cogs.delivery.outlet import Outlet
from cogs.delivery.pace import Pace
from cogs.delivery.pictures import Pictures

_ANSWER_HEAD_START_SECONDS = 0.5
_STUCK_AFTER_SECONDS = 12
_LONGEST_BACK_OFF_SECONDS = 60
_ASK_AGAIN_SECONDS = 3600  # After a refusal, in case Discord never says that it is lifted.
_SUMMARY_ATTEMPTS = 60

log = logging.getLogger(__name__)


class Venue:
    """At most one request for the channel is in flight, so changes that pile up are merged."""

    def __init__(self, bot: RamsBot, pictures: Pictures, pace: Pace, sitting: Sitting) -> None:
        self._outlet = outlet = Outlet(bot, pictures, pace, sitting.table.channel_id)
        self.hands = Hands(bot, pictures, sitting, on_lost=self.redraw_board)
        self.board = Board(bot, pictures, outlet, sitting, self.hands.is_live)
        self.dialog = LobbyDialog(bot.background)
        self._bot = bot
        self._pace = pace
        self._id = sitting.table.id
        self._task: asyncio.Task[object] | None = None
        self._dirty = False  # The board is owed an update,
        self._tapped = False  # and somebody is waiting to see it.
        self._asking_again = False  # The next update disregards earlier refusals.
        self._backing_off = False
        self._gone = False
        self._patience = _STUCK_AFTER_SECONDS
        self._answers_owed = 0
        self._failures = 0

    @property
    def sitting(self) -> Sitting:
        return self.board.sitting

    @property
    def table(self) -> Table:
        return self.sitting.table

    @property
    def refused(self) -> bool:
        return self.board.refused

    def follow(self, sitting: Sitting) -> None:
        self.hands.sitting = self.board.sitting = sitting
        if not self._answers_owed:
            self.redraw()

    @contextmanager
    def answer_first(self) -> Iterator[None]:
        """Keep redraws back until the tap in hand is answered, unless that drags on."""
        owed = True

        def release() -> None:
            nonlocal owed
            if owed:
                owed = False
                self._answers_owed -= 1
                self._tapped = True
                self.redraw()

        self._answers_owed += 1
        timer = asyncio.get_running_loop().call_later(_ANSWER_HEAD_START_SECONDS, release)
        try:
            yield
        finally:
            timer.cancel()
            release()

    def redraw(self) -> None:
        self.redraw_board()
        self.hands.refresh()
        if self.table.stage is not Stage.LOBBY:
            self.dialog.close()

    def redraw_board(self) -> None:
        self._dirty = True
        if self._task is None and not self._backing_off:
            self._task = self._bot.background.spawn(self._deliver())

    def move_down(self) -> None:
        self.board.post_anew = True
        self.redraw_board()

    async def delivered(self, patience: float) -> None:
        if self._task:
            await asyncio.wait([self._task], timeout=patience)

    async def ask_again(self) -> None:
        """Something suggests that a refusal has been lifted."""
        if self.refused or self._task:  # A refusal may be on its way.
            self._asking_again = True
            self.redraw_board()

    async def give_up(self) -> None:
        """The channel is gone, or the bot is out of the server."""
        self._gone = True
        await self._bot.timekeeper.insist(self._id, WindUp(Ending.UNREACHABLE))

    def dismantle(self) -> None:
        self._gone = True
        self._bot.background.unschedule(("deliver", self._id))
        self.hands.refresh()

    async def _deliver(self) -> None:
        try:
            while self._dirty and not self._backing_off:
                await self._pace.give_way(self._only_computers_moved)
                self._dirty = self._tapped = False
                if not self._gone:
                    await self._update()
            self._patience = _STUCK_AFTER_SECONDS
            await self._retire_if_done()
        finally:
            self._task = None

    def _only_computers_moved(self) -> bool:
        """Then nobody waits for this redraw, and the next move will bring another."""
        return not self._tapped and self.table.turn is not None and self.table.awaited is None

    async def _update(self) -> None:
        background, was_refused = self._bot.background, self.refused
        if self._asking_again:
            self._asking_again = False
            self.board.forget_refusals()
        background.schedule(("stuck", self._id), self._patience, self._stuck)
        try:
            await self.board.update()
        except FAILURES as error:
            await self._failed(error)
            return
        finally:
            background.unschedule(("stuck", self._id))
        self._failures = 0
        await self._block(self.refused)
        if self.refused and self.board.drop_chart():
            await self.ask_again()
        elif self.refused:
            background.schedule(("deliver", self._id), _ASK_AGAIN_SECONDS, self.ask_again)
            if not was_refused:
                await self._explain_refusal()

    async def _stuck(self) -> None:
        """Restarting the clocks costs a redraw, so under overload a fixed wait would never end."""
        self._patience *= 2
        await self._block(True)

    async def _explain_refusal(self) -> None:
        """After a lost gateway session, discord.py still lists servers that removed the bot."""
        table = self.table
        what = "Table %d deal %d may not post in its channel; its clocks are stopped"
        log.warning(what, table.id, table.deal_number)
        try:
            await self._outlet.check_server(table.guild_id)
        except FAILURES as error:
            if fault_of(error) is Fault.CHANNEL_GONE:
                await self.give_up()

    async def _failed(self, error: Exception) -> None:
        deal = self.table.deal_number
        log.warning("Table %d deal %d was not redrawn (%s)", self._id, deal, describe(error))
        if fault_of(error) is Fault.CHANNEL_GONE:
            await self.give_up()
            return
        self._backing_off = True
        delay = min(2**self._failures, _LONGEST_BACK_OFF_SECONDS)
        self._failures += 1
        await self._block(True)
        self._bot.background.schedule(("deliver", self._id), delay, self._retry)

    async def _retry(self) -> None:
        self._backing_off, self._asking_again = False, True
        self.redraw_board()

    async def _block(self, blocked: bool) -> None:
        table = self.table
        if table.stage is not Stage.CLOSED and blocked != (table.blocked_since is not None):
            await self._bot.timekeeper.insist(self._id, SetBlocked(blocked))

    async def _retire_if_done(self) -> None:
        closed = self.table.stage is Stage.CLOSED
        owed = not self.board.summary_drawn or self._backing_off
        if closed and (self._gone or not owed or self._failures >= _SUMMARY_ATTEMPTS):
            with suppress(StorageError):  # The next start finds it, and tries again.
                await self._bot.tables.retire(self._id)
