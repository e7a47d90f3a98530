"""Keeps the tables: every command is one step, committed before anybody hears of it."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from bot.fresh_starts import FreshStarts
from bot.markers import Purse
from bot.refused import Refused
from bot.storage import facts, ledger, members
from bot.storage import tables as stored
from bot.storage.accounts import NewAccounts
from bot.storage.batches import Batches, Change
from bot.storage.database import Database
from bot.storage.members import Member, Person
from bot.storage.servers import Servers
from bot.tables.commands import Command, Resume, SitDown
from bot.tables.draft import Draft
from bot.tables.evenings import evening_of
from bot.tables.sitting import Sitting
from bot.tables.step import needs_purses, step
from bot.tables.suspensions import Suspensions
from bot.tables.table import Options, Stage, Table

log = logging.getLogger(__name__)


class Tables:
    """A server's steps are committed one by one, because its tables share members' balances."""

    def __init__(
        self,
        database: Database,
        servers: Servers,
        *,
        now: Callable[[], float],
        random: Random,
        pause: float,
    ) -> None:
        self._database = database
        self._batches: Batches[Sitting] = Batches(database)
        self._servers = servers
        self._now = now
        self._random = random
        self.pause = pause
        self._sittings: dict[int, Sitting] = {}
        self._open_in: dict[int, int] = {}
        self.suspended = Suspensions(now, self._announce)
        self.fresh_starts = FreshStarts(now)
        self.subscribers: list[Callable[[int], None]] = []
        """Each is told the id of a table that changed, was suspended, or is gone."""

    async def load(self) -> None:
        """Tables come back suspended, to be resumed once Discord is reached."""
        alive_at = await facts.read(self._database, facts.ALIVE_AT) or 0
        async for sitting, saved_at in stored.unretired(self._database):
            self._remember(sitting)
            self.suspended.begin(sitting.table.id, max(saved_at, alive_at))

    def __iter__(self) -> Iterator[Sitting]:
        return iter(list(self._sittings.values()))

    def get(self, table_id: int) -> Sitting | None:
        return self._sittings.get(table_id)

    def in_channel(self, channel_id: int) -> Sitting | None:
        return self._sittings.get(self._open_in.get(channel_id, 0))

    def open_in_server(self, guild_id: int) -> list[Sitting]:
        sittings = (self._sittings[table_id] for table_id in self._open_in.values())
        return [sitting for sitting in sittings if sitting.table.guild_id == guild_id]

    async def open(
        self, guild_id: int, channel_id: int, host: Person, options: Options, language: str
    ) -> Sitting:
        async def prepare() -> Change[Sitting]:
            if other := self.in_channel(channel_id):
                message = f"{guild_id}/{channel_id}/{other.table.message_id or ''}".rstrip("/")
                raise Refused("table-exists", link=f"https://discord.com/channels/{message}")
            server, now = await self._servers.ensure(guild_id), self._now()
            new = NewAccounts(self._database)
            member = await members.enrol(self._database, new, guild_id, host)
            table = Table(
                id=await new.open(guild_id, "pot"),
                house=server.house,
                guild_id=guild_id,
                channel_id=channel_id,
                language=language,
                options=options,
                host=member.account,
                touched_at=now,
                host_touched_at=now,
            )
            new.statements.append(stored.insert(table, now))
            return await self._step(Sitting(table, None, {}), SitDown(), member, new)

        sitting = await self._batches.run(guild_id, prepare)
        log.info("Table %d opened in channel %d", sitting.table.id, channel_id)
        return sitting

    async def submit(
        self, table_id: int, command: Command | None, person: Person | None = None
    ) -> Sitting:
        """Raises `Refused` or `StorageError`, and then nothing has changed.

        With no command it only resumes a suspended table.
        """

        async def prepare() -> Change[Sitting]:
            if (sitting := self._sittings.get(table_id)) is None:
                raise Refused("table-closed")
            new = NewAccounts(self._database)
            member = await self._identify(sitting, person, command, new) if person else None
            return await self._step(sitting, command, member, new)

        known = self._sittings.get(table_id)
        return await self._batches.run(known and known.table.guild_id, prepare)

    async def retire(self, table_id: int) -> None:
        """Let go of a closed table, once its summary is delivered or cannot be."""

        async def work() -> None:
            if self._sittings.pop(table_id, None):
                self.suspended.forget(table_id)
                self._announce(table_id)
                await self._database.commit([stored.retire(table_id)])

        await self._database.exclusively(work)

    def erase_name(self, account: int) -> None:
        for sitting in self:
            if account in sitting.members:
                others = {a: member for a, member in sitting.members.items() if a != account}
                self._remember(replace(sitting, members=others))
                self._announce(sitting.table.id)

    async def purses(self, guild_id: int, accounts: Sequence[int]) -> dict[int, Purse]:
        """Good for as long as the caller holds the writer's lock."""
        starting_balance = self._servers.preferences(guild_id).starting_balance
        purses = {}
        for account, held in (await ledger.holdings(self._database, accounts)).items():
            purse = Purse(
                balance=held.balance,
                opening=0 if held.ranked else starting_balance,
                topped_up_at=held.topped_up_at,
            )
            if sitting := self._sittings.get(held.seated_at or 0):
                table, deal = sitting.table, sitting.deal
                at_risk = evening_of(table).markers_riding(table, deal, account) if deal else 0
                purse = replace(purse, seated_in=table.channel_id, at_risk=at_risk)
            purses[account] = purse
        return purses

    async def _identify(
        self, sitting: Sitting, person: Person, command: Command | None, new: NewAccounts
    ) -> Member | None:
        if isinstance(command, SitDown):
            return await members.enrol(self._database, new, sitting.table.guild_id, person)
        if (account := sitting.player(person.user_id)) is None:
            return None
        member = Member(account, *person)
        if member != sitting.members[account]:
            new.statements.append(members.rename(member))
        return member

    async def _step(
        self, sitting: Sitting, command: Command | None, actor: Member | None, new: NewAccounts
    ) -> Change[Sitting]:
        before = sitting.table
        draft = Draft(
            table=before,
            deal=sitting.deal,
            now=self._now(),
            random=self._random,
            pause=self.pause,
            actor=actor.account if actor else None,
        )
        if command and needs_purses(before, command):
            accounts = [*before.people, *([actor.account] if actor else [])]
            draft.purses = await self.purses(before.guild_id, accounts)
            if actor and isinstance(command, SitDown) and draft.purses[actor.account].opening:
                self._check_fresh_start(before, actor)
        if (since := self.suspended.since(before.id)) is not None:
            step(draft, Resume(since))
        if command:
            step(draft, command)
        named = {**sitting.members, actor.account: actor} if actor else sitting.members
        after = Sitting(draft.table, draft.deal, named)

        def take_effect() -> Sitting:
            self._remember(after)
            if since is not None:
                self.suspended.given_back(before.id, draft.now)
            _log_step(before, draft, command)
            self._announce(before.id)
            return after

        changed = draft.deal is not sitting.deal or draft.table != before or new.statements
        statements = [*new.statements, *stored.save_step(before, draft)] if changed else []
        # The next account number is read from the file, so it must be there first.
        return Change(statements, take_effect, ends_batch=bool(new.statements))

    def _check_fresh_start(self, table: Table, member: Member) -> None:
        until = self.fresh_starts.withheld_until(table.guild_id, member.user_id)
        if until and evening_of(table).markers_needed(table):
            raise Refused("short-until", time=str(int(until)))

    def _remember(self, sitting: Sitting) -> None:
        table = sitting.table
        self._sittings[table.id] = sitting
        if table.stage is not Stage.CLOSED:
            self._open_in[table.channel_id] = table.id
        elif self._open_in.get(table.channel_id) == table.id:
            del self._open_in[table.channel_id]

    def _announce(self, table_id: int) -> None:
        for subscriber in self.subscribers:
            subscriber(table_id)


def _log_step(before: Table, draft: Draft, command: Command | None) -> None:
    """Only the kind of command: its fields can hold cards."""
    table = draft.table
    kind = type(command) if command else Resume
    log.debug("Table %d deal %d: %s", table.id, table.deal_number, kind.__name__)
    for finished in draft.finished:
        log.info("Table %d deal %d settled", table.id, finished.number)
    if table.stage is Stage.CLOSED and before.stage is not Stage.CLOSED:
        log.info("Table %d closed after deal %d: %s", table.id, table.deal_number, table.ending)
