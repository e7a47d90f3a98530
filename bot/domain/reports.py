"""What members can look up: leaderboards, payments, statistics and past deals."""

from itertools import groupby
from typing import NamedTuple

from engine.core.cards import HAND_SIZE
from engine.core.deal import AnyDeal, Stance
from engine.core.events import Paid


class LeaderboardLine(NamedTuple):
    account: int
    rank: int
    name: str
    balance: int


class LeaderboardPage(NamedTuple):
    number: int  # From 0.
    pages: int
    standings: list[LeaderboardLine]
    focus: LeaderboardLine | None


class HistoryEntry(NamedTuple):
    at: float
    change: int
    balance_after: int
    reason: str
    table_id: int | None
    deal_number: int | None
    made_by: str | None
    note: str | None


class HistoryPage(NamedTuple):
    """Each line is one payment, or all of a deal's, newest first."""

    number: int  # From 0.
    lines: list[list[HistoryEntry]]
    has_older: bool


HISTORY_LINES = 10
HISTORY_PAGES = 50
MOST_ENTRIES_IN_A_LINE = 7  # An ante, and a rams against five.


def history_page(entries: list[HistoryEntry], number: int) -> HistoryPage:
    def line_of(entry: HistoryEntry) -> object:
        return (entry.table_id, entry.deal_number or entry.at) if entry.table_id else object()

    lines = [list(line) for _, line in groupby(entries, line_of)]
    last = min(max(len(lines) - 1, 0) // HISTORY_LINES, HISTORY_PAGES - 1)
    number = min(max(number, 0), last)
    return HistoryPage(number, lines[number * HISTORY_LINES :][:HISTORY_LINES], number < last)


class DealListing(NamedTuple):
    """All of a stored deal but its cards, with the ids of its neighbours in the channel."""

    id: int
    number: int
    lineup: tuple[int, ...]
    finished_at: float
    earlier: int | None
    later: int | None


PastDeal = tuple[DealListing, AnyDeal]


class Totals(NamedTuple):
    """A member's statistics, or what one deal adds to them."""

    deals: int = 0
    folds: int = 0
    tricks: int = 0
    rams_bid: int = 0
    rams_made: int = 0
    games_won: int = 0
    biggest_pot: int = 0
    nights_won: int = 0


def totals_of(deal: AnyDeal, seat: int) -> Totals:
    payments = (event for event in deal.events if isinstance(event, Paid))
    return Totals(
        deals=1,
        folds=deal.stances[seat] is Stance.OUT,
        tricks=deal.tricks[seat],
        rams_bid=deal.bidder == seat,
        rams_made=deal.bidder == seat and deal.tricks[seat] == HAND_SIZE,
        biggest_pot=sum(p.amount for p in payments if p.payer is None and p.payee == seat),
    )
