"""Card nights. Each change is committed together with the tables that it opens, stops or ends."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.domain.items import Item
from bot.domain.nights import deadlines, news, planning, rounds
from bot.domain.nights.deadlines import NightTimer
from bot.domain.nights.scoring import champion
from bot.domain.nights.state import NextNight, Night, NightEnded
from bot.domain.tables.events import TableClosed, TableJudged
from bot.domain.tables.table import Table
from bot.errors import Refused
from bot.runtime.listeners import Listeners
from bot.runtime.trusted_clock import TrustedClock
from bot.services.events import Events
from bot.services.guilds import GuildService
from bot.services.nights.tables import NightTables
from bot.services.notices import NoticeService
from bot.services.scheduler import Scheduler
from bot.services.tables.live_tables import LiveTables
from bot.storage import nights
from bot.storage.database import Database
from bot.storage.transaction import Transaction

Change = Callable[[Night], Night]

log = logging.getLogger(__name__)


@dataclass
class NightService:
    """Applies changes to card nights, and commits each one with its effects on tables.

    It holds in memory the nights that are open, or whose result is still to be shown.
    """

    _database: Database
    _guilds: GuildService
    _tables: NightTables
    _live: LiveTables
    _notices: NoticeService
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
        self._guilds.settings_changed.add(self._review_guild)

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

    def open_in(self, guild_id: int) -> list[Night]:
        """A server's open nights: those being played, those for now, and then the planned ones."""
        found = (night for night in self if night.guild_id == guild_id and not night.ending)
        return sorted(found, key=lambda night: (not night.rounds, night.starts_at or 0))

    def next_in(self, guild_id: int, is_in_sight: Callable[[int], bool]) -> Night | None:
        """The night that is being played, or else starts next, in a channel that `is_in_sight`."""
        return next((each for each in self.open_in(guild_id) if is_in_sight(each.channel_id)), None)

    def under_way_in(self, guild_id: int) -> Night | None:
        """The night that a server is playing, or gathering for now."""
        return next((night for night in self.open_in(guild_id) if not night.is_planned), None)

    def planned_in(self, guild_id: int) -> list[Night]:
        return [night for night in self.open_in(guild_id) if night.is_planned]

    def weekly_in(self, guild_id: int) -> Night | None:
        """This week's weekly night, unless the server has none or has stopped it."""
        return next((night for night in self.open_in(guild_id) if night.weekly), None)

    def due_at(self, night: Night, timer: NightTimer) -> float | None:
        return self._scheduler.due_at(night.item, timer)

    async def find(self, night_id: int, guild_id: int) -> Night:
        """Any of a server's nights that is still kept. Raises `Refused`."""
        night = self.get(night_id) or await nights.find(self._database, night_id)
        if night is None or night.guild_id != guild_id:
            raise Refused("night-over")
        return night

    async def change(self, night: Night, change: Change) -> Night:
        """Apply a change to the night as it then stands. Raises `Refused`."""
        work = partial(self.apply, change, item=night.item)
        return await self._database.transaction(night.guild_id, work)

    async def on_table_closed(self, tx: Transaction, closed: TableClosed) -> None:
        await self._record(tx, closed.table, rounds.after_table)

    async def on_table_judged(self, tx: Transaction, judged: TableJudged) -> None:
        await self._record(tx, judged.table, rounds.after_verdict)

    async def retire(self, night: Night) -> None:
        """Drop an ended night from memory, once its result is shown or a timer gives up on that."""

        def write(tx: Transaction) -> None:
            nights.retire(tx, night.id, self._clock.latest())
            tx.after_commit(partial(self._forget, night))

        await self._database.write(night.guild_id, write)

    async def apply(self, change: Change, tx: Transaction, item: Item) -> Night:
        """As `change`, within a transaction."""
        night = self.get(item.id, tx)
        if night is None or night.ending:
            raise Refused("night-over")
        return await self.store(tx, change(night))

    async def store(self, tx: Transaction, night: Night) -> Night:
        """Store a changed night, with all that follows from the change. Returns how it is left."""
        before = self.get(night.id, tx)
        night = await self._carry_on(tx, night)
        if night.ending:
            night = await self._conclude(tx, night)
        nights.save(tx, night, self._now())
        for timer, deadline in deadlines.changes(before, night).items():
            if deadline:
                self._scheduler.set(tx, night.item, timer, deadline)
            else:
                self._scheduler.cancel(tx, night.item, timer)
        for notice in news.notices_of(before, night, self._now()) if before else ():
            await self._notices.owe(tx, notice)
        tx.pending[Night, night.id] = night
        tx.after_commit(partial(self._remember, night))
        if night.ending:
            await self._events.publish(tx, [NightEnded(night)])
        for planned in night.tables.values():
            # An order can close a table, which changes the night, so it is read anew each time.
            await self._tables.direct(tx, self.get(night.id, tx) or night, planned.table_id or 0)
        return self.get(night.id, tx) or night

    async def _record(
        self, tx: Transaction, table: Table, after: Callable[[Night, int, Table], Night]
    ) -> None:
        """Record news of a table in its night, if it has one. That may start the next round."""
        night = self.get(table.night.night_id, tx) if table.night else None
        if table.night and night and not night.ending:
            await self.store(tx, after(night, table.night.number, table))

    async def _conclude(self, tx: Transaction, night: Night) -> Night:
        """Have a champion announced, and plan the night that follows a weekly one."""
        night = replace(night, seen_at={})
        if champion(night):
            night = replace(night, announced_at=self._now())
        if night.weekly is None:
            return night
        zone = self._guilds.settings(night.guild_id).time_zone
        following = await nights.insert(tx, planning.next_week(night, self._now(), zone))
        await self.store(tx, following)
        return replace(night, followed_by=NextNight(following.id, following.starts_at or 0))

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
            patience = deadlines.patience_for_result(night, self._now())
            self._scheduler.run_after(
                ("retire", night.item), patience, retire, needs=night.guild_id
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

    def _review_guild(self, guild_id: int) -> None:
        if night := self.weekly_in(guild_id):
            self._review(night)

    def _review(self, night: Night) -> None:
        """Schedule a check of a night, for a table set aside, a corrected clock or a new zone."""

        def redate(current: Night) -> Night:
            zone = self._guilds.settings(current.guild_id).time_zone
            current = planning.without_future_dates(current, self._clock.latest(), zone)
            return planning.in_zone(current, self._now(), zone)

        async def review() -> None:
            current = self.get(night.id)
            if current and current.is_planned and redate(current) == current:
                return  # Every planned night is reviewed at a start, and few have changed.
            with suppress(Refused):  # It has ended.
                await self.change(night, redate)

        self._scheduler.run_after(("review", night.item), 0, review, needs=night.guild_id)
