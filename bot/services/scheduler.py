"""The scheduler, which keeps every deadline and notices when the machine's clock jumps."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.domain.deadlines import Appointment, Deadline
from bot.domain.items import Item
from bot.domain.tables.clock import DAY, HOUR, TIMER_SLACK
from bot.errors import Refused, StorageError
from bot.runtime.background import Background, Job
from bot.runtime.listeners import Listeners
from bot.runtime.steady_clock import SteadyClock
from bot.runtime.trusted_clock import TrustedClock
from bot.services.reach import Reach
from bot.storage import metadata, timers
from bot.storage.database import Database
from bot.storage.timers import Timer
from bot.storage.transaction import Transaction

OnDue = Callable[[Transaction, Item], Awaitable[object]]
"""What a feature does at a deadline, in the transaction that removes it. It may raise `Refused`."""

RETRY_SECONDS = 10
_AFTER_A_BUG_SECONDS = 600

log = logging.getLogger(__name__)


@dataclass
class Scheduler:
    """Runs work when it is due, and again if it fails.

    A feature usually stores a deadline with `set`, and says what to do at it with `on_due`. That
    is done once, also after a restart. `run_after` is for what a feature can work out again from
    its own stored state, as a table can its turn clock.
    """

    _database: Database
    _background: Background
    _reach: Reach
    _now: SteadyClock
    _clock: TrustedClock

    def __post_init__(self) -> None:
        self.clock_set: Listeners[float] = Listeners()  # Told the time just before the jump.
        self.wait_moved: Listeners[Item] = Listeners()  # One of its waits ends at another time.
        self._handlers: dict[tuple[str, str], OnDue] = {}
        self._timers: dict[tuple[Item, str], Timer] = {}
        self._ends_at: dict[tuple[Item, str], float] = {}  # By the clock, for showing.
        self._out_of_reach: dict[Hashable, tuple[int, Job]] = {}  # Due, with its server's id.
        self._firing = asyncio.Lock()
        self._reach.gained.add(self._run_held_back)

    async def load(self) -> None:
        self._now.catch_up()
        for timer in await timers.load_all(self._database):
            self._arm(timer)

    def on_due(self, kind: str, name: str, handler: OnDue) -> None:
        """Register the handler for the deadlines of this name on this kind of item.

        A deadline without a handler just passes, after which `due_at` returns None.
        """
        self._handlers[kind, name] = handler

    def set(self, tx: Transaction, item: Item, name: str, deadline: Deadline) -> None:
        """Store an item's deadline, in place of any of that name."""
        if isinstance(deadline, Appointment):
            timer = Timer(item, name, is_appointment=True, due=deadline.at)
        else:
            due = self._clock.running_time() + deadline.seconds
            timer = Timer(item, name, is_appointment=False, due=due)
            metadata.write_clock(tx, self._clock)  # So that no restart makes the wait longer.
        timers.save(tx, timer)
        tx.after_commit(partial(self._arm, timer))

    def cancel(self, tx: Transaction, item: Item, name: str) -> None:
        timers.delete(tx, item, name)
        tx.after_commit(partial(self._disarm, item, name))

    def due_at(self, item: Item, name: str) -> float | None:
        """When a stored deadline comes, by the clock. None once it has been dealt with."""
        return self._ends_at.get((item, name))

    def run_after(self, key: Hashable, delay: float, job: Job, *, needs: int | None = None) -> None:
        """Run a job after a wait, in place of any under that key. It is not stored.

        If it `needs` a server, it is held back while that is out of reach. If it fails, it
        is run again later.
        """
        self._out_of_reach.pop(key, None)
        self._background.schedule(key, delay, partial(self._run, key, job, needs))

    async def run_now(self, key: Hashable, job: Job) -> None:
        """Run a job and wait for it, in place of any under that key.

        After a `StorageError` it returns all the same, and the job goes on as with `run_after`.
        """
        self.call_off(key)
        await self._attempt(key, job, None)

    def call_off(self, key: Hashable) -> None:
        """Drop a job that was given to `run_after`."""
        self._out_of_reach.pop(key, None)
        self._background.unschedule(key)

    def check_clock(self) -> None:
        """If the machine's clock has jumped, re-arm the timers and tell the listeners.

        It is called at every tap, heartbeat and deadline.
        """
        step = self._now.catch_up()
        if not step:
            return
        log.warning("The machine's clock has moved by %+.0f s; nobody is charged for it", step)
        for timer in list(self._timers.values()):
            self._arm(timer)
            if not timer.is_appointment:
                self.wait_moved.tell(timer.item)
        self.clock_set.tell(self._now() - step)

    def _arm(self, timer: Timer) -> None:
        """Hold a stored timer in memory, and schedule it to fire."""
        key, seconds_left = (timer.item, timer.name), self._seconds_left(timer)
        self._timers[key] = timer
        self._ends_at[key] = timer.due if timer.is_appointment else self._now() + seconds_left
        self.run_after(key, seconds_left, partial(self._fire, timer), needs=timer.item.guild_id)

    def _disarm(self, item: Item, name: str) -> None:
        self._timers.pop((item, name), None)
        self._ends_at.pop((item, name), None)
        self.call_off((item, name))

    def _seconds_left(self, timer: Timer) -> float:
        """How long to wait before firing a timer, or before looking at it again."""
        if not timer.is_appointment:
            return timer.due - self._clock.running_time()
        now = self._now()
        # An appointment that seems long past may only seem so by a clock that is far ahead.
        if self._clock.earliest() < timer.due < now - DAY:
            return HOUR
        return timer.due - now

    async def _fire(self, timer: Timer) -> None:
        """Delete a timer that is due and run its handler, in one transaction."""

        async def work(tx: Transaction) -> None:
            if self._timers.get((timer.item, timer.name)) is not timer:
                return  # It was replaced or cancelled while this waited for the writer.
            if self._seconds_left(timer) > TIMER_SLACK:
                tx.after_commit(partial(self._arm, timer))
                return
            self.cancel(tx, timer.item, timer.name)
            if handler := self._handlers.get((timer.item.kind, timer.name)):
                with suppress(Refused):
                    await tx.nested(lambda nested: handler(nested, timer.item))

        # A thousand servers can share a deadline, and no tap is to queue behind them all.
        async with self._firing:
            await self._database.transaction(timer.item.guild_id, work, gives_way=True)

    async def _run(self, key: Hashable, job: Job, guild_id: int | None) -> None:
        """Run a job that is due, or hold it back if its server is out of reach."""
        self.check_clock()
        if guild_id is not None and guild_id not in self._reach:
            self._out_of_reach[key] = guild_id, job
            return
        try:
            await self._attempt(key, job, guild_id)
        except Exception:
            log.exception("Work that is due failed, and is tried again in ten minutes")
            self.run_after(key, _AFTER_A_BUG_SECONDS, job, needs=guild_id)

    async def _attempt(self, key: Hashable, job: Job, guild_id: int | None) -> None:
        """Run a job, and schedule it again if the database fails it."""
        try:
            await job()
        except StorageError as error:
            log.warning("Work could not be saved, and is tried again (%s): %s", key, error)
            self.run_after(key, RETRY_SECONDS, job, needs=guild_id)

    def _run_held_back(self, guild_ids: Container[int]) -> None:
        """Run the jobs that were waiting for these servers to come within reach."""
        for key, (guild_id, job) in list(self._out_of_reach.items()):
            if guild_id in guild_ids:
                self.run_after(key, 0, job, needs=guild_id)
