"""What is done to a server's records away from the tables, without disturbing them."""

import logging
from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import replace

from bot.markers import Cause, Transfer
from bot.refused import Refused
from bot.storage import erasure, leaderboard, ledger, members
from bot.storage.accounts import NewAccounts
from bot.storage.database import Database, Statement, StorageError
from bot.storage.members import Member, Person
from bot.storage.servers import Preferences, Servers
from bot.tables.service import Tables

log = logging.getLogger(__name__)


class Club:
    def __init__(
        self, database: Database, servers: Servers, tables: Tables, now: Callable[[], float]
    ) -> None:
        self._database = database
        self._servers = servers
        self._tables = tables
        self._now = now

    async def change_preferences(
        self, guild_id: int, change: Callable[[Preferences], Preferences]
    ) -> None:
        """Tables that are open keep the rules and the clock that they began with."""

        async def work() -> None:
            server = await self._servers.ensure(guild_id)
            await self._servers.save(replace(server, preferences=change(server.preferences)))

        await self._database.exclusively(work)

    async def recognise(self, guild_id: int, person: Person) -> Member | None:
        """The person's membership, if they have one, brought up to date with their name."""
        known = await members.find(self._database, guild_id, person.user_id)
        if known is None or known.name == person.name:
            return known
        member = replace(known, name=person.name)
        with suppress(StorageError):  # A full disk is no reason to refuse a look at the records.
            await self._database.write(members.rename(member))
        return member

    async def grant(
        self, guild_id: int, admin: Person, person: Person, amount: int, note: str
    ) -> int:
        """Give markers, or with a negative amount take them. Returns the new balance."""

        async def work() -> int:
            house = (await self._servers.ensure(guild_id)).house
            new = NewAccounts(self._database)
            made_by = (await members.enrol(self._database, new, guild_id, admin)).account
            account = made_by
            if person.user_id != admin.user_id:
                account = (await members.enrol(self._database, new, guild_id, person)).account
            purse = (await self._tables.purses(guild_id, [account]))[account]
            balance = purse.balance + purse.opening
            if balance + amount < 0:
                raise Refused("grant-overdraws", markers=balance)
            if balance + amount < purse.at_risk:
                free = balance - purse.at_risk
                raise Refused("grant-at-risk", markers=free, channel=str(purse.seated_in))
            payer, payee = (house, account) if amount > 0 else (account, house)
            transfers = [
                Transfer(house, account, purse.opening, Cause.OPENING),
                Transfer(payer, payee, abs(amount), Cause.GRANT, made_by=made_by),
            ]
            entries = ledger.record([t for t in transfers if t.amount], self._now())
            await self._database.commit([*new.statements, entries, ledger.note_on_last_entry(note)])
            return balance + amount

        return await self._database.exclusively(work)

    def check_season_can_close(self, guild_id: int) -> None:
        for sitting in self._tables.open_in_server(guild_id):
            if not sitting.table.options.practice:
                raise Refused("season-table-open", channel=str(sitting.table.channel_id))

    async def close_season(self, guild_id: int, admin: Person, season: int) -> None:
        """`season` is the one that the admin confirmed, so a second tap closes nothing more."""

        async def work() -> None:
            server = await self._servers.ensure(guild_id)
            if server.season != season:
                raise Refused("season-already-closed", season=season)
            self.check_season_can_close(guild_id)
            new = NewAccounts(self._database)
            made_by = (await members.enrol(self._database, new, guild_id, admin)).account
            closing = leaderboard.close_season(guild_id, season, server.house, made_by, self._now())
            await self._servers.save(replace(server, season=season + 1), *new.statements, *closing)

        await self._database.exclusively(work)

    async def check_forgettable(self, guild_id: int, user_id: int, names: Set[str]) -> None:
        await self._erasure_of(guild_id, user_id, names)

    async def forget(self, guild_id: int, user_id: int, names: Set[str]) -> None:
        """`names` are all that the person goes by, for a grant's reason may use any of them."""

        async def work() -> None:
            member, statements = await self._erasure_of(guild_id, user_id, names)
            await erasure.commit(self._database, statements)
            if member:
                self._tables.erase_name(member.account)
                self._tables.fresh_starts.note_forgotten(guild_id, user_id)

        await self._database.exclusively(work)

    async def set_removed(self, guild_id: int, removed: bool) -> None:
        """Start or stop the countdown to a server's purge."""

        async def work() -> None:
            server = self._servers.known.get(guild_id)
            if server and removed == (server.removed_at is None):
                removed_at = self._now() if removed else None
                await self._servers.save(replace(server, removed_at=removed_at))

        await self._database.exclusively(work)

    async def purge(self, guild_id: int, removed_before: float) -> None:
        async def work() -> None:
            server = self._servers.known.get(guild_id)
            if server is None or server.removed_at is None or server.removed_at > removed_before:
                return
            await erasure.commit(self._database, erasure.purge_server(guild_id))
            del self._servers.known[guild_id]
            log.info("Server %d purged", guild_id)

        await self._database.exclusively(work)

    async def _erasure_of(
        self, guild_id: int, user_id: int, names: Set[str]
    ) -> tuple[Member | None, list[Statement]]:
        """Somebody who never played has no account, but may still be named in a reason."""
        for sitting in self._tables.open_in_server(guild_id):
            if sitting.seats(user_id):
                raise Refused("forget-seated", channel=str(sitting.table.channel_id))
        member = await members.find(self._database, guild_id, user_id)
        known_as = {*names, member.name} if member else names
        statements = await erasure.strike_from_notes(self._database, guild_id, user_id, known_as)
        if member:
            house = self._servers.known[guild_id].house
            statements += erasure.forget_account(member.account, house, self._now())
        if not statements:
            raise Refused("forget-unknown")
        return member, statements
