"""The one place where an account number meets a Discord id and a name."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.storage.accounts import NewAccounts
from bot.storage.database import Database, Statement, once


class Person(NamedTuple):
    """Somebody on Discord, who may have no account yet."""

    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Member:
    account: int
    user_id: int
    name: str


async def find(database: Database, guild_id: int, user_id: int) -> Member | None:
    sql = "SELECT account, user_id, name FROM members WHERE guild_id = ? AND user_id = ?"
    rows = await database.rows(sql, guild_id, user_id)
    return Member(*rows[0]) if rows else None


async def holder(database: Database, guild_id: int, account: int) -> Member | None:
    """For an account number that came from outside, and so may be another server's."""
    sql = "SELECT account, user_id, name FROM members WHERE account = ? AND guild_id = ?"
    rows = await database.rows(sql, account, guild_id)
    return Member(*rows[0]) if rows else None


async def by_account(database: Database, accounts: Iterable[int]) -> dict[int, Member]:
    rows = await database.rows(
        "SELECT account, user_id, name FROM members"
        " WHERE account IN (SELECT value FROM json_each(?))",
        json.dumps(list(accounts)),
    )
    return {row[0]: Member(*row) for row in rows}


async def enrol(database: Database, new: NewAccounts, guild_id: int, person: Person) -> Member:
    """The person's membership under their present name, made if they have none."""
    known = await find(database, guild_id, person.user_id)
    member = Member(known.account if known else await new.open(guild_id, "member"), *person)
    if known is None:
        sql = "INSERT INTO members VALUES (?, ?, ?, ?)"
        new.statements.append(once(sql, member.account, guild_id, *person))
    elif known != member:
        new.statements.append(rename(member))
    return member


def rename(member: Member) -> Statement:
    return once("UPDATE members SET name = ? WHERE account = ?", member.name, member.account)
