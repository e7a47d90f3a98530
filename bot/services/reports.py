"""Leaderboards, histories, statistics and past deals: keeping them, and looking them up."""

from contextlib import suppress
from functools import partial

from bot.domain.events import DealFinished, TableClosed
from bot.domain.members import Member, Person
from bot.domain.reports import (
    DealListing,
    HistoryEntry,
    LeaderboardPage,
    PastDeal,
    Totals,
    totals_of,
)
from bot.domain.table import is_person
from bot.errors import StorageError
from bot.storage import deals, leaderboard, ledger, members, statistics
from bot.storage.database import Database
from bot.storage.transaction import Transaction


class ReportService:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def on_deal_finished(self, tx: Transaction, finished: DealFinished) -> None:
        deals.keep(tx, finished)
        for seat, player in enumerate(finished.played.lineup):
            if is_person(player) and not finished.table.options.practice:
                statistics.add(tx, player, totals_of(finished.played.deal, seat))

    async def on_table_closed(self, tx: Transaction, closed: TableClosed) -> None:
        table = closed.table
        if table.winner is not None and is_person(table.winner) and not table.options.practice:
            prize = dict(table.payouts).get(table.winner, 0)
            statistics.add(tx, table.winner, Totals(games_won=1, biggest_pot=prize))

    async def member(self, guild_id: int, person: Person) -> Member | None:
        """The person's membership, if they have one, brought up to date with their name."""
        known = await members.find(self._database, guild_id, person.user_id)
        if known is None or known.name == person.name:
            return known
        member = known._replace(name=person.name)
        with suppress(StorageError):  # A full disk is no reason to refuse a look.
            await self._database.write(guild_id, partial(members.rename, member=member))
        return member

    async def holder(self, guild_id: int, account: int) -> Member | None:
        return await members.find(self._database, guild_id, account, by="account")

    async def leaderboard(
        self, guild_id: int, past_season: int | None, page: int, focus: int
    ) -> LeaderboardPage:
        return await leaderboard.page(self._database, guild_id, past_season, page, focus)

    async def history(self, guild_id: int, person: Person) -> list[HistoryEntry]:
        member = await self.member(guild_id, person)
        return await ledger.history(self._database, member.account) if member else []

    async def statistics(self, guild_id: int, person: Person) -> tuple[Totals, int]:
        """A person's totals, and their net markers at tables."""
        member = await self.member(guild_id, person)
        return await statistics.totals(self._database, member.account) if member else (Totals(), 0)

    async def past_deal(self, channel_id: int, deal_id: int | None) -> PastDeal | None:
        return await deals.in_channel(self._database, channel_id, deal_id)

    async def players_of(self, guild_id: int, listing: DealListing) -> dict[int, Member]:
        people = filter(is_person, listing.lineup)
        return await members.by_account(self._database, people, guild_id)
