"""Making the threads for one card night's tables."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.domain.nights import rounds
from bot.domain.nights.state import Night
from bot.domain.tables.clock import NIGHT_PATIENCE_SECONDS
from bot.errors import Refused, StorageError
from bot.i18n.localizer import Localizer, language_of
from bot.runtime.background import Background
from bot.services.nights.service import NightService
from bot.services.reach import Reach
from cogs.delivery.api import Api
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.leisure import Lane
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.threads import Threads
from cogs.screens.nights.message import ThreadTrouble, thread_name

_THREAD_MINUTES = 24 * 60
_RETRY_SECONDS = 10
_AFTER_A_DENIAL_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass
class NightThreads:
    """Creates a night's threads, and retries when that fails.

    It runs in a task of its own, so that the night's message is still updated while Discord holds a
    request back. `trouble` is the reason for a delay, for that message to show.
    """

    _night_id: int
    _nights: NightService
    _reach: Reach
    _api: Api
    _limiter: RateLimiter
    _threads: Threads
    _background: Background
    _redraw: Callable[[], None]

    def __post_init__(self) -> None:
        self.trouble: ThreadTrouble | None = None
        self._failing_since: float | None = None
        self._task: asyncio.Task[object] | None = None

    def make_missing(self) -> None:
        """Begin to make the threads that the night wants, unless that is under way."""
        if self._task:
            return
        if self._night_needing_threads():
            self._task = self._background.spawn(self._run())
        else:
            self._failing_since = None  # An outage must not use up the ten minutes of trying.

    def _night_needing_threads(self) -> Night | None:
        """The night, if it lacks threads and its server is available."""
        night = self._nights.get(self._night_id)
        if night is None or night.guild_id not in self._reach or self._background.stopping:
            return None
        return night if night.threads_wanted else None

    async def _run(self) -> None:
        trouble = None
        try:
            await self._make_all()
            self._failing_since = None
        except (*FAILURES, StorageError) as error:
            trouble = await self._on_failure(error)
        finally:
            self._task = None
        await self._set_trouble(trouble)

    async def _make_all(self) -> None:
        """Give each table a thread, reusing one of the right name if it already exists."""
        if (night := self._night_needing_threads()) is None:
            return
        if night.starts_at and not night.threads_made:  # Many servers start in the same minute.
            await self._limiter.wait_for_leisure(Lane.STARTS)
        # A request whose answer was lost, in this run or the last, may have made one already.
        found = await self._api.own_threads(night.guild_id, night.parent_id)
        spare = {name: each for each, name in found.items() if each not in night.threads_made}
        say_slow = partial(self._set_trouble, ThreadTrouble.SLOW)
        while night := self._night_needing_threads():
            number = night.threads_wanted[0]
            name = thread_name(Localizer(language_of(night.language)), night, number)
            thread_id = spare.pop(name, None) or await self._threads.create(
                night.parent_id, name, _THREAD_MINUTES, say_slow
            )
            made = partial(rounds.with_thread, number=number, thread_id=thread_id)
            try:
                await self._nights.change(night, made)
            except Refused:  # The night has ended meanwhile.
                await self._threads.archive(thread_id)

    async def _on_failure(self, error: Exception) -> ThreadTrouble:
        """Try again later, and after ten minutes go on without the tables that have no thread."""
        log.warning("Night %d lacks a thread (%s)", self._night_id, describe(error))
        failure = failure_kind(error)
        if self._failing_since is None:
            self._failing_since = time.monotonic()
        is_out_of_time = time.monotonic() - self._failing_since >= NIGHT_PATIENCE_SECONDS
        night = self._night_needing_threads()
        if night and (is_out_of_time or failure is Failure.CHANNEL_GONE):
            self._failing_since = None
            with suppress(Refused, StorageError):
                await self._nights.change(night, rounds.give_up_threads)

        async def retry() -> None:
            self.make_missing()

        delay = _RETRY_SECONDS if failure is Failure.PASSING else _AFTER_A_DENIAL_SECONDS
        self._background.schedule(("threads", self._night_id), delay, retry)
        if failure is Failure.PASSING:
            return ThreadTrouble.SLOW
        is_full = failure is Failure.TOO_MANY_THREADS
        return ThreadTrouble.TOO_MANY if is_full else ThreadTrouble.DENIED

    async def _set_trouble(self, trouble: ThreadTrouble | None) -> None:
        self.trouble = trouble
        self._redraw()
