"""A small bot beside one with ten times the tables, and one with ten times the ledger."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from statistics import median

from benchmarks.load import history
from benchmarks.load.crowd import TAPS_IN_A_DEAL, Crowd
from benchmarks.load.figures import Figure, ratio
from benchmarks.load.parties import RamsParty
from benchmarks.load.rig import RAMS, UNLIMITED, Rig, errors_logged, running

_SERVERS = 10  # Fixed, so that the leaderboards grow with the tables.
_TAP, _BALANCE = "a tap", "/rams balance"


@dataclass
class Size:
    """A bot with a given number of tables and ledger rows, and its measured delays."""

    name: str
    rig: Rig
    crowd: Crowd
    delays: dict[str, list[float]] = field(default_factory=lambda: {_TAP: [], _BALANCE: []})

    async def measure(self, rate: int, seconds: int) -> None:
        self.delays[_TAP] += [timing.answer for timing in await self.crowd.play(rate, seconds)]
        self.delays[_BALANCE] += await self.crowd.ask_balances(rate, seconds / 2)


async def scaling(
    *, tables: int = 1000, rows: int = 1_000_000, rate: int = 50, seconds: int = 2, rounds: int = 4
) -> AsyncIterator[Figure]:
    """A tap and /rams balance, against a tenth of the tables and a tenth of the ledger."""
    async with AsyncExitStack() as rigs:
        few, short = tables // 10, rows // 10
        sizes = [await _grow(rigs, *size) for size in ((few, short), (few, rows), (tables, short))]
        for size in sizes:
            await size.crowd.warm()
        for size in sizes * rounds:
            await size.measure(rate, seconds)
        for what in _TAP, _BALANCE:
            medians = [median(size.delays[what]) for size in sizes]
            for size, delay in zip(sizes, medians, strict=True):
                yield Figure(f"{what}, median: {size.name}", 1000 * delay, "ms")
            for grown, delay in zip(("ledger", "tables"), medians[1:], strict=True):
                slower = ratio(delay, medians[0])
                yield Figure(f"{what} with ten times the {grown}", slower, "times", at_most=1.5)
        unanswered = sum(each.count(inf) for size in sizes for each in size.delays.values())
        yield Figure("unanswered at 3 s", unanswered, at_most=0)
        yield errors_logged(*(size.rig for size in sizes))


async def _grow(rigs: AsyncExitStack, tables: int, rows: int) -> Size:
    rig = await rigs.enter_async_context(running(RAMS, UNLIMITED))
    crowd = await Crowd.seat(rig.fake, RamsParty, tables, spread=TAPS_IN_A_DEAL, servers=_SERVERS)
    await asyncio.to_thread(_add_history, rig.database, rows - rig.count("ledger"))
    return Size(f"{tables:,} tables, {rig.count('ledger'):,} rows", rig, crowd)


def _add_history(database: Path, rows: int) -> None:
    with history.opened(database) as stored:
        history.add_entries(stored, rows)
