"""Card nights. Each change is committed together with the tables that it opens, stops or ends."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.domain.items import NIGHT, Item
from bot.domain.members import Person
from bot.domain.nights import deadlines, rounds, sign_up
from bot.domain.nights.deadlines import NightTimer
from bot.domain.nights.state import Night, NightEnded, NightEnding
from bot.domain.tables.actions import ComeBack, Leave
from bot.domain.tables.clock import RESULT_PATIENCE_SECONDS
from bot.domain.tables.events import TableClosed, TableJudged
from bot.errors import Refused
from bot.runtime.listeners import Listeners
from bot.runtime.trusted_clock import TrustedClock
from bot.services.events import Events
from bot.services.guilds import GuildService
from bot.services.nights.tables import NightTables
from bot.services.scheduler import Scheduler
from bot.services.tables.live_tables import LiveTables
from bot.storage import members, nights
from bot.storage.database import Database
from bot.storage.transaction import Transaction

Change = Callable[[Night], Night]

_LEAVE = Leave(confirmed=True)

log = logging.getLogger(__name__)


class NightTaken(Exception):
    """The server already has an open night, which is the exception's argument."""


@dataclass
class NightService:
    """Applies changes to card nights, and commits each one with its effects on tables.

    It holds in memory the nights that are open, or whose result is still to be shown.
    """

    _database: Database
    _guilds: GuildService
    _tables: NightTables
    _live: LiveTables
    _scheduler: Scheduler
    _events: Events
    _now: Callable[[], float]
    _clock: TrustedClock
    _random: Random

    def __post_init__(self) -> None:
        self.changed: Listeners[int] = Listeners()  # Told the id of a night, also of a retired one.
        self._known: dict[int, Night] = {}
        self._live.changed.add(self._table_changed)
        self._scheduler.clock_set.add(lambda _: self._review_all())
        at_deadline: dict[NightTimer, Change] = {
            NightTimer.START: lambda night: deadlines.at_its_time(night, self._now(), self._random),
            NightTimer.LAPSE: partial(rounds.end, ending=NightEnding.LAPSED),
            NightTimer.RESUME: rounds.resume,
        }
        for timer, change in at_deadline.items():
            self._scheduler.on_due(NIGHT, timer, partial(self._apply, change))

    async def load(self) -> None:
        for night_id, night in (await nights.unretired(self._database)).items():
            if night:
                self._remember(night)
            else:
                log.error("Night %d is damaged, and is ended; its tables play on", night_id)
                retire = partial(nights.retire, night_id=night_id, now=self._clock.latest())
                await self._database.write(None, retire)
        self._review_all()

    def __iter__(self) -> Iterator[Night]:
        return iter(list(self._known.values()))

    def get(self, night_id: int, tx: Transaction | None = None) -> Night | None:
        """A night as it was last committed, or as a transaction has left it."""
        pending: Night | None = tx.pending.get((Night, night_id)) if tx else None
        return pending or self._known.get(night_id)

    def open_in(self, guild_id: int) -> Night | None:
        return next((n for n in self if n.guild_id == guild_id and not n.ending), None)

    def next_in(self, guild_id: int) -> Night | None:
        """The night that a server is playing, or else the one that starts next."""
        open_nights = (night for night in self if night.guild_id == guild_id and not night.ending)
        return min(open_nights, key=lambda n: (not n.rounds, n.starts_at or 0), default=None)

    def due_at(self, night: Night, timer: NightTimer) -> float | None:
        return self._scheduler.due_at(night.item, timer)

    async def find(self, night_id: int, guild_id: int) -> Night:
        """Any of a server's nights that is still kept. Raises `Refused`."""
        night = self.get(night_id) or await nights.find(self._database, night_id)
        if night is None or night.guild_id != guild_id:
            raise Refused("night-over")
        return night

    async def open(self, wanted: Night, organiser: Person) -> Night:
        """Create a night, with its organiser signed up. Raises `NightTaken` or `Refused`."""

        async def work(tx: Transaction) -> Night:
            if other := self.open_in(wanted.guild_id):
                raise NightTaken(other)
            await self._guilds.ensure(tx, wanted.guild_id)
            account = (await members.enrol(tx, wanted.guild_id, organiser)).account
            night = await nights.insert(tx, replace(wanted, organiser=account, entrants=(account,)))
            return await self._store(tx, night)

        return await self._database.transaction(wanted.guild_id, work)

    async def change(self, night: Night, change: Change) -> Night:
        """Apply a change to the night as it then stands. Raises `Refused`."""
        work = partial(self._apply, change, item=night.item)
        return await self._database.transaction(night.guild_id, work)

    async def start(self, night: Night) -> Night:
        """Start it at somebody's tap. Raises `Refused`."""

        def start(current: Night) -> Night:
            if noticed_at := self.due_at(current, NightTimer.RULES_NOTICED):
                raise Refused("rules-just-changed", time=str(int(noticed_at)))
            return rounds.start(current, self._random)

        return await self.change(night, start)

    async def sign_up(self, night: Night, person: Person) -> Night:
        """Sign a person up, and return them to their table if they have one. Raises `Refused`."""

        async def work(tx: Transaction) -> Night:
            await self._guilds.ensure(tx, night.guild_id)
            account = (await members.enrol(tx, night.guild_id, person)).account
            joined = await self._apply(partial(sign_up.sign_up, person=account), tx, night.item)
            await self._tables.act_for(tx, joined, account, ComeBack())
            return joined

        return await self._database.transaction(night.guild_id, work)

    async def withdraw(self, night: Night, account: int | None) -> None:
        """Withdraw a member from the night and from their table. Raises `Refused`."""

        async def work(tx: Transaction) -> None:
            without = await self._apply(partial(sign_up.withdraw, person=account), tx, night.item)
            await self._tables.act_for(tx, without, account, _LEAVE)

        await self._database.transaction(night.guild_id, work)

    async def strike_out(self, tx: Transaction, guild_id: int, account: int) -> None:
        """Take a member who is being erased out of the server's night."""
        if (night := self.open_in(guild_id)) and account in night.entrants:
            without = await self._store(tx, sign_up.strike_out(night, account))
            await self._tables.act_for(tx, without, account, _LEAVE)

    async def on_table_closed(self, tx: Transaction, closed: TableClosed) -> None:
        """Record the result of a night's table, which may start the next round."""
        table, place = closed.table, closed.table.night
        night = self.get(place.night_id, tx) if place else None
        if place and night and not night.ending:
            await self._store(tx, rounds.after_table(night, place.number, table))

    async def on_table_judged(self, tx: Transaction, judged: TableJudged) -> None:
        """Record the final tallies of a night's table, which may start the next round."""
        table, place = judged.table, judged.table.night
        night = self.get(place.night_id, tx) if place else None
        if place and night and not night.ending:
            await self._store(tx, rounds.after_verdict(night, place.number, table))

    async def retire(self, night: Night) -> None:
        """Drop an ended night from memory, once its result is shown or a timer gives up on that."""

        def write(tx: Transaction) -> None:
            nights.retire(tx, night.id, self._clock.latest())
            tx.after_commit(partial(self._forget, night))

        await self._database.write(night.guild_id, write)

    async def _apply(self, change: Change, tx: Transaction, item: Item) -> Night:
        night = self.get(item.id, tx)
        if night is None or night.ending:
            raise Refused("night-over")
        return await self._store(tx, change(night))

    async def _store(self, tx: Transaction, night: Night) -> Night:
        """Store a changed night, with all that follows from the change. Returns how it is left."""
        before = self.get(night.id, tx)
        night = await self._carry_on(tx, night)
        nights.save(tx, night, self._now())
        for timer, deadline in deadlines.changes(before, night).items():
            if deadline:
                self._scheduler.set(tx, night.item, timer, deadline)
            else:
                self._scheduler.cancel(tx, night.item, timer)
        tx.pending[Night, night.id] = night
        tx.after_commit(partial(self._remember, night))
        if night.ending:
            await self._events.publish(tx, [NightEnded(night)])
        for planned in night.tables.values():
            # An order can close a table, which changes the night, so it is read anew each time.
            await self._tables.direct(tx, self.get(night.id, tx) or night, planned.table_id or 0)
        return self.get(night.id, tx) or night

    async def _carry_on(self, tx: Transaction, night: Night) -> Night:
        """Open the round's tables, and go on to the next round for as long as none is in play."""
        while True:
            seated = await self._tables.open_missing(tx, night)
            night = rounds.advance(seated, self._random)
            if night == seated:
                return night

    def _remember(self, night: Night) -> None:
        """Put a committed night in memory, and tell the listeners."""
        self._known[night.id] = night
        if night.ending:
            retire = partial(self.retire, night)
            self._scheduler.run_after(
                ("retire", night.item), RESULT_PATIENCE_SECONDS, retire, needs=night.guild_id
            )
        self.changed.tell(night.id)

    def _forget(self, night: Night) -> None:
        self._scheduler.call_off(("retire", night.item))
        if self._known.pop(night.id, None):
            self.changed.tell(night.id)

    def _table_changed(self, table_id: int) -> None:
        """Review any night that is waiting for a table which no longer exists."""
        if self._live.get(table_id) is None:  # If a night waits for it, it has been set aside.
            for night in self:
                awaited = (t for t in night.tables.values() if t.awaits_verdict or not t.ending)
                if any(each.table_id == table_id for each in awaited):
                    self._review(night)

    def _review_all(self) -> None:
        for night in self:
            self._review(night)

    def _review(self, night: Night) -> None:
        """Schedule a check of a night, for a table set aside or a clock that was corrected."""

        def redate(current: Night) -> Night:
            return deadlines.without_future_dates(current, self._clock.latest())

        async def review() -> None:
            with suppress(Refused):  # It has ended.
                await self.change(night, redate)

        self._scheduler.run_after(("review", night.item), 0, review, needs=night.guild_id)
