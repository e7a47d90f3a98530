"""Card nights. Each change is committed together with the tables that it opens, stops or ends."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.domain.actions import ComeBack, FollowNight, Leave, MemberAction, WindUp
from bot.domain.clock import HOUR
from bot.domain.events import TableClosed
from bot.domain.members import Person
from bot.domain.night import rounds, sign_up
from bot.domain.night.scoring import champion
from bot.domain.night.state import Night
from bot.domain.posts import Posts
from bot.domain.reports import Totals
from bot.domain.table import Ending
from bot.errors import Refused, StorageError
from bot.runtime.background import Background
from bot.runtime.trusted_clock import TrustedClock
from bot.services.guilds import GuildService
from bot.services.live_tables import LiveTables
from bot.services.tables import ChannelTaken, NewTable, TableService
from bot.storage import members, nights, statistics
from bot.storage.database import Database
from bot.storage.transaction import Transaction

Change = Callable[[Night], Night]

_RETRY_SECONDS = 10
_LEAVE = Leave(confirmed=True)

log = logging.getLogger(__name__)


class NightTaken(Exception):
    """A refusal of a second night in a server. The argument is the first."""


@dataclass
class NightService:
    """The nights that are open, or that still owe their result."""

    _database: Database
    _guilds: GuildService
    _tables: TableService
    _live: LiveTables
    _background: Background
    _now: Callable[[], float]
    _clock: TrustedClock
    _random: Random

    def __post_init__(self) -> None:
        self.on_change: Callable[[int], object] = lambda _: None  # Given the night's id.
        self.is_reachable: Callable[[int], bool] = lambda _: False  # Whether a server can tap.
        self.posts: dict[int, Posts] = {}
        self._known: dict[int, Night] = {}
        self._live.watch(self._table_changed)

    async def load(self) -> None:
        for night_id, found in (await nights.unretired(self._database)).items():
            if found:
                self._known[night_id], self.posts[night_id] = found
            else:
                log.error("Night %d is damaged, and is ended; its tables play on", night_id)
                retire = partial(nights.retire, night_id=night_id, now=self._clock.latest())
                await self._database.write(None, retire)

    def __iter__(self) -> Iterator[Night]:
        return iter(list(self._known.values()))

    def get(self, night_id: int, tx: Transaction | None = None) -> Night | None:
        return (tx.pending.get((Night, night_id)) if tx else None) or self._known.get(night_id)

    def open_in(self, guild_id: int) -> Night | None:
        return next((n for n in self if n.guild_id == guild_id and not n.ending), None)

    async def find(self, night_id: int, guild_id: int) -> Night:
        """Any of a server's nights that is still kept. Raises `Refused`."""
        night = self.get(night_id) or await nights.find(self._database, night_id)
        if night is None or night.guild_id != guild_id:
            raise Refused("night-over")
        return night

    async def open(self, wanted: Night, organiser: Person) -> Night:
        """Raises `NightTaken` or `Refused`."""

        async def work(tx: Transaction) -> Night:
            if other := self.open_in(wanted.guild_id):
                raise NightTaken(other)
            await self._guilds.ensure(tx, wanted.guild_id)
            account = (await members.enrol(tx, wanted.guild_id, organiser)).account
            night = await nights.insert(tx, replace(wanted, organiser=account, entrants=(account,)))
            return await self._keep(tx, night)

        return await self._database.transaction(wanted.guild_id, work)

    async def change(self, night: Night, change: Change) -> Night:
        """Apply a change to the night as it then stands. Raises `Refused`."""

        async def work(tx: Transaction) -> Night:
            return await self._keep(tx, change(self._require(night.id, tx)))

        return await self._database.transaction(night.guild_id, work)

    async def start(self, night: Night) -> Night:
        return await self.change(night, partial(rounds.start, random=self._random))

    async def sign_up(self, night: Night, person: Person) -> Night:
        async def work(tx: Transaction) -> Night:
            await self._guilds.ensure(tx, night.guild_id)
            account = (await members.enrol(tx, night.guild_id, person)).account
            joined = sign_up.sign_up(self._require(night.id, tx), account)
            return await self._keep_and_act(tx, joined, account, ComeBack())

        return await self._database.transaction(night.guild_id, work)

    async def withdraw(self, night: Night, account: int | None) -> None:
        async def work(tx: Transaction) -> None:
            without = sign_up.withdraw(self._require(night.id, tx), account)
            await self._keep_and_act(tx, without, account, _LEAVE)

        await self._database.transaction(night.guild_id, work)

    async def strike_out(self, tx: Transaction, guild_id: int, account: int) -> None:
        """For a member who is being erased."""
        if (night := self.open_in(guild_id)) and account in night.entrants:
            await self._keep_and_act(tx, sign_up.strike_out(night, account), account, _LEAVE)

    async def on_table_closed(self, tx: Transaction, closed: TableClosed) -> None:
        table, place = closed.table, closed.table.night
        night = self.get(place.night_id, tx) if place else None
        if place and night and not night.ending:
            await self._keep(tx, rounds.after_table(night, place.number, table))

    def wake_up(self, night_id: int) -> None:
        """Do what is due, as after an outage, and set the night's timer."""
        self._background.schedule(("night", night_id), 0, partial(self._wake, night_id))

    async def note_posted(self, night: Night, posts: Posts) -> None:
        self.posts[night.id] = posts
        save = partial(nights.save_posts, night_id=night.id, posts=posts)
        await self._database.write(night.guild_id, save)

    async def retire(self, night: Night) -> None:
        """Let go of an ended night, once its result is delivered or cannot be."""
        retire = partial(nights.retire, night_id=night.id, now=self._clock.latest())
        await self._database.write(night.guild_id, retire)
        self._known.pop(night.id, None)
        self.posts.pop(night.id, None)

    def _require(self, night_id: int, tx: Transaction) -> Night:
        if (night := self.get(night_id, tx)) is None or night.ending:
            raise Refused("night-over")
        return night

    async def _keep_and_act(
        self, tx: Transaction, night: Night, account: int | None, action: MemberAction
    ) -> Night:
        """Also act for a member at the table that they have yet to finish, if there is one."""
        night = await self._keep(tx, night)
        number = night.table_of(account)
        snapshot = self._live.get(night.tables[number].table_id or 0, tx) if number else None
        if snapshot and (member := snapshot.members.get(account or 0)):
            with suppress(Refused):  # They may be away already.
                person = Person(member.user_id, member.name)
                await self._tables.submit(snapshot.table.id, action, person, tx)
        return night

    async def _keep(self, tx: Transaction, night: Night) -> Night:
        """Store a night, after all that follows from its change."""
        while (
            advanced := rounds.advance(night := await self._seat(tx, night), self._random)
        ) != night:
            night = advanced
        nights.save(tx, night, self._now())
        if winner := champion(night):
            statistics.add(tx, winner, Totals(nights_won=1))
        tx.pending[Night, night.id] = night
        tx.after_commit(partial(self._commit, night))
        await self._direct_tables(tx, night)
        return self.get(night.id, tx) or night

    async def _seat(self, tx: Transaction, night: Night) -> Night:
        """Open each table that has a thread, and give up any that was set aside as damaged."""
        for number, table in () if night.ending else night.tables.items():
            people = [person for person in table.people if person in night.active]
            if table.ending or self._live.get(table.table_id or 0, tx):
                continue
            if table.table_id or not people:
                night = rounds.with_table(night, number, replace(table, ending=Ending.ABANDONED))
            elif thread_id := night.threads.get(number):
                seats = rounds.seats_for(people, self._random)
                wanted = NewTable(night.guild_id, thread_id, night.options, night.language, seats)
                try:
                    opened = await self._tables.open_for_night(tx, wanted, night.place(number))
                except ChannelTaken:
                    night = rounds.without_thread(night, thread_id)
                else:
                    table = replace(table, table_id=opened.table.id)
                    night = rounds.with_table(night, number, table)
        return night

    async def _direct_tables(self, tx: Transaction, night: Night) -> None:
        wanted = FollowNight(bool(night.paused_at), rounds.keeps_others_waiting(night))
        for planned in night.tables.values():
            snapshot = self._live.get(planned.table_id or 0, tx)
            if self.get(night.id, tx) is not night:  # A table has closed, and that has seen to all.
                return
            if snapshot is None or (table := snapshot.table).is_over:
                continue
            if night.ending:
                await self._tables.submit(table.id, WindUp(Ending.NIGHT_OVER), tx=tx)
            elif wanted != FollowNight(table.is_paused, table.hurried_at is not None):
                await self._tables.submit(table.id, wanted, tx=tx)

    def _commit(self, night: Night) -> None:
        self._known[night.id] = night
        if (due := rounds.next_wake(night)) is None:
            self._background.unschedule(("night", night.id))
        else:
            wake = partial(self._wake, night.id)
            self._background.schedule(("night", night.id), due - self._now(), wake)
        self.on_change(night.id)

    def _table_changed(self, table_id: int) -> None:
        if self._live.get(table_id) is None:
            for night in self:
                if any(t.table_id == table_id and not t.ending for t in night.tables.values()):
                    self.wake_up(night.id)

    async def _wake(self, night_id: int) -> None:
        """Out of reach it does nothing: `wake_up` is called when that is over."""
        night = self.get(night_id)
        if night is None or night.ending or not self.is_reachable(night.guild_id):
            return
        retry = partial(self._wake, night_id)
        if rounds.may_be_early(night, self._now(), self._clock.earliest()):
            self._background.schedule(("night", night_id), HOUR, retry)
            return

        def wake(current: Night) -> Night:
            redated = rounds.without_future_dates(current, self._clock.latest())
            return rounds.wake(redated, self._now(), self._random)

        try:
            await self.change(night, wake)
        except Refused:
            return
        except StorageError as error:
            log.warning("Night %d could not be saved: %s", night_id, error)
            self._background.schedule(("night", night_id), _RETRY_SECONDS, retry)
