"""Many tables under Discord's limits, with the bot's default settings."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import replace
from math import inf, nan

from benchmarks.load.crowd import TAPS_IN_A_DEAL, Crowd, a_few_at_once, together
from benchmarks.load.figures import Figure, percentile, ratio
from benchmarks.load.parties import Party, RamsParty, Timing
from benchmarks.load.rig import DEFAULTS, RAMS, Rig, errors_logged, running
from benchmarks.load.soloists import Request, Soloist

_REDRAW_SECONDS = 2
_MOST_MEGABYTES = 300
_PRIVATE_PLAYERS_SERVED = 200
_PRIVATE_MILLISECONDS = {
    Request.MOVE: 500,
    Request.HINT: 500,
    Request.REVIEW: 2000,
    Request.RESULT: 2000,
}
_NEARLY_PINGED = 90  # Seconds into a two-minute turn.
_EXPERTS_TALLY = re.compile(r"Expert moves: (\d+); made by plain instead: (\d+)")


class AgainstExperts(RamsParty):
    """One person at a table with three computers."""

    people = 1


async def capacity(
    *, tables: int = 1000, rate: int = 40, seconds: int = 60, experts: int = 0, private: int = 0
) -> AsyncIterator[Figure]:
    """Answers, redraws and memory with Discord's limits on."""
    async with running(RAMS, DEFAULTS) as rig:
        soloists = [Soloist(rig.fake, number) for number in range(private)]
        await a_few_at_once(Soloist.get_ahead, soloists)
        crowd = await Crowd.seat(rig.fake, RamsParty, tables, spread=TAPS_IN_A_DEAL)
        if time.monotonic() - min(party.tapped_at for party in crowd.parties) > _NEARLY_PINGED:
            await crowd.warm()  # Else a slow setting up would fill the minute with reminders.
        await asyncio.sleep(2)  # The last redraws of the setting up.
        rig.fake.limits.enabled = True
        rig.fake.traffic.clear()
        deals = rig.count("deals")
        timings = await crowd.play(rate, seconds)
        await rig.drain()
        yield Figure("open tables", rig.count("tables WHERE closed_at IS NULL"))
        yield Figure("deals settled", rig.count("deals") - deals)
        for figure in (
            *answer_figures([t.answer for t in timings]),
            *redraw_figures(timings),
            *_costs(rig),
        ):
            yield figure
        if private:
            alone = percentile((each.answer for each in timings), 99)
            for figure in await _with_soloists(rig, crowd, soloists, rate, seconds, alone):
                yield replace(figure, name=f"with private play: {figure.name}")
        if experts:
            for figure in await _with_experts(rig, crowd, experts, rate, seconds):
                yield replace(figure, name=f"with experts: {figure.name}")
        yield errors_logged(rig)


async def _with_soloists(
    rig: Rig, crowd: Crowd, soloists: list[Soloist], rate: int, seconds: int, alone: float
) -> list[Figure]:
    """Measure again beside private play. `alone` is the tables' 99th percentile without it."""
    rig.fake.traffic.clear()
    playing = together(each.play(time.monotonic() + seconds) for each in soloists)
    timings, _ = await asyncio.gather(crowd.play(rate, seconds), playing)
    await rig.drain()
    answers = [each.answer for each in timings]
    slowed = ratio(percentile(answers, 99), alone)
    # Beyond this many, private play is meant to be asked to wait.
    must_keep_up = len(soloists) <= _PRIVATE_PLAYERS_SERVED
    figures = [
        *answer_figures(answers),
        Figure("99th percentile, against none", slowed, "times", 3 if must_keep_up else None),
        *redraw_figures(timings),
        *_costs(rig),
    ]
    for kind in Request:
        waits = [1000 * wait for each in soloists for wait in each.waits[kind]]
        limit = _PRIVATE_MILLISECONDS[kind] if must_keep_up else None
        figures += [
            Figure(f"{kind}: number", len(waits)),
            Figure(f"{kind}: median", percentile(waits, 50), "ms"),
            Figure(f"{kind}: 99th percentile", percentile(waits, 99), "ms", limit),
        ]
    put_off = sum(each.asked_to_wait for each in soloists)
    return [*figures, Figure("asked to wait", put_off, at_most=0 if must_keep_up else None)]


async def _with_experts(
    rig: Rig, crowd: Crowd, tables: int, rate: int, seconds: int
) -> list[Figure]:
    """Measure again with extra tables of computers, whose moves need still more redraws."""
    rig.fake.limits.enabled = False
    guests = (await Crowd.seat(rig.fake, AgainstExperts, tables, spread=0)).parties
    rig.fake.limits.enabled = True
    rig.fake.traffic.clear()
    until = time.monotonic() + seconds
    tapping = asyncio.ensure_future(crowd.play(rate, seconds))
    try:
        replies = await together(_reply_at_once(party, until) for party in guests)
        timings = await tapping
    finally:
        tapping.cancel()
    answers = [*(t.answer for t in timings), *(each for party in replies for each in party)]
    await rig.drain()
    figures = [*answer_figures(answers), *redraw_figures(timings), *_costs(rig)]
    await rig.stop()
    tally = _EXPERTS_TALLY.search(rig.log)
    answered, unanswered = map(int, tally.groups()) if tally else (nan, nan)
    return [
        *figures,
        Figure("moves asked of the expert", answered + unanswered, at_least=1),
        Figure(
            "moves that plain made instead", 100 * ratio(unanswered, answered + unanswered), "%"
        ),
    ]


async def _reply_at_once(party: Party, until: float) -> list[float]:
    answers = []
    while time.monotonic() < until:
        if party.choose() or party.closed:
            answers.append(await party.move_on())
        else:
            await asyncio.sleep(0.05)
    return answers


def answer_figures(delays: list[float]) -> Iterator[Figure]:
    yield Figure("taps", len(delays))
    yield Figure("unanswered at 3 s", delays.count(inf), at_most=0)
    yield Figure("answer, median", 1000 * percentile(delays, 50), "ms")
    yield Figure("answer, 99th percentile", 1000 * percentile(delays, 99), "ms")


def redraw_figures(timings: list[Timing]) -> Iterator[Figure]:
    kinds = {"table": [t.table for t in timings], "next hand": [t.next_hand for t in timings]}
    for kind, delays in kinds.items():
        share = 100 * ratio(sum(delay <= _REDRAW_SECONDS for delay in delays), len(delays))
        yield Figure(f"{kind} redrawn within {_REDRAW_SECONDS} s", share, "%", at_least=99)
        yield Figure(f"{kind} redrawn, 99th percentile", percentile(delays, 99), "s")


def _costs(rig: Rig) -> Iterator[Figure]:
    yield Figure("peak memory", rig.megabytes(peak=True), "MB", at_most=_MOST_MEGABYTES)
    traffic = rig.fake.traffic
    yield Figure("edits of tables with the bot's token", traffic.count("edit"))
    yield Figure("messages sent or deleted", traffic.count("send") + traffic.count("delete"))
    yield Figure("responses of 429", traffic.count(status=429), at_most=0)
