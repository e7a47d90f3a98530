"""`LiveMessage`: when to update a message, when to back off, and when to give up."""

import asyncio
import logging
from contextlib import suppress
from enum import Enum, auto

from bot.errors import StorageError
from bot.runtime.background import Background, Job
from cogs.delivery.api import Outgoing
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.live.placement import Placement
from cogs.delivery.live.sender import ChannelSender
from cogs.delivery.live.source import MessageSource
from cogs.delivery.rate_limiter import RateLimiter
from cogs.screens.markup import link_to

_STUCK_AFTER_SECONDS = 12
_MOVE_PATIENCE_SECONDS = 1
_LONGEST_BACK_OFF_SECONDS = 60
_ASK_AGAIN_SECONDS = 3600  # After a denial, in case Discord never says that it is lifted.

log = logging.getLogger(__name__)


class _State(Enum):
    """Whether a live message is being updated, and if not, why."""

    LIVE = auto()
    BACKING_OFF = auto()  # An update has failed, and a timer will try it again.
    CHANNEL_GONE = auto()
    CLOSED = auto()  # Its item has been retired.


class _RetiredSource(MessageSource):
    """Takes the place of a closed message's source. It is never drawn."""

    def draw(self) -> Outgoing:
        return Outgoing([])


class LiveMessage:
    """Keeps one message up to date with its source.

    Only one update runs at a time, and changes made meanwhile are merged into the next. After a
    temporary failure it retries at growing intervals. After a denial it waits for a sign that the
    denial is lifted, or for an hour.
    """

    def __init__(
        self,
        placement: Placement,
        sender: ChannelSender,
        limiter: RateLimiter,
        background: Background,
    ) -> None:
        self.placement = placement
        self.sender = sender
        self._limiter = limiter
        self._background = background
        self._state = _State.LIVE
        self._task: asyncio.Task[object] | None = None
        self._is_outdated = False
        self._asks_again = False  # The next update disregards earlier denials.
        self._final_is_shown = False
        self._must_draw_again = False  # An edit that was given up could still undo the latest.
        self._failures = 0
        self._patience = _STUCK_AFTER_SECONDS

    @property
    def source(self) -> MessageSource:
        return self.placement.source

    @property
    def is_denied(self) -> bool:
        return self.placement.is_denied

    @property
    def link(self) -> str:
        source = self.source
        return link_to(source.item.guild_id, source.channel_id, self.placement.message_id)

    def redraw(self) -> None:
        """Bring the message up to date, soon. Nothing is sent if it has not changed."""
        self._is_outdated = True
        if self._task is None and self._state in (_State.LIVE, _State.CHANNEL_GONE):
            self._task = self._background.spawn(self._deliver())

    def move_down(self) -> None:
        """Post it anew, at the bottom of the channel."""
        self.placement.move_down()
        self.redraw()

    def ask_again(self) -> None:
        """Try once more, since something suggests that a denial has been lifted."""
        if self.is_denied or self._task:  # A denial may be on its way.
            self._asks_again = True
            self.redraw()

    def note_tapped(self, *, may_post: bool) -> None:
        """Record a tap. If the bot was denied but `may_post` now, try again."""
        self.placement.note_tapped()
        if may_post and self.is_denied:
            self.ask_again()

    def note_chat(self) -> None:
        """Record a message below this one, and move down if that has buried it."""
        if self.placement.note_chat():
            self.redraw()

    def note_deleted(self, message_ids: set[int]) -> None:
        """Post the message again, or end its item, if it is among those that were deleted."""
        if self.placement.message_id not in message_ids:
            return
        if self.source.ends_when_deleted():
            self._background.spawn(self.give_up())
        else:
            self.placement.note_deleted()
            self.redraw()

    async def delivered(self, patience: float) -> None:
        """Wait until pending updates have finished or failed, for at most `patience` seconds."""
        if self._task:
            await asyncio.wait([self._task], timeout=patience)

    async def moved_down(self) -> None:
        """If it is moving to the bottom of the channel, wait a moment for it to get there."""
        if self.placement.is_moving_down:
            await self.delivered(_MOVE_PATIENCE_SECONDS)

    async def give_up(self) -> None:
        """Stop posting for good and have the item ended, because it can no longer be shown."""
        if self._state is not _State.CLOSED:
            self._state = _State.CHANNEL_GONE
            await self.source.on_channel_gone()
            self.redraw()

    def close(self) -> None:
        """Stop all updates and timers, because the item has been retired."""
        self._state = _State.CLOSED
        for timer in "retry", "again":
            self._background.unschedule((timer, self.source.item))
        self._release_source_if_closed()

    def _release_source_if_closed(self) -> None:
        """Break the reference cycle between the message and its source, once no update needs it.

        The garbage collector runs seldom, so the cycle would keep pictures in memory for long.
        """
        if self._state is _State.CLOSED and self._task is None:
            self.placement.source = _RetiredSource(self.source.item, self.source.channel_id)

    async def _deliver(self) -> None:
        """Update the message until it is current, and tell the source once it is done."""
        try:
            while self._is_outdated and self._state in (_State.LIVE, _State.CHANNEL_GONE):
                await self._limiter.give_way(self._can_give_way)
                self._is_outdated = False
                if self._state is _State.LIVE:
                    await self._update()
                if self._is_done():
                    with suppress(StorageError):  # The item's own timer retires it later.
                        await self.source.on_done()
            self._patience = _STUCK_AFTER_SECONDS
        finally:
            self._task = None
            self._release_source_if_closed()

    def _can_give_way(self) -> bool:
        """Whether the update should wait for others. One by a tap's token holds nobody up."""
        has_token = self.sender.token_for(self.placement.message_id) is not None
        return not has_token and self.source.can_give_way()

    def _is_done(self) -> bool:
        """Whether the final message has been shown, or never can be."""
        if self._state is _State.CHANNEL_GONE:
            return self.source.is_final()
        is_settled = not (self._is_outdated or self._must_draw_again)
        return self._state is _State.LIVE and self._final_is_shown and is_settled

    async def _update(self) -> None:
        """Make one attempt at an update, and schedule whatever must follow it."""
        was_denied, is_final = self.is_denied, self.source.is_final()
        if self._asks_again:
            self._asks_again = False
            self.placement.forget_denials()
        self._start_timer("stuck", self._patience, self._on_stuck)
        try:
            await self.placement.update()
            await self.source.after_update()
        except (*FAILURES, StorageError) as error:
            await self._on_failure(error)
            return
        finally:
            self._background.unschedule(("stuck", self.source.item))
        self._failures = 0
        self._final_is_shown = is_final and not self.is_denied
        await self.source.on_visibility(not self.is_denied)
        if self.sender.may_be_overwritten:
            self.sender.may_be_overwritten, self._must_draw_again = False, True
            self._start_timer("again", _STUCK_AFTER_SECONDS, self._draw_again)
        if self.is_denied:
            self._start_timer("retry", _ASK_AGAIN_SECONDS, self._retry)
            if not was_denied:
                await self._on_first_denial()

    async def _draw_again(self) -> None:
        """Repeat the latest edit, in case an abandoned one has arrived after it."""
        self._must_draw_again = False
        self.placement.forget_what_is_shown()
        self.redraw()

    async def _on_stuck(self) -> None:
        """Tell the source that an update is taking too long for people to see the state.

        Recovering from this costs another redraw, so the time allowed doubles to limit the load.
        """
        self._patience *= 2
        await self.source.on_visibility(False)

    async def _on_first_denial(self) -> None:
        """Check whether the bot has been removed from the server.

        No event says so if it happened while the gateway was disconnected.
        """
        log.warning("%s may not post in its channel", self.source.item)
        try:
            await self.sender.check_guild()
        except FAILURES as error:
            if failure_kind(error) is Failure.CHANNEL_GONE:
                await self.give_up()

    async def _on_failure(self, error: Exception) -> None:
        """Give up if the channel is gone, and otherwise retry after a growing delay."""
        log.warning("%s was not redrawn (%s)", self.source.item, describe(error))
        failure = failure_kind(error)
        is_ended = failure is Failure.MESSAGE_GONE and self.source.ends_when_deleted()
        if failure is Failure.CHANNEL_GONE or is_ended:
            await self.give_up()
        elif self._state is _State.LIVE:
            self._state = _State.BACKING_OFF
            delay = min(2**self._failures, _LONGEST_BACK_OFF_SECONDS)
            self._failures += 1
            await self.source.on_visibility(False)
            self._start_timer("retry", delay, self._retry)

    async def _retry(self) -> None:
        if self._state is _State.BACKING_OFF:
            self._state = _State.LIVE
        self._asks_again = True
        self.redraw()

    def _start_timer(self, name: str, seconds: float, job: Job) -> None:
        if self._state is not _State.CLOSED:
            self._background.schedule((name, self.source.item), seconds, job)
