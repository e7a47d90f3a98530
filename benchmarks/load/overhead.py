"""Measures what the game costs on top of discord.py, alternating with a bare baseline bot."""

import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from math import inf, sqrt
from statistics import fmean, median

from benchmarks.load.crowd import TAPS_IN_A_DEAL, Crowd
from benchmarks.load.figures import Figure, percentile, ratio
from benchmarks.load.parties import BaselineParty, RamsParty
from benchmarks.load.rig import BASELINE, RAMS, UNLIMITED, Rig, errors_logged, running

_SLOWEST_RATE, _FASTEST_RATE = 50, 3200
_KEEPING_UP_SECONDS = 0.5


@dataclass
class Contender:
    """One of the two bots being compared, and its measurements so far."""

    name: str
    rig: Rig
    crowd: Crowd
    cpu_a_tap: list[float] = field(default_factory=list)
    taps: int = 0
    unfinished: int = 0
    sustained: float = 0.0
    too_fast: float = _FASTEST_RATE
    drivers_load: float = 0.0

    async def time_taps(self, rate: int, seconds: int) -> None:
        await self.rig.drain()
        before = self.rig.cpu_seconds()
        timings = await self.crowd.play(rate, seconds)
        await self.rig.drain()
        self.cpu_a_tap.append((self.rig.cpu_seconds() - before) / len(timings))
        self.taps += len(timings)
        self.unfinished += sum(inf in timing for timing in timings)

    async def try_a_rate(self, seconds: int) -> None:
        """Take one step of the bisection for the highest rate that the bot keeps up with."""
        rate = sqrt(max(self.sustained, _SLOWEST_RATE) * self.too_fast)
        began, cpu = time.monotonic(), time.process_time()
        slowest = [max(timing) for timing in await self.crowd.play(rate, seconds)]
        await self.rig.drain()
        took = time.monotonic() - began
        on_schedule = took <= seconds + 2 * _KEEPING_UP_SECONDS  # Else work was piling up.
        if on_schedule and inf not in slowest and percentile(slowest, 99) <= _KEEPING_UP_SECONDS:
            self.sustained, self.drivers_load = rate, (time.process_time() - cpu) / took
        else:
            self.too_fast = rate

    def costs(self) -> list[Figure]:
        requests = self.rig.fake.traffic.count() / self.taps
        shown = [m for p in self.crowd.parties for m in (p.board, *p.hands.values())]
        size = round(fmean(len(message.encoded) for message in shown))
        return [
            Figure(f"{self.name}: CPU time for a tap", 1000 * median(self.cpu_a_tap), "ms"),
            Figure(f"{self.name}: requests for a tap", requests),
            Figure(f"{self.name}: mean size of a message", size, "bytes"),
            Figure(f"{self.name}: taps not answered and redrawn", self.unfinished, at_most=0),
        ]

    def top_rate(self) -> list[Figure]:
        return [
            Figure(f"{self.name}: highest sustained rate", round(self.sustained), "taps/s"),
            Figure(f"{self.name}: load on the driver's core then", 100 * self.drivers_load, "%"),
        ]


async def overhead(
    *,
    tables: int = 300,
    rate: int = 100,
    seconds: int = 3,
    rounds: int = 15,
    trials: int = 6,
    pictures: int = 1,
) -> AsyncIterator[Figure]:
    """CPU time for a tap, and the highest rate, beside a bare discord.py bot."""
    async with running(RAMS, UNLIMITED) as rig, running(BASELINE, {}) as bare_rig:
        bare_crowd = await Crowd.seat(bare_rig.fake, BaselineParty, tables, spread=0)
        crowd = await Crowd.seat(rig.fake, RamsParty, tables, spread=TAPS_IN_A_DEAL)
        if not pictures:
            for party in crowd.parties:
                party.channel.deny("attach_files")
        ours = Contender("Rams", rig, crowd)
        bare = Contender("baseline", bare_rig, bare_crowd)
        both = ours, bare
        for contender in both:
            contender.rig.fake.traffic.clear()
        for contender in both * rounds:
            await contender.time_taps(rate, seconds)
        for figure in *ours.costs(), *bare.costs():
            yield figure
        dearer = median(map(ratio, ours.cpu_a_tap, bare.cpu_a_tap))
        yield Figure("CPU time for a tap, Rams to baseline", dearer, "times", at_most=1.4)
        if trials:
            for contender in both * trials:
                await contender.try_a_rate(seconds)
            for figure in *ours.top_rate(), *bare.top_rate():
                yield figure
            share = ratio(ours.sustained, bare.sustained)
            yield Figure("highest rate, Rams to baseline", share, "times", at_least=0.75)
        yield errors_logged(rig, bare_rig)
