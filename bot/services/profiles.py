"""`ProfileService`: gathers a member's profile, and looks up the deals that they have played."""

from dataclasses import dataclass

from bot.domain.members import Person
from bot.domain.profiles import DealsPage, PlayedDeal, Profile
from bot.domain.ratings import ANCHORS
from bot.runtime.days import day_at, latest_day_anywhere
from bot.runtime.trusted_clock import TrustedClock
from bot.services.guilds import GuildService
from bot.services.reports import ReportService
from bot.storage import metadata, played_deals, statistics
from bot.storage.club import seasons
from bot.storage.database import Database
from bot.storage.learning import dailies
from engine.games.registry import GAMES


@dataclass(frozen=True)
class ProfileService:
    """Reads only running totals and single pages, so that a long record is no slower."""

    _database: Database
    _guilds: GuildService
    _reports: ReportService
    _clock: TrustedClock

    async def profile(self, guild_id: int, person: Person) -> Profile:
        starting_balance = self._guilds.settings(guild_id).starting_balance
        member = await self._reports.member(guild_id, person)
        if member is None:
            return Profile(person.name, starting_balance)
        account = member.account
        balance, is_listed = await self._reports.off_the_board(member, starting_balance)
        standing = (await self._reports.leaderboard(guild_id, None, 0, account)).focus
        totals, net_markers = await statistics.totals(self._database, account)
        lists = [await self._reports.ratings(guild_id, game, account) for game in ANCHORS]
        return Profile(
            name=member.name,
            balance=balance,
            account=account,
            balance_rank=standing.rank if standing else None,
            is_listed=is_listed,
            ratings=tuple(each.focus for each in lists if each.focus.skill.deals),
            totals=totals,
            net_markers=net_markers,
            streak=await self._streak(guild_id, account),
            seasons_won=await seasons.won_by(self._database, guild_id, account),
        )

    async def deals(self, guild_id: int, person: Person, page: int) -> DealsPage:
        return await played_deals.page(self._database, await self._account(guild_id, person), page)

    async def deal(self, guild_id: int, person: Person, table_id: int, number: int) -> PlayedDeal:
        """One of a person's own deals. Raises `Refused`."""
        account = await self._account(guild_id, person)
        return await played_deals.find(self._database, account, table_id, number)

    async def _account(self, guild_id: int, person: Person) -> int:
        member = await self._reports.member(guild_id, person)
        return member.account if member else 0

    async def _streak(self, guild_id: int, account: int) -> int:
        now = self._clock.latest()
        today = day_at(now, self._guilds.settings(guild_id).time_zone)
        online_time = await metadata.online_time(self._database, self._clock)
        attempts = [
            await dailies.latest(self._database, account, game, latest_day_anywhere(now))
            for game in GAMES
        ]
        return max((each.days_running(today, online_time) for each in attempts if each), default=0)
