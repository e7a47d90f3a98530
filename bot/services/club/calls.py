"""Finding opponents: the members who have chosen **Notify me**, and the calls that ping them."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import partial

from bot.domain.club import calls
from bot.domain.club.bars import MemberBarred
from bot.domain.club.calls import MOST_CALLED, Call, Subscriber
from bot.domain.items import TABLE, Item
from bot.domain.members import Owner, Person
from bot.domain.notices import Notice
from bot.domain.tables import lobby, seating
from bot.domain.tables.clock import HOUR
from bot.domain.tables.events import DealFinished
from bot.domain.tables.table import Table
from bot.errors import Refused
from bot.runtime.listeners import Listeners
from bot.services.guilds import GuildService
from bot.services.notices import NoticeService
from bot.services.scheduler import Scheduler
from bot.services.tables.live_tables import LiveTables
from bot.storage import members
from bot.storage.club import calls as stored
from bot.storage.database import Database
from bot.storage.transaction import Reader, Transaction

CALL = "call"  # The name of the notice.
_WORTH_POSTING_SECONDS = 10 * 60


@dataclass
class CallService:
    """Holds the subscribers in memory, since every lobby is drawn by them, and makes the calls."""

    _database: Database
    _guilds: GuildService
    _live: LiveTables
    _notices: NoticeService
    _scheduler: Scheduler
    _now: Callable[[], float]

    def __post_init__(self) -> None:
        self.changed: Listeners[int] = Listeners()  # Told a server whose subscribers have changed.
        self._subscribers: dict[int, dict[int, Subscriber]] = {}  # By server and account.
        self._calling: dict[int, int] = {}  # The server of each lobby that has called.
        self._live.changed.add(self._end_call_if_over)
        self._guilds.purged.add(lambda guild_id: self._subscribers.pop(guild_id, None))

    async def load(self) -> None:
        """Read the subscribers and the calls in. The tables must have been loaded."""
        self._subscribers = await stored.all_subscribers(self._database)
        self._calling = await stored.open_calls(self._database)
        for table_id in list(self._calling):
            self._end_call_if_over(table_id)

    async def subscribe(self, guild_id: int, person: Person) -> None:
        async def work(tx: Transaction) -> None:
            await self._guilds.ensure(tx, guild_id)
            account = (await members.enrol(tx, guild_id, person)).account
            known = self._in(guild_id).get(account, Subscriber(account, person.user_id))
            self._store(tx, guild_id, account, known._replace(unanswered=0))

        await self._database.transaction(guild_id, work)

    async def unsubscribe(self, owner: Owner) -> None:
        async def work(tx: Transaction) -> None:
            if member := await members.find(tx, *owner):
                self._store(tx, owner.guild_id, member.account, None)

        await self._database.transaction(owner.guild_id, work)

    def candidates(self, table: Table) -> list[Subscriber]:
        """Those whom a call from a table may ping now, if they can see its channel."""
        subscribers = self._in(table.guild_id)
        if not subscribers or table.id in self._calling or not calls.wants_players(table):
            return []
        return calls.candidates(table, subscribers.values(), self._now())

    def called_to(self, table: Table) -> list[Subscriber]:
        """Those whom a table has called, and who could still come."""
        called = (each for each in self._in(table.guild_id).values() if each.called_to == table.id)
        return [each for each in called if each.account not in (*table.people, *table.barred)]

    async def check(self, table: Table) -> None:
        """Raise `Refused` unless this table may call now."""
        await self._check(self._database, table)

    async def call(self, lobby_seen: Table, in_sight: Container[int]) -> int:
        """Ping the candidates whose user ids are `in_sight`, and return how many. Or refuse.

        The call counts as the host's, even if a manager makes it.
        """

        async def work(tx: Transaction) -> int:
            snapshot = self._live.get(lobby_seen.id, tx)
            if snapshot is None:
                raise Refused("table-closed")
            table, now = snapshot.table, self._now()
            await self._check(tx, table)
            called = [each for each in self.candidates(table) if each.user_id in in_sight]
            if not called:
                raise Refused("call-nobody")
            stored.add_call(tx, table.id, table.guild_id, Call(table.host, now))
            tx.after_commit(partial(self._calling.update, {table.id: table.guild_id}))
            for each in called[:MOST_CALLED]:
                pinged = each._replace(called_at=now, called_to=table.id)
                self._store(tx, table.guild_id, each.account, pinged)
            item, lapses_at = Item(table.guild_id, TABLE, table.id), now + _WORTH_POSTING_SECONDS
            await self._notices.owe(tx, Notice(item, CALL, table.channel_id, lapses_at))
            return len(called[:MOST_CALLED])

        return await self._database.transaction(lobby_seen.guild_id, work)

    async def on_deal_finished(self, tx: Transaction, finished: DealFinished) -> None:
        """Forgive the unanswered calls of those who have played."""
        guild_id = finished.table.guild_id
        for player in finished.played.lineup:
            if (subscriber := self._in(guild_id).get(player)) and subscriber.unanswered:
                stored.forgive(tx, player)
                tx.after_commit(partial(self._forgive, guild_id, player))

    async def on_member_barred(self, tx: Transaction, barred: MemberBarred) -> None:
        self._store(tx, barred.guild_id, barred.account, None)

    def drop(self, erased: Owner) -> None:
        """Forget an erased member, whose row has been deleted."""
        for subscriber in list(self._in(erased.guild_id).values()):
            if subscriber.user_id == erased.user_id:
                self._remember(erased.guild_id, subscriber.account, None)

    def _in(self, guild_id: int) -> dict[int, Subscriber]:
        return self._subscribers.get(guild_id, {})

    async def _check(self, reader: Reader, table: Table) -> None:
        lobby.require_host(table, has_host_powers=True)
        if reason := seating.why_no_seat(table):
            raise Refused(reason)
        if table.id in self._calling:
            raise Refused("call-made")
        now = self._now()
        earlier = await stored.calls_since(reader, table.guild_id, now - HOUR, table.host)
        calls.check_rate(earlier, table.host, now)

    def _end_call_if_over(self, table_id: int) -> None:
        if (guild_id := self._calling.get(table_id)) is None:
            return
        snapshot = self._live.get(table_id)
        if snapshot is None or not lobby.is_open(snapshot.table):
            del self._calling[table_id]
            came = snapshot.table.people if snapshot else ()
            work = partial(self._end_call, Item(guild_id, TABLE, table_id), came)
            end = partial(self._database.transaction, guild_id, work)
            self._scheduler.run_after(("end call", table_id), 0, end)

    async def _end_call(self, table: Item, came: Container[int], tx: Transaction) -> None:
        """Take the ping down, and count the call against those who did not come."""
        stored.end_call(tx, table.id)
        await self._notices.withdraw(tx, table, CALL)
        for account, subscriber in self._in(table.guild_id).items():
            if subscriber.called_to == table.id:
                after = calls.after_call(subscriber, came=account in came)
                self._store(tx, table.guild_id, account, after)

    def _store(self, tx: Transaction, guild_id: int, account: int, new: Subscriber | None) -> None:
        """Save a member's subscription, or with None end it."""
        if new:
            stored.save_subscriber(tx, new)
        else:
            stored.delete_subscriber(tx, account)
        tx.after_commit(partial(self._remember, guild_id, account, new))

    def _remember(self, guild_id: int, account: int, new: Subscriber | None) -> None:
        if new:
            self._subscribers.setdefault(guild_id, {})[account] = new
        else:
            self._in(guild_id).pop(account, None)
        self.changed.tell(guild_id)

    def _forgive(self, guild_id: int, account: int) -> None:
        """It is no `_store`, which could bring back one who was barred in the same commit."""
        if subscriber := self._in(guild_id).get(account):
            self._remember(guild_id, account, subscriber._replace(unanswered=0))
