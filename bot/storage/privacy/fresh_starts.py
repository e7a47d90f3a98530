"""The limits that still apply to a person after their erasure.

Without them, erasing oneself would be a way to get new markers, return to a table or a card night
after being removed from it, or play a daily twice.

They are kept under a keyed hash that is found again only by the person's id: for 24 hours, or
until the day of their last daily is over in every time zone.
"""

import hmac
import json
from contextlib import suppress
from random import SystemRandom

from pydantic import TypeAdapter

from bot.domain.markers import TOP_UP_EVERY
from bot.runtime.days import latest_day_anywhere, over_everywhere
from bot.storage import metadata
from bot.storage.transaction import UNREADABLE, Reader, Row, Transaction

_DAYS = TypeAdapter(dict[str, int])


async def note_erasure(
    tx: Transaction, guild_id: int, user_id: int, account: int, now: float, *, barred: bool
) -> None:
    """Store the limits of a member who is being erased, merged with any from before.

    `barred` says that they have been removed from a table or a night that is still open.
    """
    key = await metadata.secret(tx, metadata.ERASURE_KEY, SystemRandom())
    sql = "SELECT game, max(day) FROM dailies WHERE account = ? AND day <= ? GROUP BY game"
    days = await last_dailies(tx, guild_id, user_id, now)
    days |= {row[0]: row[1] for row in await tx.rows(sql, account, latest_day_anywhere(now))}
    fresh_until = now + TOP_UP_EVERY
    expires_at = max([fresh_until, *map(over_everywhere, days.values())])
    tx.write(
        """
        INSERT INTO erasures SELECT ?1, ?6, ?3, 0, topped_up_at, iif(?5, id, NULL), ?7
        FROM accounts WHERE id = ?4
        ON CONFLICT (digest) DO UPDATE SET
            expires_at = ?6, topped_up_at = excluded.topped_up_at, repeated = fresh_until > ?2,
            fresh_until = iif(fresh_until > ?2, fresh_until, ?3),
            barred_as = coalesce(excluded.barred_as, barred_as), last_dailies = ?7
        """,
        keyed_hash(key, guild_id, user_id),
        now,
        fresh_until,
        account,
        barred,
        expires_at,
        json.dumps(days),
    )


async def carry_over(tx: Transaction, guild_id: int, user_id: int, account: int) -> None:
    """Give a new account the time of its member's last top-up."""
    for (at,) in await _look_up(tx, "topped_up_at", guild_id, user_id):
        tx.write("UPDATE accounts SET topped_up_at = ? WHERE id = ?", at, account)


async def withheld_until(reader: Reader, guild_id: int, user_id: int) -> float:
    """The time until which a person gets no new starting balance, or 0.

    It applies to somebody who has been erased more than once in a day.
    """
    rows = await _look_up(reader, "iif(repeated, fresh_until, 0)", guild_id, user_id)
    return float(rows[0][0]) if rows else 0


async def barred_as(reader: Reader, guild_id: int, user_id: int) -> int | None:
    """The account under which a person was removed from a game, before they erased it."""
    rows = await _look_up(reader, "barred_as", guild_id, user_id)
    return rows[0][0] if rows else None


async def last_dailies(reader: Reader, guild_id: int, user_id: int, now: float) -> dict[str, int]:
    """By game, the day of the latest daily that a person began before they were erased."""
    for (stored,) in await _look_up(reader, "last_dailies", guild_id, user_id):
        with suppress(*UNREADABLE):
            days = _DAYS.validate_json(stored).items()
            return {game: day for game, day in days if day <= latest_day_anywhere(now)}
    return {}


async def next_expiry(reader: Reader) -> float | None:
    ((at,),) = await reader.rows("SELECT min(expires_at) FROM erasures")
    return None if at is None else float(at)


def expire(tx: Transaction, now: float) -> None:
    tx.write("DELETE FROM erasures WHERE expires_at <= ?", now)


async def _look_up(reader: Reader, value: str, guild_id: int, user_id: int) -> list[Row]:
    """Select the SQL expression `value` from a person's limits. Returns one row or none."""
    key = await metadata.read(reader, metadata.ERASURE_KEY)
    sql = f"SELECT {value} FROM erasures WHERE digest = ?"
    return await reader.rows(sql, keyed_hash(key, guild_id, user_id)) if key else []


def keyed_hash(key: object, *parts: object) -> str:
    """A hash that can be recognised by whoever has the key and the same parts, but not read."""
    return hmac.digest(str(key).encode(), " ".join(map(str, parts)).encode(), "sha256").hex()
