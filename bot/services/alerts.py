"""Trouble that the operator must hear of, at most once a day for each kind."""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from functools import partial

from bot.domain.tables.clock import DAY
from bot.services.scheduler import Scheduler
from bot.storage import metadata
from bot.storage.database import Database

_RESEND_SECONDS = 60


class Trouble(StrEnum):
    """The kinds of alert. Each has a message `alert-NAME`."""

    BACKUP_FAILED = "backup"
    NO_WRITES = "writes"
    TABLE_SET_ASIDE = "table"


Send = Callable[[Trouble, str], Awaitable[bool]]
"""Sends an alert with its cause. Returns False if that is worth trying again."""


class AlertService:
    """Holds alerts until they can be sent, and remembers across restarts when each last was."""

    def __init__(self, database: Database, scheduler: Scheduler, now: Callable[[], float]) -> None:
        self._database = database
        self._scheduler = scheduler
        self._now = now
        self._send: Send | None = None
        self._waiting: dict[Trouble, str] = {}
        self._sent_at: dict[Trouble, float] = {}

    async def load(self) -> None:
        for trouble in Trouble:
            sent_at = await metadata.read(self._database, _fact(trouble))
            if isinstance(sent_at, int | float):
                self._sent_at[trouble] = sent_at

    def send_with(self, send: Send) -> None:
        """Begin to send, starting with what was reported while the bot was logging in."""
        self._send = send
        for trouble in self._waiting:
            self._send_after(0, trouble)

    def report(self, trouble: Trouble, cause: object) -> None:
        """Alert the operator, unless they have heard of this kind within a day."""
        # A clock that has been set back must not silence the alerts until it catches up.
        told_lately = abs(self._now() - self._sent_at.get(trouble, 0)) < DAY
        if not told_lately and trouble not in self._waiting:
            self._waiting[trouble] = str(cause)
            self._send_after(0, trouble)

    def _send_after(self, delay: float, trouble: Trouble) -> None:
        if send := self._send:
            job = partial(self._deliver, send, trouble)
            self._scheduler.run_after(("alert", trouble), delay, job)

    async def _deliver(self, send: Send, trouble: Trouble) -> None:
        if not await send(trouble, self._waiting[trouble]):
            self._send_after(_RESEND_SECONDS, trouble)
            return
        self._sent_at[trouble] = self._now()
        del self._waiting[trouble]
        # The trouble may be the database itself, so this write may well need its retries.
        write = partial(metadata.write, name=_fact(trouble), value=self._sent_at[trouble])
        store = partial(self._database.write, None, write)
        await self._scheduler.run_now(("alert sent", trouble), store)


def _fact(trouble: Trouble) -> str:
    """The name of the metadata value that holds when this kind of alert was last sent."""
    return f"alerted_{trouble}"
