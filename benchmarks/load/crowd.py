"""Many tables, and the taps that arrive at them."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from random import Random
from typing import Self, TypeVar

from benchmarks.load.parties import Choice, Party, Timing, seconds_to_answer
from benchmarks.load.rig import Stalled
from tests.support.fake_discord import FakeDiscord

T = TypeVar("T")

TAPS_IN_A_DEAL = 18
_SET_UP_AT_ONCE = 25


async def together(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Like `gather`, but a failure ends the other jobs."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def a_few_at_once(prepare: Callable[[T], Awaitable[None]], items: Iterable[T]) -> None:
    """Prepare many things for a measurement, without flooding the bot."""
    waiting = iter(items)

    async def work() -> None:
        for item in waiting:
            await prepare(item)

    await together(work() for _ in range(_SET_UP_AT_ONCE))


class Crowd:
    """Drives many tables, sending taps to them at random moments."""

    def __init__(self, parties: list[Party]) -> None:
        self.parties = parties
        self._idle = deque(sorted(parties, key=lambda party: party.tapped_at))
        self._random = Random(0)

    @classmethod
    async def seat(
        cls, fake: FakeDiscord, kind: type[Party], tables: int, *, spread: int, servers: int = 0
    ) -> Self:
        """Open tables, by default each in its own server, and play up to `spread` taps at each."""
        guilds = [fake.guild() for _ in range(servers or tables)]
        parties = [
            kind(fake, guilds[number % len(guilds)].channel(), Random(number))
            for number in range(tables)
        ]

        async def set_up(number: int) -> None:
            party = parties[number]
            await party.open()
            for _ in range(number % (spread + 1)):
                await party.move_on()
            await party.catch_up()

        await a_few_at_once(set_up, range(tables))
        return cls(parties)

    async def warm(self) -> None:
        """One tap at every table."""

        async def tap(party: Party) -> None:
            await party.move_on()
            await party.catch_up()

        await a_few_at_once(tap, list(self._idle))

    async def play(self, rate: float, seconds: float) -> list[Timing]:
        """Send `rate` taps a second, each to the table that has waited longest.

        A tap that finds no table ready counts as unanswered.
        """
        taps = [asyncio.create_task(self._tap()) async for _ in self._arrivals(rate, seconds)]
        return await together(taps)

    async def ask_balances(self, rate: float, seconds: float) -> list[float]:
        answers = []
        async for _ in self._arrivals(rate, seconds):
            party = self._random.choice(self.parties)
            user = self._random.choice(list(party.hands))
            asked = party.fake.slash(user, party.channel, "rams balance")
            answers.append(asyncio.create_task(seconds_to_answer(asked)))
        return await together(answers)

    async def _arrivals(self, rate: float, seconds: float) -> AsyncIterator[None]:
        """Yield at random moments, `rate` times a second, however slow the bot is."""
        moments = sorted(self._random.uniform(0, seconds) for _ in range(round(rate * seconds)))
        began = time.monotonic()
        for moment in moments:
            if (wait := began + moment - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            yield

    async def _tap(self) -> Timing:
        if (found := self._next_free()) is None:
            return Timing()
        party, choice = found
        timing = await party.tap(choice)
        if party.closed:
            try:
                await party.open()
            except Stalled:  # An overload is a result, not the end of the run.
                return Timing()
        self._idle.append(party)
        return timing

    def _next_free(self) -> tuple[Party, Choice] | None:
        for _ in range(len(self._idle)):
            party = self._idle.popleft()
            if choice := party.choose():
                return party, choice
            self._idle.append(party)
        return None
