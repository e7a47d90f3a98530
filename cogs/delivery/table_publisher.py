"""Delivery for one table: when to redraw, when to wait, and when to give up."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import discord

from bot.domain.actions import SetCanPost, WindUp
from bot.domain.snapshot import TableSnapshot
from bot.domain.table import Ending, Pause, Stage, Table
from bot.errors import StorageError
from bot.runtime.background import Background
from bot.services.scheduler import TableScheduler
from bot.services.tables import TableService
from cogs.delivery.channel_sender import ChannelSender
from cogs.delivery.dialogs import Dialogs
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.hand_messages import HandMessages
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.responder import Responder
from cogs.delivery.table_message import TableMessage
from cogs.screens.hand import HandExtras
from cogs.screens.markup import link_to

_ANSWER_HEAD_START_SECONDS = 0.5
_STUCK_AFTER_SECONDS = 12
_LONGEST_BACK_OFF_SECONDS = 60
_ASK_AGAIN_SECONDS = 3600  # After a denial, in case Discord never says that it is lifted.
_SUMMARY_ATTEMPTS = 60

log = logging.getLogger(__name__)


@dataclass
class TablePublisher:
    """All of one table's messages. One request to its channel is in flight, so changes merge."""

    _message: TableMessage
    _hands: HandMessages
    _sender: ChannelSender
    _limiter: RateLimiter
    _scheduler: TableScheduler
    _tables: TableService
    _background: Background

    def __post_init__(self) -> None:
        self._dialogs = Dialogs(self.table.stage, self._background)
        self._id = self.table.id
        self._hands.on_lost = self.redraw_table
        self._task: asyncio.Task[object] | None = None
        self._dirty = False  # The message is owed an update,
        self._tapped = False  # and somebody is waiting to see it.
        self._asking_again = False  # The next update disregards earlier denials.
        self._backing_off = False
        self._draws_again = False  # An edit that was given up could still undo the latest.
        self._gone = False
        self._patience = _STUCK_AFTER_SECONDS
        self._answers_owed = 0
        self._failures = 0

    @property
    def snapshot(self) -> TableSnapshot:
        return self._message.snapshot

    @property
    def table(self) -> Table:
        return self.snapshot.table

    @property
    def denied(self) -> bool:
        return self._message.denied

    @property
    def link(self) -> str:
        return link_to(self.table.guild_id, self.table.channel_id, self._message.message_id)

    def has_live_hand(self, user_id: int) -> bool:
        return self._hands.is_live(user_id)

    async def show_hand(self, reply: Responder, extras: HandExtras | None = None) -> None:
        self._dialogs.release(reply)
        await self._hands.answer(reply, extras or HandExtras())

    def is_hand(self, reply: Responder) -> bool:
        return self._hands.is_hand(reply.person.user_id, reply.message_id)

    def keep_dialog(self, reply: Responder) -> None:
        self._dialogs.keep(reply)

    def invite(self, user_ids: list[int]) -> None:
        self._message.invite(user_ids)
        self.redraw_table()

    def note_posted(self, message_id: int, *, is_chat: bool) -> None:
        self._hands.note_posted(message_id)
        if is_chat and self._message.note_chat():
            self.redraw_table()

    def note_permissions(self, granted: discord.Permissions) -> None:
        self._message.may_attach = granted.attach_files

    def note_deleted(self, message_ids: set[int]) -> None:
        self._hands.note_deleted(message_ids)
        if self._message.message_id in message_ids:
            self._message.note_deleted()
            self.redraw_table()

    def note_answered(self, reply: Responder) -> None:
        """Keep the token of a tap on the table, if the answer has left it standing for that."""
        if reply.message_id and reply.message_id == self._message.message_id:
            self._sender.keep_token(reply.message_id, reply.token)

    def follow(self, snapshot: TableSnapshot) -> None:
        self._hands.snapshot = self._message.snapshot = snapshot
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
        self.note_tapped()
        timer = asyncio.get_running_loop().call_later(_ANSWER_HEAD_START_SECONDS, release)
        try:
            yield
        finally:
            timer.cancel()
            release()

    def redraw(self) -> None:
        if self.table.winding_up:  # Only the end of that is worth showing.
            return
        self.redraw_table()
        self._hands.refresh()
        self._dialogs.follow(self.table.stage)

    def redraw_table(self) -> None:
        self._dirty = True
        if self._task is None and not self._backing_off:
            self._task = self._background.spawn(self._deliver())

    def move_down(self) -> None:
        self._message.post_anew = True
        self.redraw_table()

    async def delivered(self, patience: float) -> None:
        if self._task:
            await asyncio.wait([self._task], timeout=patience)

    def note_tapped(self) -> None:
        self._message.tapped_at = time.monotonic()

    async def ask_again(self) -> None:
        """Try once more, since something suggests that a denial has been lifted."""
        if self.denied or self._task:  # A denial may be on its way.
            self._asking_again = True
            self.redraw_table()

    async def give_up(self) -> None:
        """Wind the table up: its channel is gone, or the bot is out of the server."""
        self._gone = True
        await self._scheduler.submit_with_retry(self._id, WindUp(Ending.UNREACHABLE))

    def close(self) -> None:
        self._gone = True
        self._background.unschedule(("deliver", self._id))
        self._hands.on_lost = lambda: None  # The cycle would keep the table and its chart for long.
        self._hands.refresh()

    async def _deliver(self) -> None:
        try:
            while self._dirty and not self._backing_off:
                await self._limiter.give_way(self._only_computers_moved)
                self._dirty = self._tapped = False
                if not self._gone:
                    await self._update()
            self._patience = _STUCK_AFTER_SECONDS
            await self._retire_if_done()
        finally:
            self._task = None

    def _only_computers_moved(self) -> bool:
        """Whether this redraw costs a request, though nobody waits and another is to follow."""
        if self._sender.token_for(self._message.message_id):
            return False
        return not self._tapped and self.table.turn is not None and self.table.awaited is None

    async def _update(self) -> None:
        background, was_denied = self._background, self.denied
        if self._asking_again:
            self._asking_again = False
            self._message.forget_denials()
        background.schedule(("stuck", self._id), self._patience, self._stuck)
        try:
            await self._message.update()
        except FAILURES as error:
            await self._failed(error)
            return
        finally:
            background.unschedule(("stuck", self._id))
        self._failures = 0
        await self._set_can_post(not self.denied)
        if self._sender.may_be_overwritten:
            self._sender.may_be_overwritten, self._draws_again = False, True
            background.schedule(("again", self._id), _STUCK_AFTER_SECONDS, self._draw_again)
        if self.denied:
            background.schedule(("deliver", self._id), _ASK_AGAIN_SECONDS, self.ask_again)
            if not was_denied:
                await self._explain_denial()

    async def _draw_again(self) -> None:
        self._draws_again = False
        self._message.forget_what_is_shown()
        self.redraw_table()

    async def _stuck(self) -> None:
        """Stop the clocks. Starting them costs a redraw, so under overload the wait must grow."""
        self._patience *= 2
        await self._set_can_post(False)

    async def _explain_denial(self) -> None:
        """Find out if the bot was removed, which discord.py misses in a lost gateway session."""
        table = self.table
        what = "Table %d deal %d may not post in its channel; its clocks are stopped"
        log.warning(what, table.id, table.deal_number)
        try:
            await self._sender.check_guild(table.guild_id)
        except FAILURES as error:
            if failure_kind(error) is Failure.CHANNEL_GONE:
                await self.give_up()

    async def _failed(self, error: Exception) -> None:
        deal = self.table.deal_number
        log.warning("Table %d deal %d was not redrawn (%s)", self._id, deal, describe(error))
        if failure_kind(error) is Failure.CHANNEL_GONE:
            await self.give_up()
            return
        self._backing_off = True
        delay = min(2**self._failures, _LONGEST_BACK_OFF_SECONDS)
        self._failures += 1
        await self._set_can_post(False)
        self._background.schedule(("deliver", self._id), delay, self._retry)

    async def _retry(self) -> None:
        self._backing_off, self._asking_again = False, True
        self.redraw_table()

    async def _set_can_post(self, allowed: bool) -> None:
        table = self.table
        if table.stage is not Stage.CLOSED and allowed == (Pause.CANNOT_POST in table.pauses):
            await self._scheduler.submit_with_retry(self._id, SetCanPost(allowed))

    async def _retire_if_done(self) -> None:
        closed = self.table.stage is Stage.CLOSED
        owed = not self._message.summary_drawn or self._backing_off or self._draws_again
        if closed and (self._gone or not owed or self._failures >= _SUMMARY_ATTEMPTS):
            with suppress(StorageError):  # The next start finds it, and tries again.
                await self._tables.retire(self.table)
