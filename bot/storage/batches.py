"""Group commit: work that queues up behind one commit shares the next."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.storage.database import Database, Statement, StorageError

T = TypeVar("T")

_MOST_IN_A_BATCH = 32
_LONGEST_QUEUE_SECONDS = 1.5


@dataclass(frozen=True, slots=True)
class Change(Generic[T]):
    """What to commit, and what to do in memory once it is committed."""

    statements: list[Statement]
    take_effect: Callable[[], T]
    ends_batch: bool = False  # Because later work would have to read what it writes.


@dataclass(frozen=True, slots=True)
class _Job(Generic[T]):
    subject: Hashable
    prepare: Callable[[], Awaitable[Change[T]]]
    outcome: asyncio.Future[T]
    queued_at: float


class Batches(Generic[T]):
    """Jobs run in order, under the writer's lock. Two on one subject never share a commit."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._queue: deque[_Job[T]] = deque()
        self._worker: asyncio.Task[None] | None = None

    async def run(self, subject: Hashable, prepare: Callable[[], Awaitable[Change[T]]]) -> T:
        """Raises what `prepare` raises, or `StorageError`. Then nothing has taken effect."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(_Job(subject, prepare, outcome, time.monotonic()))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await asyncio.shield(outcome)

    async def _work(self) -> None:
        while self._queue:
            first = self._queue[0]
            try:
                await self._database.exclusively(self._commit_some)
            except StorageError as error:
                # Against a locked file each batch waits out the busy timeout, so shed the queue.
                too_old = time.monotonic() - _LONGEST_QUEUE_SECONDS
                while self._queue and (
                    self._queue[0].queued_at < too_old
                    or self._queue[0] is first  # It got no turn: the database is closed.
                ):
                    self._queue.popleft().outcome.set_exception(error)

    async def _commit_some(self) -> None:
        batch = await self._prepare_some()
        try:
            await self._database.commit([s for _, change in batch for s in change.statements])
        except Exception as error:
            for job, _ in batch:
                job.outcome.set_exception(error)
            if isinstance(error, StorageError):
                raise
            return
        for job, change in batch:
            try:
                job.outcome.set_result(change.take_effect())
            except Exception as error:
                job.outcome.set_exception(error)

    async def _prepare_some(self) -> list[tuple[_Job[T], Change[T]]]:
        batch: dict[Hashable, tuple[_Job[T], Change[T]]] = {}
        while self._queue and self._queue[0].subject not in batch and len(batch) < _MOST_IN_A_BATCH:
            job = self._queue.popleft()
            try:
                change = await job.prepare()
            except Exception as error:
                job.outcome.set_exception(error)
                continue
            batch[job.subject] = job, change
            if change.ends_batch:
                break
        return list(batch.values())
