"""The limiter for Discord's global limit on the bot's token. discord.py has none."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from math import ceil
from typing import TypeVar

import discord

from cogs.delivery.failures import ban_seconds
from cogs.delivery.leisure import Lane, Leisure

T = TypeVar("T")

_TIMER_SLACK = 0.001
_SLOT_KEEPS_SECONDS = 0.1
_BUSY_SECONDS = 0.25
_LONGEST_YIELD_SECONDS = 5


class RateLimiter:
    """Spaces requests evenly, in the order of their arrival. A rate of 0 turns it off."""

    def __init__(self, per_second: float) -> None:
        self._interval = 1 / per_second if per_second else 0
        self._next_free = self._banned_until = 0.0
        self._leisure = Leisure(self._interval, lambda: max(self._next_free, self._banned_until))
        self._latest: deque[float] = deque(maxlen=ceil(per_second))

    @property
    def is_tight(self) -> bool:
        """Whether a request would have to queue for a noticeable time."""
        return self._next_free - time.monotonic() > _BUSY_SECONDS

    async def run(self, request: Callable[[], Awaitable[T]]) -> T:
        """Wait for a free slot, then make a request that uses the bot's token."""
        await self.sit_out_ban()
        await self.wait()
        return await self.run_now(request)

    async def run_now(self, request: Callable[[], Awaitable[T]]) -> T:
        """Make a request without waiting, and record any ban that its failure reports."""
        try:
            return await request()
        except discord.HTTPException as error:
            self._banned_until = max(self._banned_until, time.monotonic() + ban_seconds(error))
            raise

    async def sit_out_ban(self) -> None:
        """Wait until any ban on our IP address is over."""
        while (left := self._banned_until - time.monotonic()) > _TIMER_SLACK:  # noqa: ASYNC110
            await asyncio.sleep(left)

    async def wait(self) -> None:
        """Reserve the next free slot, and sleep until it comes."""
        if not self._interval:
            return
        # After a stall of the event loop, many requests wake at once. Sent in a bunch, they would
        # arrive late, and Discord would count them with the next second's.
        slot = await self._sleep_until_a_slot()
        while self._has_missed(slot):
            slot = await self._sleep_until_a_slot()
        # Those that were only a little late could still exceed the rate.
        while (early := self._full_until() - time.monotonic()) > _TIMER_SLACK:  # noqa: ASYNC110
            await asyncio.sleep(early)
        self._latest.append(time.monotonic())

    async def give_way(self, can_wait: Callable[[], bool]) -> None:
        """Let other requests go first, for a few seconds at most, while `can_wait` is true."""
        for _ in range(round(_LONGEST_YIELD_SECONDS / _BUSY_SECONDS)):
            if not (self.is_tight and can_wait()):
                return
            await asyncio.sleep(_BUSY_SECONDS)

    async def wait_for_leisure(self, lane: Lane) -> None:
        """Wait for the turn of something that nobody is waiting for, such as a notice.

        Its request then goes through `run` like any other.
        """
        await self._leisure.wait_for_turn(lane)

    async def _sleep_until_a_slot(self) -> float:
        now = time.monotonic()
        slot = max(now, self._next_free)
        self._next_free = slot + self._interval
        if slot > now:
            await asyncio.sleep(slot - now)
        return slot

    def _has_missed(self, slot: float) -> bool:
        """Whether a slot is long past, and another request has only just gone."""
        now = time.monotonic()
        is_crowded = bool(self._latest) and now - self._latest[-1] < self._interval
        return is_crowded and now - slot > _SLOT_KEEPS_SECONDS

    def _full_until(self) -> float:
        """When the last second's requests leave room for another."""
        return self._latest[0] + 1 if len(self._latest) == self._latest.maxlen else 0
