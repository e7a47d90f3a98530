"""Delivery for one card night: its threads, its message, and when to give either up."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.domain.clock import NIGHT_PATIENCE_SECONDS
from bot.domain.night import rounds
from bot.domain.night.state import Night, NightEnding
from bot.domain.table import Pause
from bot.errors import Refused, StorageError
from bot.i18n.localizer import Localizer, language_of
from bot.runtime.background import Background
from bot.services.live_tables import LiveTables
from bot.services.nights import Change, NightService
from cogs.delivery.api import Api
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.night_message import NightMessage
from cogs.delivery.table_message import BURIED_BY
from cogs.screens.night import thread_name

_THREAD_MINUTES = 24 * 60
_RETRY_SECONDS = 10
_AFTER_A_DENIAL_SECONDS = 60
_RESULT_PATIENCE_SECONDS = 3600

log = logging.getLogger(__name__)


@dataclass
class NightPublisher:
    """One request is in flight at a time, so changes merge."""

    night: Night
    _message: NightMessage
    _api: Api
    _nights: NightService
    _live: LiveTables
    _background: Background

    def __post_init__(self) -> None:
        self.is_denied = False  # Its message is kept from its channel.
        self.is_retired = False
        self._task: asyncio.Task[object] | None = None
        self._dirty = False
        self._gone = False
        self._denials = 0
        self._result_is_shown = False
        self._no_threads_since: float | None = None
        self._ended_at: float | None = None
        self._stuck_when_drawn: list[int] = []

    def redraw(self, *, anew: bool = False) -> None:
        self._message.post_anew |= anew
        self._dirty = True
        self._task = self._task or self._background.spawn(self._deliver())

    def note_table_changed(self) -> None:
        if self.night.ending or self._stuck() != self._stuck_when_drawn:
            self.redraw()

    async def delivered(self, patience: float) -> None:
        if self._task:
            await asyncio.wait([self._task], timeout=patience)

    def give_up(self) -> None:
        """End the night: its channel is gone, or the bot is out of the server."""
        self._gone = True
        self.redraw()

    async def _deliver(self) -> None:
        try:
            while self._dirty and not self.is_retired and not self._background.stopping:
                self._dirty = False
                try:
                    await self._update()
                except (*FAILURES, StorageError) as error:
                    log.warning("Night %d is held up (%s)", self.night.id, describe(error))
                    if failure_kind(error) is Failure.CHANNEL_GONE:
                        self.give_up()
                    else:
                        self._try_again(_RETRY_SECONDS, "night message")
                        break
        finally:
            self._task = None

    async def _update(self) -> None:
        if self._gone:
            await self._change(partial(rounds.end, ending=NightEnding.UNREACHABLE))
            await self._retire()
            return
        if self.night.threads_wanted and self._nights.is_reachable(self.night.guild_id):
            await self._make_threads()
        night = self.night
        if night.ending:
            self._ended_at = self._ended_at or time.monotonic()
            if time.monotonic() - self._ended_at > _RESULT_PATIENCE_SECONDS:
                await self._retire()
                return
        if not (night.ending and self._result_is_shown):
            self._stuck_when_drawn = self._stuck()
            self.is_denied = not await self._message.update(night, self._stuck_when_drawn)
            self._result_is_shown = not self.is_denied and night.ending is not None
        self._denials = self._denials + 1 if self.is_denied else 0
        if self.is_denied:
            delay = _AFTER_A_DENIAL_SECONDS * 2 ** min(self._denials - 1, 6)
            self._try_again(delay, "night message")
        elif night.ending and not any(
            self._live.get(t.table_id or 0) for t in night.tables.values()
        ):
            await self._archive_threads()
            await self._retire()

    async def _make_threads(self) -> None:
        """A request whose answer was lost, in this run or the last, may have made one already."""
        night, tr = self.night, Localizer(language_of(self.night.language))
        self._message.post_anew |= len(night.threads_wanted) >= BURIED_BY  # Each leaves a notice.
        try:
            found = await self._api.own_threads(night.guild_id, night.parent_id)
            spare = {name: each for each, name in found.items() if each not in night.threads_made}
            while self.night.threads_wanted:
                name = thread_name(tr, night, number := self.night.threads_wanted[0])
                thread_id = spare.pop(name, None) or await self._api.create_thread(
                    night.parent_id, name, _THREAD_MINUTES
                )
                made = partial(rounds.with_thread, number=number, thread_id=thread_id)
                await self._nights.change(night, made)
        except Refused:  # It has ended meanwhile.
            return
        except FAILURES as error:
            if failure_kind(error) is Failure.CHANNEL_GONE:
                raise
            log.warning("Night %d lacks a thread (%s)", night.id, describe(error))
            self._no_threads_since = self._no_threads_since or time.monotonic()
            if time.monotonic() - self._no_threads_since >= NIGHT_PATIENCE_SECONDS:
                self._no_threads_since = None
                await self._change(rounds.give_up_threads)
            passing = failure_kind(error) is Failure.PASSING
            self._try_again(_RETRY_SECONDS if passing else _AFTER_A_DENIAL_SECONDS, "threads")
        else:
            self._no_threads_since = None

    async def _archive_threads(self) -> None:
        for thread_id in self.night.threads.values():
            if self._live.in_channel(thread_id) is None:  # Its players may have gone on.
                with suppress(*FAILURES):  # Discord does it in a day.
                    await self._api.archive_thread(thread_id)

    async def _change(self, change: Change) -> None:
        with suppress(Refused):  # It has ended already.
            await self._nights.change(self.night, change)

    async def _retire(self) -> None:
        await self._nights.retire(self.night)
        self.is_retired = True
        self._background.unschedule(("night message", self.night.id))

    def _stuck(self) -> list[int]:
        live = {n: self._live.get(t.table_id or 0) for n, t in self.night.tables.items()}
        muted = [n for n, each in live.items() if each and Pause.CANNOT_POST in each.table.pauses]
        return muted + (self.night.threads_wanted if self._no_threads_since else [])

    def _try_again(self, delay: float, name: str) -> None:
        async def retry() -> None:
            self.redraw()

        self._background.schedule((name, self.night.id), delay, retry)
