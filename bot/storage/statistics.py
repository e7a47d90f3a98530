"""Each member's running totals, read from the events of finished deals."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass

from bot.storage.database import Database, Statement
from bot.tables.draft import FinishedDeal
from bot.tables.table import Table, is_person
from engine.core.cards import HAND_SIZE
from engine.core.deal import AnyDeal, Stance
from engine.core.events import Paid


@dataclass(frozen=True, slots=True)
class Totals:
    deals: int = 0
    folds: int = 0
    tricks: int = 0
    rams_bid: int = 0
    rams_made: int = 0
    games_won: int = 0
    biggest_pot: int = 0


def add_results(table: Table, finished: Sequence[FinishedDeal]) -> Statement:
    results = () if table.options.practice else _results(table, finished)
    return (
        """
        INSERT INTO statistics VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
        ON CONFLICT (account) DO UPDATE SET
            deals = deals + ?2, folds = folds + ?3, tricks = tricks + ?4, rams_bid = rams_bid + ?5,
            rams_made = rams_made + ?6, games_won = games_won + ?7,
            biggest_pot = max(biggest_pot, ?8)
        """,
        [(player, *astuple(totals)) for player, totals in results if is_person(player)],
    )


async def totals(database: Database, account: int) -> tuple[Totals, int]:
    """A member's totals, and their net markers at tables."""
    ((winnings, *row),) = await database.rows(
        "SELECT winnings, deals, folds, tricks, rams_bid, rams_made, games_won, biggest_pot"
        " FROM accounts LEFT JOIN statistics ON account = id WHERE id = ?",
        account,
    )
    return Totals(*(value or 0 for value in row)), winnings


def _results(table: Table, finished: Sequence[FinishedDeal]) -> Iterator[tuple[int, Totals]]:
    for each in finished:
        for seat, player in enumerate(each.lineup):
            yield player, _result(each.deal, seat)
    if finished and table.winner is not None:
        prize = dict(table.payouts).get(table.winner, 0)
        yield table.winner, Totals(games_won=1, biggest_pot=prize)


def _result(deal: AnyDeal, seat: int) -> Totals:
    payments = (event for event in deal.events if isinstance(event, Paid))
    return Totals(
        deals=1,
        folds=deal.stances[seat] is Stance.OUT,
        tricks=deal.tricks[seat],
        rams_bid=deal.bidder == seat,
        rams_made=deal.bidder == seat and deal.tricks[seat] == HAND_SIZE,
        biggest_pot=sum(p.amount for p in payments if p.payer is None and p.payee == seat),
    )
