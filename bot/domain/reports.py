"""What members can look up: leaderboards, payments, statistics and past deals."""

from itertools import groupby
from typing import NamedTuple

from engine.core.cards import HAND_SIZE
from engine.core.deal import AnyDeal, Stance
from engine.core.events import Paid

PAGE_SIZE = 10


class Standing(NamedTuple):
    """A member's line in a ranking. The amount is markers or points."""

    account: int
    rank: int
    name: str
    amount: int


class LeaderboardPage(NamedTuple):
    number: int  # From 0.
    pages: int
    standings: list[Standing]
    focus: Standing | None


def nearest_page(number: int, lines: int) -> tuple[int, int]:
    """The nearest page that a ranking of so many lines has, and how many pages it has."""
    pages = max(1, (lines + PAGE_SIZE - 1) // PAGE_SIZE)
    return min(max(number, 0), pages - 1), pages


def page_of(standings: list[Standing], number: int, focus: int) -> LeaderboardPage:
    """One page of a whole ranking, with the line of the account in focus."""
    number, pages = nearest_page(number, len(standings))
    own = next((each for each in standings if each.account == focus), None)
    return LeaderboardPage(number, pages, standings[number * PAGE_SIZE :][:PAGE_SIZE], own)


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
    dailies: int = 0  # Finished ones.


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
