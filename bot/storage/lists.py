"""Who may appear on a server's lists: everybody who is neither unlisted nor barred."""

import json
from collections.abc import Iterable

from bot.storage.transaction import Reader, Transaction


def on_the_lists(account_column: str) -> str:
    """The SQL condition with which every ranking and list chooses its members."""
    return (
        f"{account_column} NOT IN (SELECT account FROM unlisted)"
        f" AND {account_column} NOT IN (SELECT account FROM barred_accounts)"
    )


async def is_listed(reader: Reader, account: int) -> bool:
    return bool(await reader.rows(f"SELECT 1 WHERE {on_the_lists('?1')}", account))


def set_listed(tx: Transaction, account: int, listed: bool) -> None:
    """Unlist a member, or undo that. A bar is kept apart, and is not changed by it."""
    tx.write("DELETE FROM unlisted WHERE account = ?", account)
    if not listed:
        tx.write("INSERT INTO unlisted VALUES (?)", account)


async def names(reader: Reader, accounts: Iterable[int]) -> dict[int, str]:
    """The names of those among some accounts that are on the lists, and not erased."""
    rows = await reader.rows(
        "SELECT account, name FROM members"
        f" WHERE account IN (SELECT value FROM json_each(?)) AND {on_the_lists('account')}",
        json.dumps(list(accounts)),
    )
    return {row[0]: row[1] for row in rows}
