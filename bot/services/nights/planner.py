"""Calling a card night, and what happens at each of its deadlines."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.domain.items import NIGHT
from bot.domain.members import Person
from bot.domain.nights import deadlines, news, planning, rounds
from bot.domain.nights.deadlines import NightTimer
from bot.domain.nights.state import Night, NightEnding
from bot.errors import Refused
from bot.services.guilds import GuildService
from bot.services.nights.service import Change, NightService
from bot.services.notices import NoticeService
from bot.services.scheduler import Scheduler
from bot.storage import members, nights
from bot.storage.database import Database
from bot.storage.transaction import Transaction


class NightTaken(Exception):
    """A night for now was asked for while one is under way, which is the exception's argument."""


@dataclass
class NightPlanner:
    """Opens nights, and starts them by hand or at their time."""

    _database: Database
    _guilds: GuildService
    _nights: NightService
    _notices: NoticeService
    _scheduler: Scheduler
    _now: Callable[[], float]
    _random: Random

    def __post_init__(self) -> None:
        at_deadline: dict[NightTimer, Change] = {
            NightTimer.REMINDER: lambda night: planning.remind(night, self._now()),
            NightTimer.ROLL_CALL: lambda night: planning.call_roll(night, self._now()),
            NightTimer.START: self._at_its_time,
            NightTimer.LAPSE: partial(rounds.end, ending=NightEnding.LAPSED),
            NightTimer.RESUME: rounds.resume,
        }
        for timer, change in at_deadline.items():
            self._scheduler.on_due(NIGHT, timer, partial(self._nights.apply, change))

    async def open(self, wanted: Night, organiser: Person) -> Night:
        """Create a night, with its organiser signed up. Raises `NightTaken` or `Refused`."""

        async def work(tx: Transaction) -> Night:
            guild_id = wanted.guild_id
            if wanted.starts_at is None and (other := self._nights.under_way_in(guild_id)):
                raise NightTaken(other)
            await self._guilds.ensure(tx, guild_id)
            account = (await members.enrol(tx, guild_id, organiser)).account
            if wanted.starts_at:
                planning.check_room(self._nights.planned_in(guild_id), account)
            seen_at = {account: wanted.opened_at}
            night = replace(wanted, organiser=account, entrants=(account,), seen_at=seen_at)
            return await self._nights.store(tx, await nights.insert(tx, night))

        return await self._database.transaction(wanted.guild_id, work)

    async def set_weekly(self, wanted: Night) -> Night:
        """Plan the weekly night, in place of any that the server has. Raises `Refused`.

        One that is planned for the same channel is changed, and so keeps its entrants.
        """

        async def work(tx: Transaction) -> Night:
            await self._guilds.ensure(tx, wanted.guild_id)
            old = self._nights.weekly_in(wanted.guild_id)
            if old and old.is_planned and old.channel_id == wanted.channel_id:
                return await self._nights.store(tx, planning.replanned(old, wanted))
            if old:
                await self._nights.store(tx, planning.stop_weekly(old))
            return await self._nights.store(tx, await nights.insert(tx, wanted))

        return await self._database.transaction(wanted.guild_id, work)

    async def start(self, night: Night, starter: int | None) -> Night:
        """Start it at somebody's tap. Raises `Refused`."""

        def start(current: Night) -> Night:
            if noticed_at := self._nights.due_at(current, NightTimer.RULES_NOTICED):
                raise Refused("rules-just-changed", time=str(int(noticed_at)))
            return rounds.start_by_hand(current, starter, self._now(), self._random)

        return await self._nights.change(night, start)

    async def end_without_channel(self, night: Night) -> None:
        """End a night whose channel is gone. A weekly one stops, and the club is told so."""

        async def work(tx: Transaction) -> None:
            current = self._nights.get(night.id, tx)
            if current is None or current.ending:
                return
            ended = rounds.end(replace(current, weekly=None), NightEnding.UNREACHABLE)
            await self._nights.store(tx, ended)
            club_channel = self._guilds.settings(night.guild_id).club_channel
            if current.weekly and club_channel:
                await self._notices.owe(tx, news.weekly_lost(ended, club_channel, self._now()))

        await self._database.transaction(night.guild_id, work)

    def _at_its_time(self, night: Night) -> Night:
        could_answer = self._nights.due_at(night, NightTimer.ROLL_CALL_HEARD) is None
        return deadlines.at_its_time(night, self._now(), self._random, could_answer=could_answer)
