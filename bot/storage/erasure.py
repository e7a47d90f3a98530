"""Erasing a member, or a whole server."""

import re
from collections.abc import Iterable

from bot.storage import ledger
from bot.storage.database import Database, Statement, once

_PERSONAL_TABLES = ("members", "grant_notes")
_SHORT_NAME = 3  # Up to this length a name is too often part of other words: "Bo" in "Bonus".
_LETTER = "[a-zà-öø-ɏа-яё]"  # Not `\w`: Chinese and Japanese put no space around a name.


def forget_account(account: int, house: int, now: float) -> list[Statement]:
    """The account stays, nameless, so that everybody else's payments still add up."""
    return [
        once(
            "DELETE FROM grant_notes"
            " WHERE (SELECT ? IN (payer, payee, made_by) FROM ledger WHERE id = entry)",
            account,
        ),
        once("DELETE FROM members WHERE account = ?", account),
        once("DELETE FROM statistics WHERE account = ?", account),
        once("DELETE FROM standings WHERE id = ?", account),
        once(
            "UPDATE accounts SET kind = 'forgotten', ranked = 0, topped_up_at = NULL WHERE id = ?",
            account,
        ),
        ledger.sweep_forgotten([account], house, now),
    ]


async def strike_from_notes(
    database: Database, guild_id: int, user_id: int, names: Iterable[str]
) -> list[Statement]:
    """Cut a person out of the reasons for a server's grants. The rest of each reason stays."""
    notes = await database.rows(
        # CROSS JOIN starts from the notes, which are few, and not from the server's ledger.
        "SELECT entry, note FROM grant_notes CROSS JOIN ledger ON ledger.id = entry"
        " CROSS JOIN accounts ON accounts.id = payer WHERE guild_id = ?",
        guild_id,
    )
    longest_first = sorted(filter(None, map(str.strip, names)), key=len, reverse=True)
    traces = [f"<@!?{user_id}>", str(user_id), *map(_pattern, longest_first)]
    mention = re.compile("|".join(traces), re.IGNORECASE)
    return [
        once("UPDATE grant_notes SET note = ? WHERE entry = ?", mention.sub("…", note), entry)
        for entry, note in notes
        if mention.search(note)
    ]


def purge_server(guild_id: int) -> list[Statement]:
    """Everything else hangs on the accounts, and goes with them."""
    accounts = "SELECT id FROM accounts WHERE guild_id = ?"
    return [
        once(f"DELETE FROM ledger WHERE payer IN ({accounts})", guild_id),
        once("DELETE FROM accounts WHERE guild_id = ?", guild_id),
        once("DELETE FROM servers WHERE guild_id = ?", guild_id),
    ]


async def commit(database: Database, erasing: list[Statement]) -> None:
    """Commit an erasure, and leave no copy in the files. Call it from within `exclusively`.

    `secure_delete` wipes a deleted row, but not the copies that it left in pages' free space
    when it was moved earlier. Dropping a table wipes whole pages, so the tables are made anew.
    """
    statements = list(erasing)
    for table in _PERSONAL_TABLES:
        sql = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL ORDER BY rowid"
        statements += [
            once(f"CREATE TABLE kept AS SELECT * FROM {table}"),
            once(f"DROP TABLE {table}"),
            *(once(definition) for (definition,) in await database.rows(sql, table)),
            once(f"INSERT INTO {table} SELECT * FROM kept"),
            once("DROP TABLE kept"),
        ]
    await database.commit(statements)
    await database.flush_log()


def _pattern(name: str) -> str:
    escaped = re.escape(name)
    return escaped if len(name) > _SHORT_NAME else f"(?<!{_LETTER}){escaped}(?=s?(?!{_LETTER}))"
