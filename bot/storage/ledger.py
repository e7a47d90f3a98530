"""Accounts, and the transfers between them. Triggers keep the balances in step."""

import json
import logging
from collections.abc import Iterable, Sequence

from pydantic import ConfigDict, TypeAdapter

from bot.domain.markers import Cause, Purse, Transfer
from bot.domain.reports import HistoryEntry
from bot.storage.transaction import UNREADABLE, Reader, Transaction

_COLUMNS = "at, payer, payee, amount, reason, table_id, deal_number, made_by"
_ENTRY = TypeAdapter(HistoryEntry, config=ConfigDict(allow_inf_nan=False))

log = logging.getLogger(__name__)


async def open_account(tx: Transaction, guild_id: int, kind: str) -> int:
    """Create an empty account, and return its number."""
    return await tx.insert("INSERT INTO accounts (guild_id, kind) VALUES (?, ?)", guild_id, kind)


def add(tx: Transaction, transfers: Iterable[Transfer], now: float) -> None:
    for t in transfers:
        row = now, t.payer, t.payee, t.amount, t.reason, t.table_id, t.deal_number, t.made_by
        tx.write(f"INSERT INTO ledger ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)


def note_last_entry(tx: Transaction, note: str) -> None:
    """Attach a grant's reason to the ledger entry that was just added."""
    tx.write("INSERT INTO grant_notes VALUES ((SELECT max(id) FROM ledger), ?)", note)


def sweep_if_forgotten(tx: Transaction, account: int, house: int, now: float) -> None:
    """Pass to the house whatever an account holds, if its member has been erased."""
    tx.write(
        f"INSERT INTO ledger ({_COLUMNS}) SELECT ?, id, ?, balance, ?, NULL, NULL, NULL"
        " FROM accounts WHERE id = ? AND kind = 'forgotten' AND balance > 0",
        now,
        house,
        Cause.FORGOTTEN,
        account,
    )


async def purses(
    reader: Reader, accounts: Sequence[int], starting_balance: int
) -> list[tuple[int, Purse, int | None]]:
    """Load each account's purse, with the id of the table at which it is seated, if any.

    An account is `ranked` once it has been paid this season's starting balance. Until then, its
    purse has `starting_balance` as `opening`, the amount that is still to be paid.
    """
    rows = await reader.rows(
        "SELECT id, balance, NOT ranked, topped_up_at, table_id FROM accounts"
        " LEFT JOIN seats ON account = id WHERE id IN (SELECT value FROM json_each(?))",
        json.dumps(accounts),
    )
    found = []
    for account, balance, is_new, topped_up_at, table_id in rows:
        opening = starting_balance if is_new else 0
        purse = Purse(balance=balance, opening=opening, topped_up_at=topped_up_at)
        found.append((account, purse, table_id))
    return found


async def history(reader: Reader, account: int, most: int) -> list[HistoryEntry]:
    """An account's latest entries, newest first. One query, so that the balance fits them."""
    rows = await reader.rows(
        """
        WITH recent AS (
            SELECT * FROM (SELECT * FROM ledger WHERE payer = ?1 ORDER BY id DESC LIMIT ?2)
            UNION ALL
            SELECT * FROM (SELECT * FROM ledger WHERE payee = ?1 ORDER BY id DESC LIMIT ?2)
        )
        SELECT (SELECT balance FROM accounts WHERE id = ?1), at,
            CASE payee WHEN ?1 THEN amount ELSE -amount END, reason, table_id, deal_number,
            name, note, recent.id
        FROM recent
        LEFT JOIN members ON account = made_by
        LEFT JOIN grant_notes ON entry = recent.id
        ORDER BY recent.id DESC LIMIT ?2
        """,
        account,
        most,
    )
    entries, later_changes = [], 0
    for balance, at, change, *details, entry_id in rows:
        try:
            entries.append(_ENTRY.validate_python((at, change, balance - later_changes, *details)))
        except UNREADABLE:
            log.error("Ledger entry %d is damaged; run `rams audit`", entry_id)
            break
        later_changes += change
    return entries
