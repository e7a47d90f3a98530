"""All of one table's messages: the public one, its pings, the hands and the private dialogs."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord

from bot.domain.items import TABLE, Item
from bot.domain.tables import clock
from bot.domain.tables.actions import SetCanPost, WindUp
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import Ending, Pause, Stage, Table
from bot.runtime.background import Background
from bot.services.posts import PostService
from bot.services.preferences import PreferenceService
from bot.services.tables.service import TableService
from bot.services.tables.timers import TableTimers
from cogs.delivery.api import Api, Outgoing
from cogs.delivery.live.registry import LiveMessages
from cogs.delivery.live.source import MessageSource
from cogs.delivery.renderers import Renderers
from cogs.delivery.responder import Responder
from cogs.delivery.tables.dialogs import Dialogs
from cogs.delivery.tables.drawing import TableDrawing
from cogs.delivery.tables.hand_messages import HandMessages
from cogs.delivery.tables.leavers import Leavers
from cogs.delivery.tables.ping_message import PingMessage
from cogs.delivery.threads import Threads
from cogs.screens.components import Screen
from cogs.screens.tables.hand import HandExtras
from cogs.screens.tables.table import keeps_vanishing

_ANSWER_HEAD_START_SECONDS = 0.5
_VERDICT_HEAD_START_SECONDS = 1.0


@dataclass(frozen=True)
class TableDelivery:
    """The dependencies that all tables' publishers share."""

    api: Api
    renderers: Renderers
    messages: LiveMessages
    threads: Threads
    tables: TableService
    timers: TableTimers
    posts: PostService
    preferences: PreferenceService
    background: Background
    offers_call: Callable[[Table], bool]  # Whether a lobby has **Call players**.


class TablePublisher(MessageSource):
    """The source of a table's live message, which also keeps its players' hands up to date."""

    def __init__(self, snapshot: TableSnapshot, delivery: TableDelivery, *, is_new: bool) -> None:
        table = snapshot.table
        super().__init__(Item(table.guild_id, TABLE, table.id), table.channel_id)
        self._delivery = delivery
        self._drawing = TableDrawing(snapshot, delivery.renderers, delivery.offers_call)
        self.message = delivery.messages.add(self, is_new=is_new)
        self.hands = HandMessages(
            snapshot, delivery.api, delivery.renderers, delivery.background, self.message
        )
        self._ping = PingMessage(
            table, self.message, delivery.posts, self.hands, delivery.preferences, is_new=is_new
        )
        self.dialogs = Dialogs(table.stage, delivery.background)
        self._leavers = Leavers(delivery.api, delivery.timers, delivery.background)
        self._answers_owed = 0
        self._tap_awaits_redraw = False

    @property
    def snapshot(self) -> TableSnapshot:
        return self._drawing.snapshot

    @property
    def table(self) -> Table:
        return self.snapshot.table

    # Called by the handlers and the gateway's listeners.

    async def show_hand(self, reply: Responder, extras: HandExtras | None = None) -> None:
        """Answer an interaction with the member's hand."""
        self.dialogs.release(reply)
        await self.hands.answer(reply, extras or HandExtras())

    def invite(self, user_ids: list[int]) -> None:
        """Ping these people to come to the lobby."""
        self._ping.invited = user_ids
        self.message.redraw()

    def note_permissions(self, granted: discord.Permissions) -> None:
        self._drawing.may_attach = granted.attach_files

    def note_answered(self, reply: Responder) -> None:
        """Keep a tap's token if it can edit the table's public message."""
        if reply.message_id and reply.message_id == self.message.placement.message_id:
            self.message.sender.keep_token(reply.message_id, reply.token)

    def follow(self, snapshot: TableSnapshot) -> None:
        """Show the table's newest state, unless a tap is to be answered first."""
        self.hands.snapshot = self._drawing.snapshot = snapshot
        if not self._answers_owed:
            self.redraw()

    @contextmanager
    def answer_first(self) -> Iterator[None]:
        """Hold redraws back while a tap is being answered, for half a second at most."""
        is_owed = True

        def release() -> None:
            nonlocal is_owed
            if is_owed:
                is_owed = False
                self._answers_owed -= 1
                self._tap_awaits_redraw = True
                self.redraw()

        self._answers_owed += 1
        self.message.placement.note_tapped()
        timer = asyncio.get_running_loop().call_later(_ANSWER_HEAD_START_SECONDS, release)
        try:
            yield
        finally:
            timer.cancel()
            release()

    def redraw(self) -> None:
        """Bring the table, the hands and the dialogs up to date."""
        if self.table.winding_up:  # Stand-ins are finishing it, so show only the result.
            return
        background, timer = self._delivery.background, ("summary", self.item)
        if self.table.awaits_verdict:  # A short wait saves sending the summary twice.
            background.schedule(timer, _VERDICT_HEAD_START_SECONDS, self._show_unjudged)
        else:
            background.unschedule(timer)
            self.message.redraw()
        self.hands.refresh()
        self.dialogs.follow(self.table.stage)
        self._leavers.follow(self.snapshot)

    async def _show_unjudged(self) -> None:
        self.message.redraw()

    def close(self) -> None:
        """Stop, since the table has been retired or set aside."""
        self._delivery.messages.remove(self.item)
        self._leavers.stop()
        self.hands.refresh()
        if self.table.night is None:  # A night archives its own threads.
            self._delivery.threads.archive_when_unused(self.channel_id)

    # The methods of `MessageSource`.

    async def prepare(self) -> None:
        self._tap_awaits_redraw = False
        await self._drawing.draw_pictures()

    def draw(self) -> Outgoing:
        return self._drawing.outgoing()

    def is_final(self) -> bool:
        return self.table.stage is Stage.CLOSED and not self.table.awaits_verdict

    def follows_chat(self) -> bool:
        """In play it moves only between tricks, so that no button moves under a finger."""
        return self.table.stage in (Stage.LOBBY, Stage.RESTING)

    def chapter(self) -> object:
        """Changes at each trick, at each deal and with each newcomer."""
        table, deal = self.table, self.snapshot.deal
        return table.stage, table.deal_number, sum(deal.tricks) if deal else table.seats

    def is_awaited(self) -> bool:
        table = self.table
        is_counting = table.is_gathering or clock.deadline(table) or clock.deals_by_itself(table)
        goes_on_by_itself = table.night or is_counting
        has_a_result = table.stage is Stage.CLOSED and table.ending is not Ending.IDLE
        return bool(goes_on_by_itself) or has_a_result

    def can_give_way(self) -> bool:
        """Whether only computers have moved, and another of their moves is to follow."""
        computer_is_on_turn = self.table.turn is not None and self.table.awaited is None
        return computer_is_on_turn and not self._tap_awaits_redraw

    def vanishing_notice(self) -> Screen:
        return keeps_vanishing(self._drawing.context())

    async def after_update(self) -> None:
        await self._ping.update(self._drawing)

    async def on_visibility(self, is_visible: bool) -> None:
        """Stop the clocks while the players cannot see the table."""
        is_paused_for_it = Pause.CANNOT_POST in self.table.pauses
        if self.table.stage is not Stage.CLOSED and is_visible == is_paused_for_it:
            await self._delivery.timers.submit_with_retry(self.table.id, SetCanPost(is_visible))

    async def on_channel_gone(self) -> None:
        await self._delivery.timers.submit_with_retry(self.table.id, WindUp(Ending.UNREACHABLE))

    async def on_done(self) -> None:
        await self._delivery.tables.retire(self.table)
