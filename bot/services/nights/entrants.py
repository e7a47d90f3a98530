"""Who is in a card night. Each change is committed with what it does to their seat."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.domain.club.bars import MemberBarred
from bot.domain.members import Person
from bot.domain.nights import sign_up
from bot.domain.nights.state import Night
from bot.domain.tables.actions import ComeBack, Leave
from bot.errors import Refused
from bot.services.guilds import GuildService
from bot.services.nights.service import NightService
from bot.services.nights.tables import NightTables
from bot.storage import members
from bot.storage.database import Database
from bot.storage.privacy import fresh_starts
from bot.storage.transaction import Transaction

_LEAVE = Leave(confirmed=True)


@dataclass(frozen=True)
class NightEntrants:
    """Signs members up for a night, and takes them out of it."""

    _database: Database
    _guilds: GuildService
    _nights: NightService
    _tables: NightTables
    _now: Callable[[], float]

    async def sign_up(self, night: Night, person: Person) -> Night:
        """Sign a person up, and return them to their table if they have one. Raises `Refused`."""

        async def work(tx: Transaction) -> Night:
            await self._guilds.ensure(tx, night.guild_id)
            if await fresh_starts.barred_as(tx, night.guild_id, person.user_id) in night.removed:
                raise Refused("night-removed")
            account = (await members.enrol(tx, night.guild_id, person)).account
            join = partial(sign_up.sign_up, person=account, now=self._now())
            joined = await self._nights.apply(join, tx, night.item)
            await self._tables.act_for(tx, joined, account, ComeBack())
            return joined

        return await self._database.transaction(night.guild_id, work)

    async def withdraw(self, night: Night, account: int | None) -> None:
        """Withdraw a member from the night and from their table. Raises `Refused`."""

        async def work(tx: Transaction) -> None:
            leave = partial(sign_up.withdraw, person=account)
            without = await self._nights.apply(leave, tx, night.item)
            await self._tables.act_for(tx, without, account, _LEAVE)

        await self._database.transaction(night.guild_id, work)

    async def remove(self, night: Night, account: int) -> Night:
        """Put an entrant out of the night and their seat, for good. Raises `Refused`."""

        async def work(tx: Transaction) -> Night:
            put_out = partial(sign_up.remove, person=account)
            without = await self._nights.apply(put_out, tx, night.item)
            await self._tables.put_out(tx, without, account)
            return without

        return await self._database.transaction(night.guild_id, work)

    def has_removed(self, guild_id: int, account: int) -> bool:
        """Whether a member has been put out of a night that is still open."""
        return any(account in night.removed for night in self._nights.open_in(guild_id))

    async def strike_out(self, tx: Transaction, guild_id: int, account: int) -> None:
        """Take a member who is being erased or barred out of all of the server's nights."""
        for known in self._nights.open_in(guild_id):
            night = self._nights.get(known.id, tx) or known
            if account in night.entrants and not night.ending:
                without = await self._nights.store(tx, sign_up.strike_out(night, account))
                await self._tables.act_for(tx, without, account, _LEAVE)

    async def on_member_barred(self, tx: Transaction, barred: MemberBarred) -> None:
        await self.strike_out(tx, barred.guild_id, barred.account)
