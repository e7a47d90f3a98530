"""Many clubs whose news falls in the same minute, beside tables that are being played."""

import asyncio
import time
from bisect import bisect_left
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from math import inf
from random import Random
from typing import NamedTuple

from benchmarks.load import history
from benchmarks.load.capacity import answer_figures, redraw_figures
from benchmarks.load.club import Club, News
from benchmarks.load.crowd import Crowd, a_few_at_once, together
from benchmarks.load.figures import Figure, percentile
from benchmarks.load.parties import RamsParty, Timing
from benchmarks.load.rig import DEFAULTS, RAMS, UNLIMITED, Rig, Stalled, errors_logged, running
from bot.domain.club.seasons import CLOSING_HOUR
from bot.domain.nights.planning import ROLL_CALL_SECONDS
from bot.domain.nights.state import FEWEST_PEOPLE
from bot.domain.tables.clock import HOUR
from tests.support.fake_discord import Channel, Message
from tests.support.fake_discord.routes import ROUTES

_SECONDS_TO_NOTICE_THE_CLOCK = 5
_SECONDS_TO_POST_TABLES_ANEW = 120
_SECONDS_BETWEEN_LOOKS = 2
_ROLL_CALL_WITHIN_SECONDS = 5 * 60  # That leaves the ten minutes that members are given to answer.


class Outcome(NamedTuple):
    """Something that a burst is to bring about, exactly once in each of some clubs."""

    name: str
    clubs: list[Club]
    times: Callable[[Club], list[float]]  # When it has come about in a club, each time.
    within: float | None = None


class Circuit:
    """A bot with many clubs, and a crowd that plays in other servers."""

    crowd: Crowd

    def __init__(self, rig: Rig, servers: int, rate: int) -> None:
        self.rig, self.fake, self._rate = rig, rig.fake, rate
        # One night in four has too few players, and is called off.
        sizes = (FEWEST_PEOPLE if number % 4 else 2 for number in range(servers))
        self.clubs = [Club(rig.fake, Random(n), size) for n, size in enumerate(sizes)]
        self.closing = _closing_of_next_week()
        self._by_server = {club.guild: club for club in self.clubs}
        self.fake.watch(self._note)

    async def set_up(self) -> None:
        """Give each club its panel, its champion and its weekly night, on a Sunday at noon."""
        self.rig.set_clock(self.closing - (12 + CLOSING_HOUR) * HOUR)
        with history.opened(self.rig.database) as stored:
            for club in self.clubs:
                club.store(stored, self.rig.now())
        await self.rig.start(self.rig.rams_with_its_clock_set, UNLIMITED)
        at = f"{datetime.fromtimestamp(self.closing + ROLL_CALL_SECONDS, UTC):%H:%M}"
        await a_few_at_once(lambda club: club.plan_night("monday", at), self.clubs)
        try:
            await self.fake.until(lambda: all(map(_is_set_up, self.clubs)), 60)
        except TimeoutError:
            raise Stalled("the clubs could not be set up") from None
        await self.rig.stop()

    async def restart(self, tables: int) -> AsyncIterator[Figure]:
        """Start with Discord's limits on, and open the tables while the clubs are redrawn."""
        self._forget_the_past()
        self.fake.limits.enabled = self.fake.traffic.keep = True
        await self.rig.start(self.rig.rams_with_its_clock_set, DEFAULTS)
        began = time.monotonic()
        outcomes = [_redrawn(news, self.clubs, began) for news in (News.PANEL, News.SIGN_UP)]
        self.crowd = await Crowd.seat(self.fake, RamsParty, tables, spread=0)
        yield Figure("tables opened after", time.monotonic() - began, "s")
        async for figure in self._burst(began, outcomes):
            yield figure

    async def quiet(self, seconds: int) -> AsyncIterator[Figure]:
        self._forget_the_past()
        for figure in self._tables_and_limits(await self.crowd.play(self._rate, seconds)):
            yield figure

    async def close_the_week(self) -> AsyncIterator[Figure]:
        """The seasons end, the mornings are posted, and the nights call their rolls."""
        clubs, began = self.clubs, await self._wind_to(self.closing)
        # The bot looks for mornings every ten minutes, and also when any server's settings change.
        admin, channel = self.fake.user("Boss", admin=True), self.crowd.parties[0].channel
        self.fake.slash(admin, channel, "rams-admin settings", admin_nights=True)
        outcomes = [
            _posted(News.ROLL_CALL, clubs)._replace(within=_ROLL_CALL_WITHIN_SECONDS),
            *(_posted(news, clubs) for news in (News.SIGN_UP, News.SEASON, News.MORNING)),
            _seen("roles passed on", clubs, lambda c: c.role_holders == {c.new_champion.id}),
            _seen("panels with the new season", clubs, lambda c: _panel_says(c, "Season 3")),
        ]
        async for figure in self._burst(began, outcomes):
            yield figure

    async def start_the_nights(self) -> AsyncIterator[Figure]:
        """The nights start, or are called off and followed by next week's."""
        began = await self._wind_to(self.closing + ROLL_CALL_SECONDS)
        played = [club for club in self.clubs if club.has_enough]
        off = [club for club in self.clubs if not club.has_enough]
        outcomes = [
            *(_posted(news, played) for news in (News.TABLE, News.ROUND)),
            *(_posted(news, off) for news in (News.CALLED_OFF, News.SIGN_UP)),
            _seen("next week's events", off, _lists_next_week),
        ]
        async for figure in self._burst(began, outcomes):
            yield figure
        amiss = sum(len(club.threads) != club.has_enough for club in self.clubs)
        yield Figure("clubs with a thread too few or too many", amiss, at_most=0)

    async def _wind_to(self, moment: float) -> float:
        """Move the bot's clock on, and wait for this moment. Returns it in `time.monotonic`."""
        if moment - self.rig.now() < _SECONDS_TO_POST_TABLES_ANEW:
            raise Stalled("one burst lasted until the next")
        # By the new time the tables' messages are old, so each is posted anew at its next tap.
        self.rig.set_clock(moment - _SECONDS_TO_POST_TABLES_ANEW)
        await self.crowd.warm()
        self.rig.set_clock(moment - _SECONDS_TO_NOTICE_THE_CLOCK)
        self._forget_the_past()
        began = time.monotonic() + _SECONDS_TO_NOTICE_THE_CLOCK
        await self.crowd.play(self._rate, _SECONDS_TO_NOTICE_THE_CLOCK - 1)
        await asyncio.sleep(began - time.monotonic() + 0.1)
        return began

    async def _burst(self, began: float, outcomes: list[Outcome]) -> AsyncIterator[Figure]:
        """Play at the tables until the outcomes have come about and the members have reacted."""
        waiting = asyncio.ensure_future(self._wait_for(outcomes))
        spells = []
        while not waiting.done():
            spells.append(asyncio.ensure_future(self.crowd.play(self._rate, 1)))
            await asyncio.sleep(1)
        timings = [timing for spell in await together(spells) for timing in spell]
        lost = doubled = 0
        for name, clubs, times, within in outcomes:
            seen = [times(club) for club in clubs]
            lost += seen.count([])
            doubled += sum(len(each) > 1 for each in seen)
            last = max((min(each, default=inf) for each in seen), default=began)
            yield Figure(f"{len(clubs):,} {name}, within", last - began, "s", at_most=within)
        yield Figure("lost", lost, at_most=0)
        yield Figure("doubled", doubled + sum(map(_surplus_messages, self.clubs)), at_most=0)
        if answers := await waiting:
            yield Figure("entrants' taps", len(answers))
            yield Figure("entrants' taps unanswered at 3 s", answers.count(inf), at_most=0)
            yield Figure("entrants' answer, 99th percentile", 1000 * percentile(answers, 99), "ms")
        for figure in self._tables_and_limits(timings):
            yield figure

    async def _wait_for(self, outcomes: list[Outcome]) -> list[float]:
        """Returns the seconds that each of the entrants' taps took to be answered."""
        pending = [(each, club) for each in outcomes for club in each.clubs]
        with suppress(TimeoutError):
            async with asyncio.timeout(90 + 0.7 * len(self.clubs)):
                while pending:
                    await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
                    pending = [pair async for pair in _still_to_come(pending)]
        answers = await together(tap for club in self.clubs for tap in club.taps)
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)  # The last of the old messages are deleted.
        return answers

    def _tables_and_limits(self, timings: list[Timing]) -> Iterator[Figure]:
        yield from answer_figures([each.answer for each in timings])
        yield from redraw_figures(timings)
        traffic = self.fake.traffic
        counted = (each for each in traffic.requests if ROUTES[each.route].needs_bot_token)
        times = sorted(each.at for each in counted)
        peak = max((bisect_left(times, at + 1) - n for n, at in enumerate(times)), default=0)
        yield Figure("requests with the bot's token", len(times))
        yield Figure("most of them in a second", peak, at_most=self.fake.limits.bot.requests)
        yield Figure("responses of 429", traffic.count(status=429), at_most=0)

    def _forget_the_past(self) -> None:
        self.fake.traffic.clear()
        for club in self.clubs:
            club.forget_news()

    def _note(self, message: Message) -> None:
        channel = message.channel
        if isinstance(channel, Channel) and (club := self._by_server.get(channel.guild)):
            club.note(message)


async def clubs(
    *, servers: int = 1000, tables: int = 100, rate: int = 10, seconds: int = 60
) -> AsyncIterator[Figure]:
    """Weekly nights and seasons' ends in the same minute, with Discord's limits on."""
    async with running(RAMS, UNLIMITED) as rig:
        await rig.stop()
        circuit = Circuit(rig, servers, rate)
        await circuit.set_up()
        stages = {
            "restart": circuit.restart(tables),
            "quiet": circuit.quiet(seconds),
            "08:00": circuit.close_the_week(),
            "08:15": circuit.start_the_nights(),
        }
        for stage, figures in stages.items():
            async for figure in figures:
                yield replace(figure, name=f"{stage}: {figure.name}")
        yield Figure("peak memory", rig.megabytes(peak=True), "MB")
        yield errors_logged(rig)


def _closing_of_next_week() -> float:
    """When a week closes in UTC, at least a week from now."""
    today = datetime.now(UTC).replace(hour=CLOSING_HOUR, minute=0, second=0, microsecond=0)
    return (today + timedelta(days=14 - today.weekday())).timestamp()


def _posted(news: News, clubs: list[Club]) -> Outcome:
    return Outcome(news, clubs, lambda club: list(club.posted[news].values()))


def _redrawn(news: News, clubs: list[Club], since: float) -> Outcome:
    def is_redrawn(club: Club) -> bool:
        return any(each.changed_at > since for each in club.showing(news))

    return _seen(f"{news} redrawn", clubs, is_redrawn)


def _seen(name: str, clubs: list[Club], holds: Callable[[Club], bool]) -> Outcome:
    """An outcome that is no new message. It is timed from when it is first seen to hold."""
    first_seen: dict[Club, float] = {}

    def times(club: Club) -> list[float]:
        return [first_seen.setdefault(club, time.monotonic())] if holds(club) else []

    return Outcome(name, clubs, times)


async def _still_to_come(
    pending: list[tuple[Outcome, Club]],
) -> AsyncIterator[tuple[Outcome, Club]]:
    for number, (outcome, club) in enumerate(pending):
        if number % 100 == 0:
            await asyncio.sleep(0)  # A pause of the driver's would be charged to the bot.
        if not outcome.times(club):
            yield outcome, club


def _is_set_up(club: Club) -> bool:
    has_champion = club.role_holders == {club.old_champion.id}
    return bool(has_champion and club.guild.events and club.showing(News.PANEL))


def _panel_says(club: Club, words: str) -> bool:
    return any(words in panel.encoded for panel in club.showing(News.PANEL))


def _lists_next_week(club: Club) -> bool:
    return ["№ 2" in event["description"] for event in club.guild.events.values()] == [True]


def _surplus_messages(club: Club) -> int:
    """How many panels and open nights' messages its channel has, beyond one of each."""
    nights = [*club.showing(News.SIGN_UP), *club.showing(News.ROUND)]
    return len(club.showing(News.PANEL)[1:]) + len(nights[1:])
