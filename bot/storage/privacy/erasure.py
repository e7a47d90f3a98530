"""Erasing a member."""

import re
from collections.abc import Set
from typing import NamedTuple

from bot.storage import ledger
from bot.storage.transaction import Reader, Transaction

Notes = dict[int, str | None]  # By ledger entry. None deletes the note.

_NOTES_IN_A_PAGE = 200
_SHORT_NAME = 3  # Up to this length a name is too often part of other words: "Bo" in "Bonus".
_LETTER = "[a-zà-öø-ɏа-яё]"  # Not `\w`: Chinese and Japanese put no space around a name.


class Traces(NamedTuple):
    """Everything that identifies a person in a server."""

    account: int | None
    user_id: int
    names: Set[str]


def forget_account(tx: Transaction, account: int, house: int, now: float) -> None:
    """Erase a member. The account stays, nameless, so that everybody else's payments add up."""
    tx.write(
        "UPDATE role_holders SET erased_at = ?"
        " WHERE (guild_id, user_id) = (SELECT guild_id, user_id FROM members WHERE account = ?)",
        now,
        account,
    )
    for sql in (
        "UPDATE seasons SET champion = NULL"
        " WHERE guild_id = (SELECT guild_id FROM accounts WHERE id = ?1) AND champion = ?1",
        "DELETE FROM season_scores WHERE account = ?",
        "DELETE FROM night_points WHERE account = ?",
        "DELETE FROM members WHERE account = ?",
        "DELETE FROM statistics WHERE account = ?",
        "DELETE FROM deal_players WHERE account = ?",
        "DELETE FROM standings WHERE id = ?",
        "DELETE FROM preferences WHERE account = ?",
        "DELETE FROM subscribers WHERE account = ?",
        "DELETE FROM dailies WHERE account = ?",
        "DELETE FROM challenge_attempts WHERE account = ?",
        "UPDATE challenges SET challenger = NULL, source = NULL WHERE challenger = ?",
        "DELETE FROM ratings WHERE account = ?",
        "DELETE FROM unlisted WHERE account = ?",
        "DELETE FROM barred_accounts WHERE account = ?",
        "UPDATE accounts SET kind = 'forgotten', ranked = 0, played = 0, topped_up_at = NULL"
        " WHERE id = ?",
    ):
        tx.write(sql, account)
    ledger.sweep_if_forgotten(tx, account, house, now)


async def notes_without(
    reader: Reader, guild_id: int, person: Traces, after: int
) -> tuple[Notes, int | None]:
    """Work out how to remove a person from one page of the notes on grants.

    A grant to, from or by the person loses its note. In the server's other notes, their id and
    names are replaced with an ellipsis. Returns the changes, and the `after` for the next page, or
    None if this was the last.
    """
    page = await reader.rows(
        # CROSS JOIN starts from the notes, which are few, and not from the server's ledger.
        "SELECT entry, note, guild_id = ?, ? IN (payer, payee, made_by) FROM grant_notes"
        " CROSS JOIN ledger ON ledger.id = entry LEFT JOIN accounts ON accounts.id = payer"
        " WHERE entry > ? ORDER BY entry LIMIT ?",
        guild_id,
        person.account,
        after,
        _NOTES_IN_A_PAGE,
    )
    longest_first = sorted(filter(None, map(str.strip, person.names)), key=len, reverse=True)
    traces = [f"<@!?{person.user_id}>", str(person.user_id), *map(_pattern, longest_first)]
    mention = re.compile("|".join(traces), re.IGNORECASE)
    changes = {
        entry: None if own else mention.sub("…", note)
        for entry, note, here, own in page
        if own or (here and mention.search(note))
    }
    next_after = page[-1][0] if len(page) == _NOTES_IN_A_PAGE else None
    return changes, next_after


def replace_notes(tx: Transaction, notes: Notes) -> None:
    for entry, note in notes.items():
        if note is None:
            tx.write("DELETE FROM grant_notes WHERE entry = ?", entry)
        else:
            tx.write("UPDATE grant_notes SET note = ? WHERE entry = ?", note, entry)


def _pattern(name: str) -> str:
    """A regular expression for a name. A short one must be a whole word, or end in an "s"."""
    escaped = re.escape(name)
    return escaped if len(name) > _SHORT_NAME else f"(?<!{_LETTER}){escaped}(?=s?(?!{_LETTER}))"
