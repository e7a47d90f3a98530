"""Whether anything is left behind by a deal, a table or a member."""

import asyncio
import time
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.load.crowd import Crowd, together
from benchmarks.load.figures import Figure
from benchmarks.load.parties import Party, RamsParty
from benchmarks.load.rig import RAMS, UNLIMITED, errors_logged, running

_FLAT_PERCENT = 5
_SLOWEST_DEALS_A_SECOND = 20
_PARTS = 10
_WALKS_OUT = 0.2


class Practising(RamsParty):
    """One person who leaves most of the play to the computers, which is quick."""

    people = 1
    markers = False
    sits_out = 1.0

    async def move_on(self) -> float:
        if self.game == "russian" and not self.closed and self.random.random() < _WALKS_OUT:
            await self.walk_out()  # The game is then played to its end at once.
        return await super().move_on()


async def memory(*, deals: int = 30_000, tables: int = 20) -> AsyncIterator[Figure]:
    """Resident memory over many deals, as tables close and new people open others."""
    async with running(RAMS, UNLIMITED) as rig:
        crowd = await Crowd.seat(rig.fake, Practising, tables, spread=0)
        deadline = time.monotonic() + deals / _SLOWEST_DEALS_A_SECOND
        readings: dict[int, list[float]] = {}
        finished = 0

        def unfinished() -> bool:
            return finished < deals and time.monotonic() < deadline

        async def read_meter() -> None:
            nonlocal finished
            while unfinished():
                readings.setdefault(finished * _PARTS // deals, []).append(rig.megabytes())
                await asyncio.sleep(0.1)
                finished = rig.count("deals")

        async def play(party: Party) -> None:
            while unfinished():
                await party.move_on()

        await together([read_meter(), *map(play, crowd.parties)])
        yield Figure("deals finished", finished, at_least=deals)
        yield Figure("tables closed", rig.count("tables WHERE closed_at IS NOT NULL"))
        levels = [median(part) for part in readings.values()]
        for part, level in zip(readings, levels, strict=True):
            yield Figure(f"memory up to deal {(part + 1) * deals // _PARTS:,}", level, "MB")
        warm = levels[len(levels) // 5]
        growth = 100 * (levels[-1] / warm - 1)
        yield Figure("growth after the first fifth", growth, "%", at_most=_FLAT_PERCENT)
        yield errors_logged(rig)
