"""Leaderboards, histories, statistics and past deals: keeping them, and looking them up."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from bot.domain.members import Member, Person
from bot.domain.nights.scoring import champion
from bot.domain.nights.state import NightEnded
from bot.domain.ratings import RatingList
from bot.domain.reports import (
    HISTORY_LINES,
    HISTORY_PAGES,
    MOST_ENTRIES_IN_A_LINE,
    HistoryPage,
    LeaderboardPage,
    PastDeal,
    Totals,
    history_page,
    totals_of,
)
from bot.domain.tables.events import DealFinished, TableClosed
from bot.domain.tables.formats import format_of
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Table
from bot.errors import Refused, StorageError
from bot.runtime.listeners import Listeners
from bot.storage import leaderboard, ledger, lists, members, ratings, statistics
from bot.storage.database import Database
from bot.storage.tables import deals, tables
from bot.storage.transaction import Transaction


class ReportService:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._now = now
        self._database = database
        self.listing_changed: Listeners[int] = Listeners()  # Told the id of the server.

    async def on_deal_finished(self, tx: Transaction, finished: DealFinished) -> None:
        deals.keep(tx, finished)
        table, deal = finished.table, finished.played.deal
        match_format = format_of(table)
        if not table.is_rated:
            return
        people = {seat: player for seat, player in enumerate(table.lineup) if is_person(player)}
        had_moves = any(deal.moves_made[seat] for seat in people)
        if had_moves and not table.conduct.moved_in_person:
            return  # Stand-ins played the whole deal.
        for seat, player in people.items():
            totals = totals_of(deal, seat)
            if match_format.is_for_markers:
                leaderboard.note_played(tx, player)
            else:
                totals = totals._replace(biggest_pot=0)
            statistics.add(tx, player, totals)

    async def on_night_ended(self, tx: Transaction, ended: NightEnded) -> None:
        if winner := champion(ended.night):
            statistics.add(tx, winner, Totals(nights_won=1))

    async def on_table_closed(self, tx: Transaction, closed: TableClosed) -> None:
        winner, prize = closed.table.closing.winner, closed.table.closing.prize
        if winner is not None and is_person(winner) and format_of(closed.table).is_for_markers:
            statistics.add(tx, winner, Totals(games_won=1, biggest_pot=prize))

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

    async def ratings(self, guild_id: int, game: str, focus: int) -> RatingList:
        return await ratings.listing(self._database, guild_id, game, focus, self._now())

    async def history(self, guild_id: int, person: Person, page: int) -> HistoryPage:
        member = await self.member(guild_id, person)
        lines = (min(max(page, 0), HISTORY_PAGES) + 1) * HISTORY_LINES + 1
        most = lines * MOST_ENTRIES_IN_A_LINE
        entries = await ledger.history(self._database, member.account, most) if member else []
        return history_page(entries, page)

    async def off_the_board(self, member: Member, starting_balance: int) -> tuple[int, bool]:
        """The balance of a member who has no rank, and whether they may have one."""
        ((_, purse, _),) = await ledger.purses(self._database, [member.account], starting_balance)
        listed = await lists.is_listed(self._database, member.account)
        return purse.balance + purse.opening, listed

    async def set_listed(self, guild_id: int, person: Person, listed: bool) -> None:
        async def work(tx: Transaction) -> None:
            if (member := await members.find(tx, guild_id, person.user_id)) is None:
                raise Refused("unlist-unknown")
            lists.set_listed(tx, member.account, listed)
            tx.after_commit(partial(self.listing_changed.tell, guild_id))

        await self._database.transaction(guild_id, work)

    async def table_of(self, channel_id: int, deal_id: int | None = None) -> Table | None:
        """The table of one of a channel's deals, by default its latest."""
        return await tables.of_deal(self._database, channel_id, deal_id)

    async def past_deal(self, channel_id: int, deal_id: int | None) -> PastDeal | None:
        return await deals.in_channel(self._database, channel_id, deal_id)

    async def deal_anywhere(self, deal_id: int) -> PastDeal | None:
        """A deal of any channel. Show it only to those who played in it."""
        return await self.past_deal(await deals.channel_of(self._database, deal_id), deal_id)

    async def table_anywhere(self, deal_id: int) -> Table | None:
        """The table of a deal of any channel."""
        return await self.table_of(await deals.channel_of(self._database, deal_id), deal_id)

    async def deal_id(self, table_id: int, number: int) -> int | None:
        return await deals.find_id(self._database, table_id, number)

    async def members(self, guild_id: int, players: Iterable[int]) -> dict[int, Member]:
        return await members.by_account(self._database, filter(is_person, players), guild_id)
