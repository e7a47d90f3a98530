"""Writing transfers, and reading a member's own. Triggers keep the balances in step."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.markers import Cause, Transfer
from bot.storage.database import Database, Statement, once

_COLUMNS = "at, payer, payee, amount, reason, table_id, deal_number, made_by"


@dataclass(frozen=True, slots=True)
class Holding:
    balance: int = 0
    ranked: bool = False
    topped_up_at: float | None = None
    seated_at: int | None = None  # A Swedish table played for markers.


@dataclass(frozen=True, slots=True)
class Entry:
    at: float
    change: int
    balance_after: int
    reason: str
    deal_number: int | None
    made_by: str | None
    note: str | None


def record(transfers: Sequence[Transfer], now: float) -> Statement:
    return f"INSERT INTO ledger ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [
        (now, t.payer, t.payee, t.amount, t.reason, t.table_id, t.deal_number, t.made_by)
        for t in transfers
    ]


def note_on_last_entry(note: str) -> Statement:
    return once("INSERT INTO grant_notes VALUES ((SELECT max(id) FROM ledger), ?)", note)


def sweep_forgotten(accounts: Iterable[int], house: int, now: float) -> Statement:
    """Pass to the house whatever those of the accounts that were forgotten hold."""
    return (
        f"INSERT INTO ledger ({_COLUMNS}) SELECT ?, id, ?, balance, ?, NULL, NULL, NULL"
        " FROM accounts WHERE id = ? AND kind = 'forgotten' AND balance > 0",
        [(now, house, Cause.FORGOTTEN, account) for account in accounts],
    )


async def holdings(database: Database, accounts: Sequence[int]) -> dict[int, Holding]:
    """An account that is yet to be committed holds nothing."""
    rows = await database.rows(
        "SELECT id, balance, ranked, topped_up_at, table_id FROM accounts"
        " LEFT JOIN seats ON account = id WHERE id IN (SELECT value FROM json_each(?))",
        json.dumps(accounts),
    )
    return dict.fromkeys(accounts, Holding()) | {row[0]: Holding(*row[1:]) for row in rows}


async def history(database: Database, account: int, most: int) -> list[Entry]:
    """Newest first. One query, so that the balance and the entries are of the same moment."""
    rows = await database.rows(
        """
        WITH recent AS (
            SELECT * FROM (SELECT * FROM ledger WHERE payer = ?1 ORDER BY id DESC LIMIT ?2)
            UNION ALL
            SELECT * FROM (SELECT * FROM ledger WHERE payee = ?1 ORDER BY id DESC LIMIT ?2)
        )
        SELECT (SELECT balance FROM accounts WHERE id = ?1), at,
            CASE payee WHEN ?1 THEN amount ELSE -amount END, reason, deal_number, name, note
        FROM recent
        LEFT JOIN members ON account = made_by
        LEFT JOIN grant_notes ON entry = recent.id
        ORDER BY recent.id DESC LIMIT ?2
        """,
        account,
        most,
    )
    entries, later_changes = [], 0
    for balance, at, change, *details in rows:
        entries.append(Entry(at, change, balance - later_changes, *details))
        later_changes += change
    return entries
