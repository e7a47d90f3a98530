"""Members and their preferences. Only here is an account linked to a Discord id and a name."""

import json
from collections.abc import Iterable
from typing import Literal

from bot.domain.members import Member, Person, Preferences
from bot.storage import ledger
from bot.storage.privacy import fresh_starts
from bot.storage.transaction import Reader, Transaction


async def find(
    reader: Reader, guild_id: int, number: int, by: Literal["user_id", "account"] = "user_id"
) -> Member | None:
    """Find a server's member by Discord id, or with `by`, by account number."""
    sql = f"SELECT account, user_id, name FROM members WHERE guild_id = ? AND {by} = ?"
    rows = await reader.rows(sql, guild_id, number)
    return Member(*rows[0]) if rows else None


async def by_account(reader: Reader, accounts: Iterable[int], guild_id: int) -> dict[int, Member]:
    rows = await reader.rows(
        "SELECT account, user_id, name FROM members"
        " WHERE account IN (SELECT value FROM json_each(?)) AND +guild_id = ?",
        json.dumps(list(accounts)),
        guild_id,
    )
    return {row[0]: Member(*row) for row in rows}


async def enrol(tx: Transaction, guild_id: int, person: Person) -> Member:
    """Find or create a person's membership, and bring its name up to date."""
    known = await find(tx, guild_id, person.user_id)
    account = known.account if known else await ledger.open_account(tx, guild_id, "member")
    member = Member(account, *person)
    if known is None:
        tx.write("INSERT INTO members VALUES (?, ?, ?, ?)", account, guild_id, *person)
        await fresh_starts.carry_over(tx, guild_id, person.user_id, account)
    elif known != member:
        rename(tx, member)
    return member


def rename(tx: Transaction, member: Member) -> None:
    tx.write("UPDATE members SET name = ? WHERE account = ?", member.name, member.account)


async def all_preferences(reader: Reader) -> dict[tuple[int, int], Preferences]:
    """Load every member's preferences, keyed by server id and Discord id."""
    sql = "SELECT guild_id, user_id, cards_in_words IS 1, ping_at_once IS 1 FROM preferences"
    rows = await reader.rows(f"{sql} JOIN members USING (account)")
    return {(guild, user): Preferences(*map(bool, chosen)) for guild, user, *chosen in rows}


def save_preferences(tx: Transaction, account: int, chosen: Preferences) -> None:
    tx.write("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", account, *chosen)
