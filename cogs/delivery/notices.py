"""`NoticePoster`: the one way in which the bot posts to a server unasked."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.domain.notices import Errand, Notice
from bot.errors import StorageError
from bot.runtime.background import Background
from bot.runtime.clock import now
from bot.services.notices import NoticeService
from bot.services.reach import Reach
from cogs.delivery.api import Api, Outgoing
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind, is_denial
from cogs.delivery.leisure import Lane
from cogs.delivery.rate_limiter import RateLimiter

Wording = Callable[[Notice], Awaitable[Outgoing | None]]
"""Makes a notice's message from how things stand now, or returns None if it is no longer true."""

_AT_ONCE = 8
_RETRY_SECONDS = 30  # Well within the few minutes for which Discord remembers a nonce.
_ASK_AGAIN_SECONDS = 3600  # After a denial, in case Discord never says that it is lifted.

log = logging.getLogger(__name__)


@dataclass
class NoticePoster:
    """Posts the notices that are owed, and deletes those that are withdrawn.

    The one that lapses first goes first, and all give way to the tables. One that Discord denies
    waits for a change of permissions until it lapses. One whose channel is gone is dropped.
    """

    _api: Api
    _limiter: RateLimiter
    _notices: NoticeService
    _reach: Reach
    _background: Background

    def __post_init__(self) -> None:
        self._wordings: dict[tuple[str, str], Wording] = {}
        self._busy_channels: set[int] = set()  # One at a time in each keeps their order.
        self._held_back: dict[int, Errand] = {}  # Those that have failed, until their next try.
        self._is_dispatching = False
        self._notices.changed.add(lambda _: self._wake())
        self._reach.gained.add(lambda _: self._wake())

    def word_with(self, kind: str, name: str, wording: Wording) -> None:
        """Register the wording of the notices of this name on this kind of item."""
        self._wordings[kind, name] = wording

    def ask_again(self, guild_id: int, seems_allowed: Callable[[int], bool]) -> None:
        """Retry a server's failed notices, in the channels where posting now `seems_allowed`."""
        for errand in list(self._held_back.values()):
            if errand.notice.item.guild_id == guild_id and seems_allowed(errand.notice.channel_id):
                self._background.schedule(("notice", errand.id), 0, partial(self._release, errand))

    def _wake(self) -> None:
        if not self._is_dispatching and self._next():
            self._is_dispatching = True
            self._background.spawn(self._dispatch())

    async def _dispatch(self) -> None:
        """Start errands at the limiter's leisurely pace, for as long as one can be started."""
        try:
            while self._next():
                await self._limiter.wait_for_leisure(Lane.NOTICES)
                if errand := self._next():
                    self._busy_channels.add(errand.notice.channel_id)
                    self._background.spawn(self._run(errand))
        finally:
            self._is_dispatching = False

    def _next(self) -> Errand | None:
        """The most urgent errand that can be started now."""
        if self._background.stopping or len(self._busy_channels) >= _AT_ONCE:
            return None
        ready = (
            errand
            for errand in self._notices.errands()
            if errand.id not in self._held_back
            and errand.notice.channel_id not in self._busy_channels
            and errand.notice.item.guild_id in self._reach
        )
        return min(ready, key=lambda errand: (errand.notice.lapses_at, errand.id), default=None)

    async def _run(self, errand: Errand) -> None:
        """Make one attempt at an errand, and record it as done or hold it back."""
        notice = errand.notice
        try:
            await self._notices.note_done(errand, await self._attempt(errand))
        except (*FAILURES, StorageError) as error:
            log.warning("%s: its notice %r failed (%s)", notice.item, notice.name, describe(error))
            if failure_kind(error) is Failure.PASSING:
                self._hold_back(errand, _RETRY_SECONDS)
            elif is_denial(error) and not errand.message_to_delete:
                self._hold_back(errand, _ASK_AGAIN_SECONDS)
            else:
                await self._notices.note_done(errand)
        except Exception:
            log.exception("%s: its notice %r could not be worded", notice.item, notice.name)
            self._hold_back(errand, _ASK_AGAIN_SECONDS)
        finally:
            self._busy_channels.remove(notice.channel_id)
            self._wake()

    async def _attempt(self, errand: Errand) -> int | None:
        """Post or delete a notice's message. Returns the id of a message that was posted."""
        notice = errand.notice
        if errand.message_to_delete:
            await self._api.delete(notice.channel_id, errand.message_to_delete)
            return None
        if now() > notice.lapses_at:
            return None
        message = await self._wordings[notice.item.kind, notice.name](notice)
        if message is None:
            return None
        purpose = tuple(notice.item), notice.name, notice.occasion
        return await self._api.send(notice.channel_id, lambda: message, purpose)

    def _hold_back(self, errand: Errand, seconds: float) -> None:
        self._held_back[errand.id] = errand
        self._background.schedule(("notice", errand.id), seconds, partial(self._release, errand))

    async def _release(self, errand: Errand) -> None:
        self._held_back.pop(errand.id, None)
        self._wake()
