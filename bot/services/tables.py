"""Steps of tables. Each is committed, with what its events cause, before anybody hears of it."""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeVar

from bot.domain.actions import Action, ConfirmFirst, SitDown, WindUp
from bot.domain.events import DealFinished, TableEvent
from bot.domain.formats import format_of
from bot.domain.markers import Purse
from bot.domain.members import Member, Person
from bot.domain.snapshot import TableSnapshot
from bot.domain.step import needs_purses, step
from bot.domain.table import Options, Table
from bot.domain.transition import Transition
from bot.errors import Refused, StorageError
from bot.services.damage import DamageService
from bot.services.fresh_starts import FreshStarts
from bot.services.guilds import GuildService
from bot.services.live_tables import LiveTables
from bot.storage import ledger, members, tables
from bot.storage.database import Database
from bot.storage.transaction import Transaction

E = TypeVar("E", bound=TableEvent)
Listener = Callable[[Transaction, E], Awaitable[None]]

MOST_SEATS = 10  # For one person, over all servers.

log = logging.getLogger(__name__)


class NewTable(NamedTuple):
    guild_id: int
    channel_id: int
    options: Options
    language: str


class ChannelTaken(Exception):
    """A refusal of a second table in a channel. The argument is the id of the first."""


@dataclass
class TableService:
    """The taker of steps: in the transaction that is passed in, or else in one of their own."""

    _database: Database
    _guilds: GuildService
    _live: LiveTables
    _fresh_starts: FreshStarts
    _damage: DamageService
    _now: Callable[[], float]
    _random: Random
    _move_delay: float

    def __post_init__(self) -> None:
        self._listeners: defaultdict[type, list[Listener[Any]]] = defaultdict(list)

    def listen(self, kind: type[E], listener: Listener[E]) -> None:
        """Act on each such event in the transaction that causes it. Raising undoes the step."""
        self._listeners[kind].append(listener)

    async def open(
        self, wanted: NewTable, host: Person, tx: Transaction | None = None
    ) -> TableSnapshot:
        """Open a table and seat its host. Raises `ChannelTaken` or `Refused`."""
        work = partial(self._open, wanted, host)
        return await (tx.nested(work) if tx else self._database.transaction(wanted.guild_id, work))

    async def submit(
        self,
        table_id: int,
        action: Action,
        person: Person | None = None,
        tx: Transaction | None = None,
    ) -> TableSnapshot:
        """Take one step at a table. Raises `Refused`."""
        guild_id = self._require(table_id, tx).table.guild_id
        work = partial(self._submit, table_id, action, person)
        if tx:
            return await tx.nested(work)
        try:
            return await self._database.transaction(guild_id, work)
        except (Refused, ConfirmFirst, StorageError):
            raise
        except Exception:
            await self._damage.note_failure(table_id, guild_id, last_chance=type(action) is WindUp)
            raise

    async def retire(self, table: Table) -> None:
        """Let go of a closed table, once its summary is delivered or cannot be."""

        def write(tx: Transaction) -> None:
            self._live.drop(table.id)
            tables.retire(tx, table.id)

        await self._database.write(table.guild_id, write)

    async def find(self, table_id: int, channel_id: int) -> Table | None:
        """Any of a channel's tables that is still kept, however long it has been closed."""
        return await tables.find(self._database, table_id, channel_id)

    async def purses(
        self, tx: Transaction, guild_id: int, accounts: Sequence[int]
    ) -> dict[int, Purse]:
        starting_balance = self._guilds.settings(guild_id).starting_balance
        purses = {}
        for account, purse, seated_at in await ledger.purses(tx, accounts, starting_balance):
            if snapshot := self._live.get(seated_at or 0, tx):
                table, deal = snapshot.table, snapshot.deal
                at_risk = format_of(table).markers_riding(table, deal, account) if deal else 0
                purse = replace(purse, seated_in=table.channel_id, at_risk=at_risk)
            purses[account] = purse
        return purses

    async def _open(self, wanted: NewTable, host: Person, tx: Transaction) -> TableSnapshot:
        guild_id, channel_id = wanted.guild_id, wanted.channel_id
        if other := self._live.in_channel(channel_id, tx):
            raise ChannelTaken(other.table.id)
        guild, now = await self._guilds.ensure(tx, guild_id), self._now()
        member = await members.enrol(tx, guild_id, host)
        table = Table(
            id=await ledger.open_account(tx, guild_id, "pot"),
            house=guild.house,
            host=member.account,
            touched_at=now,
            host_touched_at=now,
            **wanted._asdict(),
        )
        tables.insert(tx, table, now)
        tx.after_commit(partial(log.info, "Table %d opened in channel %d", table.id, channel_id))
        return await self._step(tx, TableSnapshot(table, None, {}), SitDown(), member)

    def _require(self, table_id: int, tx: Transaction | None) -> TableSnapshot:
        if (snapshot := self._live.get(table_id, tx)) is None:
            raise Refused("table-closed")
        return snapshot

    async def _submit(
        self, table_id: int, action: Action, person: Person | None, tx: Transaction
    ) -> TableSnapshot:
        self._now()  # If the machine's clock has been set, this stalls the table before it is read.
        snapshot = self._require(table_id, tx)
        member = None
        if person and isinstance(action, SitDown):
            member = await members.enrol(tx, snapshot.table.guild_id, person)
        elif person and (account := snapshot.player(person.user_id)):
            member = Member(account, *person)
            if member != snapshot.members[account]:
                members.rename(tx, member)
        return await self._step(tx, snapshot, action, member)

    async def _step(
        self, tx: Transaction, snapshot: TableSnapshot, action: Action, actor: Member | None
    ) -> TableSnapshot:
        before = snapshot.table
        transition = Transition(
            table=before,
            deal=snapshot.deal,
            now=self._now(),
            random=self._random,
            move_delay=self._move_delay,
            actor=actor.account if actor else None,
        )
        sits_down = isinstance(action, SitDown)
        if actor and sits_down and self._live.count_seats(actor.user_id) >= MOST_SEATS:
            raise Refused("too-many-tables", tables=MOST_SEATS)
        if needs_purses(before, action):
            accounts = [*before.people, *([actor.account] if actor else [])]
            transition.purses = await self.purses(tx, before.guild_id, accounts)
            if actor and sits_down and transition.purses[actor.account].opening:
                self._check_fresh_start(before, actor)
        step(transition, action)
        if transition.deal is not snapshot.deal or transition.table != before:
            tables.save_step(tx, before, transition)
        named = {**snapshot.members, actor.account: actor} if actor else snapshot.members
        after = TableSnapshot(transition.table, transition.deal, named)
        self._live.put_on_commit(tx, before, after)
        tx.after_commit(partial(_log_step, transition, action))
        for event in transition.events:
            for listener in self._listeners[type(event)]:
                await listener(tx, event)
        return after

    def _check_fresh_start(self, table: Table, member: Member) -> None:
        until = self._fresh_starts.withheld_until(table.guild_id, member.user_id)
        if until and format_of(table).markers_needed(table):
            raise Refused("short-until", time=str(int(until)))


def _log_step(transition: Transition, action: Action) -> None:
    """Log the kind of action and its events. An action's fields can hold cards."""
    table = transition.table
    log.debug("Table %d deal %d: %s", table.id, table.deal_number, type(action).__name__)
    for event in transition.events:
        if isinstance(event, DealFinished):
            log.info("Table %d deal %d settled", table.id, event.played.number)
        else:
            log.info("Table %d closed after deal %d: %s", table.id, table.deal_number, table.ending)
