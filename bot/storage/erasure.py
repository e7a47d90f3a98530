"""Erasing a member, or a whole server."""

import re
from collections.abc import Iterable

from bot.storage import ledger
from bot.storage.transaction import Reader, Transaction

_PERSONAL_TABLES = ("members", "grant_notes")
_SHORT_NAME = 3  # Up to this length a name is too often part of other words: "Bo" in "Bonus".
_LETTER = "[a-zà-öø-ɏа-яё]"  # Not `\w`: Chinese and Japanese put no space around a name.


def forget_account(tx: Transaction, account: int, house: int, now: float) -> None:
    """Erase a member. The account stays, nameless, so that everybody else's payments add up."""
    for sql in (
        "DELETE FROM grant_notes"
        " WHERE (SELECT ? IN (payer, payee, made_by) FROM ledger WHERE id = entry)",
        "DELETE FROM members WHERE account = ?",
        "DELETE FROM statistics WHERE account = ?",
        "DELETE FROM standings WHERE id = ?",
        "UPDATE accounts SET kind = 'forgotten', ranked = 0, topped_up_at = NULL WHERE id = ?",
    ):
        tx.write(sql, account)
    ledger.sweep_if_forgotten(tx, account, house, now)


async def notes_without(
    reader: Reader, guild_id: int, user_id: int, names: Iterable[str]
) -> dict[int, str]:
    """The reasons for grants that name a person, by ledger entry, with the person cut out."""
    notes = await reader.rows(
        # CROSS JOIN starts from the notes, which are few, and not from the server's ledger.
        "SELECT entry, note FROM grant_notes CROSS JOIN ledger ON ledger.id = entry"
        " CROSS JOIN accounts ON accounts.id = payer WHERE guild_id = ?",
        guild_id,
    )
    longest_first = sorted(filter(None, map(str.strip, names)), key=len, reverse=True)
    traces = [f"<@!?{user_id}>", str(user_id), *map(_pattern, longest_first)]
    mention = re.compile("|".join(traces), re.IGNORECASE)
    return {entry: mention.sub("…", note) for entry, note in notes if mention.search(note)}


def replace_notes(tx: Transaction, notes: dict[int, str]) -> None:
    for entry, note in notes.items():
        tx.write("UPDATE grant_notes SET note = ? WHERE entry = ?", note, entry)


def purge_guild(tx: Transaction, guild_id: int) -> None:
    """Erase a server. Everything else hangs on its accounts, and goes with them."""
    accounts = "SELECT id FROM accounts WHERE guild_id = ?"
    tx.write(f"DELETE FROM ledger WHERE payer IN ({accounts})", guild_id)
    tx.write("DELETE FROM accounts WHERE guild_id = ?", guild_id)
    tx.write("DELETE FROM servers WHERE guild_id = ?", guild_id)


async def wipe_free_space(tx: Transaction) -> None:
    """Leave no copy of an erased row in the file's pages.

    `secure_delete` wipes a deleted row, but not the copies that it left in pages' free space
    when it was moved earlier. Dropping a table wipes whole pages, so the tables are made anew.
    """
    for table in _PERSONAL_TABLES:
        sql = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL ORDER BY rowid"
        definitions = await tx.rows(sql, table)
        tx.write(f"CREATE TABLE kept AS SELECT * FROM {table}")
        tx.write(f"DROP TABLE {table}")
        for (definition,) in definitions:
            tx.write(definition)
        tx.write(f"INSERT INTO {table} SELECT * FROM kept")
        tx.write("DROP TABLE kept")


def _pattern(name: str) -> str:
    escaped = re.escape(name)
    return escaped if len(name) > _SHORT_NAME else f"(?<!{_LETTER}){escaped}(?=s?(?!{_LETTER}))"
