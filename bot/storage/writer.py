"""The one writer. Work runs in turn, and what queues up behind a commit shares the next."""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

import aiosqlite

from bot.errors import BrokenConstraint, StorageError
from bot.storage.transaction import BatchingConnection, Transaction

T = TypeVar("T")
Work = Callable[[Transaction], Awaitable[T]]

_MOST_IN_A_BATCH = 32
_LONGEST_QUEUE_SECONDS = 1.5


class _Job(NamedTuple):
    """A piece of work in the queue. With `alone`, it ends its batch."""

    subject: Hashable
    work: Work[Any]
    outcome: asyncio.Future[Any]
    queued_at: float
    alone: bool = False


@contextmanager
def storage_errors() -> Iterator[None]:
    """Turn SQLite's errors into `BrokenConstraint`, or `StorageError` if a retry may help."""
    try:
        yield
    except sqlite3.Error as error:
        lasting = (
            isinstance(error, sqlite3.IntegrityError) and "TRIGGER" not in error.sqlite_errorname
        )
        if lasting:
            raise BrokenConstraint(str(error)) from error
        raise StorageError(str(error)) from error


class Writer:
    """The queues of work for the writing connection: the tables' own, and one that gives way."""

    def __init__(self, connection: aiosqlite.Connection, batching: BatchingConnection) -> None:
        """`batching` is the connection inside `connection`."""
        self._connection = connection
        self._batching = batching
        self._first: deque[_Job] = deque()
        self._giving_way: deque[_Job] = deque()
        self._worker: asyncio.Task[None] | None = None

    async def run(self, subject: Hashable, work: Work[T], *, gives_way: bool) -> T:
        """Queue work, and wait for its commit. Cancelling the caller does not stop it."""
        if asyncio.current_task() is self._worker:
            raise RuntimeError("this would wait for itself; pass on the transaction in hand")
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        queue = self._giving_way if gives_way else self._first
        queue.append(_Job(subject, work, outcome, time.monotonic()))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await asyncio.shield(outcome)

    async def finish(self) -> None:
        """Wait until the queue is empty."""
        if self._worker:
            await self._worker

    async def _work(self) -> None:
        """Run and commit batches until the queue is empty, and give each job its outcome."""
        while queue := self._next_queue():
            batch = await self._run_some(queue)
            try:
                with storage_errors():
                    await self._commit([tx for _, tx, _ in batch])
            except Exception as error:
                jobs = [job for job, *_ in batch]
                if isinstance(error, BrokenConstraint) and len(jobs) > 1:
                    # Only one is to blame, so each is run again by itself.
                    queue.extendleft(job._replace(alone=True) for job in reversed(jobs))
                    jobs = []
                await self._fail(jobs, error)
                continue
            for job, tx, result in batch:
                try:
                    for effect in tx.effects:
                        effect()
                    job.outcome.set_result(result)
                except Exception as error:
                    job.outcome.set_exception(error)

    def _next_queue(self) -> deque[_Job]:
        return self._first or self._giving_way

    async def _run_some(self, queue: deque[_Job]) -> list[tuple[_Job, Transaction, Any]]:
        """Run queued work for one commit, with at most one job for each subject.

        A job that has sent writes ends the batch, so that no later job's rollback can undo them.
        """
        batch: dict[Hashable, tuple[_Job, Transaction, Any]] = {}
        while queue and queue is self._next_queue() and queue[0].subject not in batch:
            job, tx = queue.popleft(), Transaction(self._connection, self._batching)
            try:
                with storage_errors():
                    batch[job.subject] = job, tx, await job.work(tx)
            except Exception as error:
                await self._fail([job], error)
            if self._connection.in_transaction or job.alone or len(batch) == _MOST_IN_A_BATCH:
                break
        return list(batch.values())

    async def _commit(self, batch: list[Transaction]) -> None:
        statements = [statement for tx in batch for statement in tx.unsent]
        if len(statements) == 1 and not self._connection.in_transaction:
            await self._connection.execute_fetchall(*statements[0])  # It commits by itself.
        elif statements or self._connection.in_transaction:
            self._batching.unsent = statements
            await self._connection.commit()

    async def _fail(self, jobs: list[_Job], error: Exception) -> None:
        """Fail the jobs and roll back. A `StorageError` also fails those that have waited long."""
        # Against a locked file each job waits out the busy timeout, so the queue is shed.
        too_old = time.monotonic() - _LONGEST_QUEUE_SECONDS
        for queue in self._first, self._giving_way:
            while isinstance(error, StorageError) and queue and queue[0].queued_at < too_old:
                jobs.append(queue.popleft())
        for job in jobs:
            job.outcome.set_exception(error)
        if self._connection.in_transaction:
            await self._connection.rollback()
