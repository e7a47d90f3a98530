"""What admins do with markers: grants, and closing a season."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.domain.guilds import Job
from bot.domain.markers import Cause, Transfer
from bot.domain.members import Person
from bot.domain.reports import Standing
from bot.domain.tables.formats import format_of
from bot.errors import Refused
from bot.services.club.seasons import SeasonService
from bot.services.guilds import GuildService
from bot.services.jobs import JobService
from bot.services.tables.live_tables import LiveTables
from bot.services.tables.service import TableService
from bot.storage import jobs, ledger, members
from bot.storage.database import Database
from bot.storage.transaction import Transaction


@dataclass
class EconomyService:
    """Grants markers and closes seasons on behalf of admins."""

    _database: Database
    _guilds: GuildService
    _tables: TableService
    _live: LiveTables
    _jobs: JobService
    _seasons: SeasonService
    _now: Callable[[], float]

    async def grant(
        self, guild_id: int, admin: Person, person: Person, amount: int, note: str
    ) -> int:
        """Give markers, or with a negative amount take them. Returns the new balance."""

        async def work(tx: Transaction) -> int:
            house = (await self._guilds.ensure(tx, guild_id)).house
            made_by = (await members.enrol(tx, guild_id, admin)).account
            account = (await members.enrol(tx, guild_id, person)).account
            purse = (await self._tables.purses(tx, guild_id, [account]))[account]
            balance = purse.balance + purse.opening
            if balance + amount < 0:
                raise Refused("grant-overdraws", markers=balance)
            if amount < 0 and balance + amount < purse.at_risk:
                free = balance - purse.at_risk
                raise Refused("grant-at-risk", markers=free, channel=str(purse.seated_in))
            payer, payee = (house, account) if amount > 0 else (account, house)
            transfers = [
                Transfer(house, account, purse.opening, Cause.OPENING),
                Transfer(payer, payee, abs(amount), Cause.GRANT, made_by=made_by),
            ]
            ledger.add(tx, [each for each in transfers if each.amount], self._now())
            ledger.note_last_entry(tx, note)
            return balance + amount

        return await self._database.transaction(guild_id, work)

    def check_season_can_close(self, guild_id: int) -> None:
        for snapshot in self._live.open_in_guild(guild_id):
            if format_of(snapshot.table).is_for_markers:
                raise Refused("season-table-open", channel=str(snapshot.table.channel_id))

    async def season_leader(self, guild_id: int) -> Standing | None:
        """Whom closing the season now would crown."""
        return next(iter((await self._seasons.table(guild_id)).standings), None)

    async def close_season(self, guild_id: int, admin: Person, season: int) -> None:
        """Close the season that the admin confirmed, so that a second tap closes nothing more."""

        async def work(tx: Transaction) -> None:
            guild = await self._guilds.ensure(tx, guild_id)
            if guild.season != season:
                raise Refused("season-already-closed", season=season)
            self.check_season_can_close(guild_id)
            made_by = (await members.enrol(tx, guild_id, admin)).account
            guild = await self._seasons.end(tx, guild, keep_balances=False)
            guild = replace(guild, job=Job.SEASON)
            self._guilds.save(tx, guild)
            jobs.begin(tx, guild, made_by)

        await self._database.transaction(guild_id, work)
        await self._jobs.finish(guild_id)
