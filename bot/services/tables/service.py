"""Steps of tables. Each is committed, with what its events cause, before anybody hears of it."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from bot.domain.club.bars import MemberBarred
from bot.domain.markers import Cause, Purse, must_wait
from bot.domain.members import Member, Person
from bot.domain.tables.actions import Action, EndStall, Leave, OptionChange, SitDown, WindUp
from bot.domain.tables.events import DealFinished, TableClosed
from bot.domain.tables.formats import format_of
from bot.domain.tables.options import Options
from bot.domain.tables.players import is_person
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.step import needs_purses, step
from bot.domain.tables.table import Hosting, NightPlace, Seat, Seating, Stage, Table, Timing
from bot.domain.tables.transition import Transition
from bot.errors import AlreadySeated, NoSeatHere, Refused, StorageError
from bot.runtime.trusted_clock import TrustedClock
from bot.services.events import Events
from bot.services.guilds import GuildService
from bot.services.tables.damage import DamageService
from bot.services.tables.live_tables import LiveTables
from bot.storage import ledger, members
from bot.storage.database import Database
from bot.storage.privacy import fresh_starts
from bot.storage.tables import tables
from bot.storage.transaction import Transaction

MOST_SEATS = 10  # For one person, over all servers.

log = logging.getLogger(__name__)


class NewTable(NamedTuple):
    guild_id: int
    channel_id: int
    options: Options
    language: str
    seats: tuple[Seat, ...] = ()  # The computers of a rematch,
    barred: tuple[int, ...] = ()  # and those whom its host removed.


class ChannelTaken(Exception):
    """A refusal of a second table in a channel. The argument is the id of the first."""


class _OnlyATrial(Exception):
    """The way to undo a transaction that has succeeded."""


@dataclass
class TableService:
    """Applies actions to tables, in the transaction that is passed in or else in a new one."""

    _database: Database
    _guilds: GuildService
    _live: LiveTables
    _damage: DamageService
    _now: Callable[[], float]
    _clock: TrustedClock
    _random: Random
    _move_delay: float
    _events: Events

    async def open(
        self, wanted: NewTable, host: Person, tx: Transaction | None = None
    ) -> TableSnapshot:
        """Open a table and seat its host. Raises `ChannelTaken` or `Refused`."""
        work = partial(self._open, wanted, host)
        return await (tx.nested(work) if tx else self._database.transaction(wanted.guild_id, work))

    async def open_for_night(
        self, tx: Transaction, wanted: NewTable, place: NightPlace
    ) -> TableSnapshot:
        """Open a table at which everybody is seated already. Raises `ChannelTaken`."""
        people = [seat.player for seat in wanted.seats if is_person(seat.player)]
        guild = self._guilds.get(wanted.guild_id)
        assert guild
        table = await self._insert(tx, wanted, guild.house, people[0])
        placed = replace(
            table,
            night=place,
            timing=replace(table.timing, rested_at=table.touched_at),
            seating=Seating(arrivals=tuple(sorted(people))),
        )
        named = await members.by_account(tx, people, guild.id)
        return await self._step(
            tx, TableSnapshot(placed, None, named), EndStall(), None, is_new=True
        )

    async def check_open(self, wanted: NewTable, host: Person) -> None:
        """Raise whatever `open` would, and change nothing."""

        async def work(tx: Transaction) -> None:
            await self._open(wanted, host, tx)
            raise _OnlyATrial

        with suppress(_OnlyATrial):
            await self._database.transaction(wanted.guild_id, work)

    async def submit(
        self,
        table_id: int,
        action: Action,
        person: Person | None = None,
        tx: Transaction | None = None,
        *,
        by_manager: bool = False,
    ) -> TableSnapshot:
        """Take one step at a table. A manager has the host's powers. Raises `Refused`."""
        before = self._require(table_id, tx)
        guild_id = before.table.guild_id
        work = partial(self._submit, table_id, action, person, by_manager)
        if tx:
            return await tx.nested(work)
        try:
            after = await self._database.transaction(guild_id, work)
        except (Refused, StorageError):
            raise
        except Exception:
            await self._damage.note_failure(table_id, guild_id, last_chance=type(action) is WindUp)
            raise
        if after.deal is not before.deal:  # A retry resumes the table first, which proves nothing.
            self._damage.note_success(table_id)
        return after

    async def on_member_barred(self, tx: Transaction, barred: MemberBarred) -> None:
        """Take a barred member from their tables, as if they had tapped Leave at each."""
        for snapshot in self._live.open_in_guild(barred.guild_id):
            if snapshot.is_seated(barred.user_id):
                person = Person(barred.user_id, snapshot.members[barred.account].name)
                with suppress(Refused):  # They may have left already.
                    await self.submit(snapshot.table.id, Leave(confirmed=True), person, tx)

    async def retire(self, table: Table) -> None:
        """Let go of a closed table, once its summary is delivered or cannot be."""

        def write(tx: Transaction) -> None:
            self._live.drop(table.id)
            tables.retire(tx, table.id, self._clock.latest())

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
                purse = replace(
                    purse, seated_at=table.id, seated_in=table.channel_id, at_risk=at_risk
                )
            purses[account] = purse
        return purses

    async def _open(self, wanted: NewTable, host: Person, tx: Transaction) -> TableSnapshot:
        guild = await self._guilds.ensure(tx, wanted.guild_id)
        member = await members.enrol(tx, guild.id, host)
        table = await self._insert(tx, wanted, guild.house, member.account)
        return await self._step(tx, TableSnapshot(table, None, {}), SitDown(), member)

    async def _insert(self, tx: Transaction, wanted: NewTable, house: int, host: int) -> Table:
        if other := self._live.in_channel(wanted.channel_id, tx):
            raise ChannelTaken(other.table.id)
        now = self._now()
        table = Table(
            id=await ledger.open_account(tx, wanted.guild_id, "pot"),
            house=house,
            guild_id=wanted.guild_id,
            channel_id=wanted.channel_id,
            language=wanted.language,
            options=wanted.options,
            seats=wanted.seats,
            hosting=Hosting(host=host, barred=wanted.barred, barred_before=wanted.barred),
            timing=Timing(touched_at=now, host_touched_at=now),
        )
        tables.insert(tx, table, now)
        tx.after_commit(
            partial(log.info, "Table %d opened in channel %d", table.id, table.channel_id)
        )
        return table

    def _require(self, table_id: int, tx: Transaction | None) -> TableSnapshot:
        if (snapshot := self._live.get(table_id, tx)) is None:
            raise Refused("table-closed")
        return snapshot

    async def _submit(
        self,
        table_id: int,
        action: Action,
        person: Person | None,
        by_manager: bool,
        tx: Transaction,
    ) -> TableSnapshot:
        snapshot = self._require(table_id, tx)
        member = None
        if person and isinstance(action, SitDown):
            member = await members.enrol(tx, snapshot.table.guild_id, person)
        elif person and (account := snapshot.player(person.user_id)):
            member = Member(account, *person)
            if member != snapshot.members[account]:
                members.rename(tx, member)
        return await self._step(tx, snapshot, action, member, by_manager=by_manager)

    async def _step(
        self,
        tx: Transaction,
        snapshot: TableSnapshot,
        action: Action,
        actor: Member | None,
        *,
        is_new: bool = False,
        by_manager: bool = False,
    ) -> TableSnapshot:
        before = snapshot.table
        transition = Transition(
            table=before,
            deal=snapshot.deal,
            now=self._now(),
            random=self._random,
            move_delay=self._move_delay,
            actor=actor.account if actor else None,
            by_manager=by_manager,
        )
        if needs_purses(before, action):
            accounts = [*before.people, *([actor.account] if actor else [])]
            transition.purses = await self.purses(tx, before.guild_id, accounts)
        if actor and isinstance(action, SitDown):
            await self._check_limits(tx, transition, actor)
        step(transition, action)
        if actor and isinstance(action, SitDown | OptionChange):
            await _check_fresh_start(tx, transition, actor)
        if transition.table.stage is Stage.CLOSED and before.stage is not Stage.CLOSED:
            await _note_balances(tx, transition)
        if is_new or transition.deal is not snapshot.deal or transition.table != before:
            tables.save_step(tx, before, transition)
        named = {**snapshot.members, actor.account: actor} if actor else snapshot.members
        after = TableSnapshot(transition.table, transition.deal, named)
        self._live.put_on_commit(tx, before, after)
        tx.after_commit(partial(_log_step, transition, action))
        await self._events.publish(tx, transition.events)
        return after

    async def _check_limits(self, tx: Transaction, transition: Transition, member: Member) -> None:
        table = transition.table
        if (
            table.barred
            and await fresh_starts.barred_as(tx, table.guild_id, member.user_id) in table.barred
        ):
            raise NoSeatHere("farewell-removed")
        if len(seats := self._live.seats_of(member.user_id)) >= MOST_SEATS:
            idlest = min(seats, key=lambda other: other.touched_at)
            channel = str(idlest.channel_id)
            raise AlreadySeated(idlest.id, "too-many-tables", tables=MOST_SEATS, channel=channel)


async def _check_fresh_start(tx: Transaction, transition: Transition, member: Member) -> None:
    """Refuse a step that pays a starting balance to a member who must wait for one."""
    if any(t.payee == member.account and t.reason is Cause.OPENING for t in transition.transfers):
        until = await fresh_starts.withheld_until(tx, transition.table.guild_id, member.user_id)
        if must_wait(until, transition.now):
            raise Refused("fresh-start-withheld", time=str(int(until)))


async def _note_balances(tx: Transaction, transition: Transition) -> None:
    """Keep with a closing table what its members will have once this step is saved."""
    table = transition.table
    if format_of(table).is_for_markers:
        purses = await ledger.purses(tx, list(table.everyone_named), starting_balance=1)
        balances = {account: purse.balance for account, purse, _ in purses if not purse.opening}
        for payer, payee, amount, *_ in transition.transfers:
            for account in balances.keys() & {payer, payee}:
                balances[account] += amount if account == payee else -amount
        transition.set_part(replace(table.closing, balances=balances))


def _log_step(transition: Transition, action: Action) -> None:
    """Log the kind of action and its events. An action's fields can hold cards."""
    table = transition.table
    log.debug("Table %d deal %d: %s", table.id, table.deal_number, type(action).__name__)
    for event in transition.events:
        if isinstance(event, DealFinished):
            log.info("Table %d deal %d settled", table.id, event.played.number)
        elif isinstance(event, TableClosed):
            log.info("Table %d closed after deal %d: %s", table.id, table.deal_number, table.ending)
