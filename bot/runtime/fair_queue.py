"""`FairQueue`: shares something scarce between tables and members."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.errors import Busy

Claimant = int | None
"""Whom work is for: a member, by their Discord id, or `TABLE`."""

TABLE: Claimant = None

LONGEST_QUEUE = 150  # Of tables, and again of members.
LONGEST_QUEUE_OF_ONE_MEMBER = 4


class _Waiter(NamedTuple):
    claimant: Claimant
    place: float  # Members are served in the order of this.
    called: asyncio.Future[None]


class FairQueue:
    """A semaphore that serves tables first, and then members in a fair order.

    A member has one turn at a time, and never two in a row while another member waits.
    Whoever finds the queue full, or has waited for `patience` seconds, gets `Busy`.
    """

    def __init__(self, *, patience: float, at_once: int = 1) -> None:
        self._patience = patience
        self._at_once = at_once
        self._served: list[Claimant] = []
        self._tables: list[_Waiter] = []
        self._members: list[_Waiter] = []

    @property
    def tables_waiting(self) -> int:
        return len(self._tables)

    @asynccontextmanager
    async def turn(self, claimant: Claimant, delay: float = 0) -> AsyncIterator[None]:
        """Wait for a turn, and hold it for the length of the block. Raises `Busy`.

        A member is placed as if they had arrived `delay` seconds later. So long work can let
        short work pass, and work that is overdue can catch up with a negative delay.
        """
        if self._is_free_for(claimant):
            self._served.append(claimant)
        else:
            await self._wait(claimant, delay)
        try:
            yield
        finally:
            self._release(claimant)

    def _is_free_for(self, claimant: Claimant) -> bool:
        has_a_turn = claimant is not TABLE and claimant in self._served
        return len(self._served) < self._at_once and not has_a_turn

    async def _wait(self, claimant: Claimant, delay: float) -> None:
        queue = self._tables if claimant is TABLE else self._members
        own = sum(waiter.claimant == claimant for waiter in self._members)
        if len(queue) >= LONGEST_QUEUE or own >= LONGEST_QUEUE_OF_ONE_MEMBER:
            raise Busy
        place = time.monotonic() + delay
        waiter = _Waiter(claimant, place, asyncio.get_running_loop().create_future())
        queue.append(waiter)
        try:
            await asyncio.wait([waiter.called], timeout=self._patience)
        except asyncio.CancelledError:
            if waiter.called.done():
                self._release(claimant)
            raise
        finally:
            if not waiter.called.done():
                queue.remove(waiter)
        if not waiter.called.done():
            raise Busy

    def _release(self, claimant: Claimant) -> None:
        """End a turn, and hand it to whoever is next."""
        self._served.remove(claimant)
        if self._tables:
            waiter = self._tables.pop(0)
        elif ready := [each for each in self._members if self._is_free_for(each.claimant)]:
            waiter = min(ready, key=lambda each: (each.claimant == claimant, each.place))
            self._members.remove(waiter)
        else:
            return
        self._served.append(waiter.claimant)
        waiter.called.set_result(None)
