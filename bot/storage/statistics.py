"""Each member's running totals, which outlive the deals."""

from bot.domain.reports import Totals
from bot.storage.transaction import Reader, Transaction


def add(tx: Transaction, account: int, totals: Totals) -> None:
    """Add to a member's totals. Nothing is stored for a member who has been erased."""
    tx.write(
        """
        INSERT INTO statistics SELECT account, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10
        FROM members WHERE account = ?1
        ON CONFLICT (account) DO UPDATE SET
            deals = deals + ?2, folds = folds + ?3, tricks = tricks + ?4, rams_bid = rams_bid + ?5,
            rams_made = rams_made + ?6, games_won = games_won + ?7,
            biggest_pot = max(biggest_pot, ?8), nights_won = nights_won + ?9,
            dailies = dailies + ?10
        """,
        account,
        *totals,
    )


async def totals(reader: Reader, account: int) -> tuple[Totals, int]:
    """A member's totals, and their net markers at tables."""
    ((winnings, *row),) = await reader.rows(
        "SELECT winnings, deals, folds, tricks, rams_bid, rams_made, games_won, biggest_pot,"
        " nights_won, dailies FROM accounts LEFT JOIN statistics ON account = id WHERE id = ?",
        account,
    )
    return Totals(*(value or 0 for value in row)), winnings
