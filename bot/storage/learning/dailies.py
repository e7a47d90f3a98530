"""Members' attempts at the daily, their finished deals, and the day's ranking."""

import hmac
import logging
from math import inf
from random import Random

from pydantic import TypeAdapter

from bot.domain.learning.dailies import Attempt
from bot.domain.learning.daily_scores import DayOrder, Finisher, Mark, score_of
from bot.domain.members import Owner
from bot.errors import Refused
from bot.storage import metadata
from bot.storage.lists import on_the_lists
from bot.storage.transaction import UNREADABLE, Reader, Transaction
from engine.core.deal import AnyDeal
from engine.record import from_json, to_json

_ATTEMPTS = "SELECT id, account, game, day, seed, streak, result, streak_until FROM dailies"
_ATTEMPT = TypeAdapter(Attempt)
_MARKS = TypeAdapter(list[Mark])
_IN_A_PIECE = 50

log = logging.getLogger(__name__)


async def seed_for(tx: Transaction, guild_id: int, game: str, day: int, random: Random) -> str:
    """Derive the seed of a server's daily from a secret key, so that nobody can predict it."""
    key = await metadata.secret(tx, metadata.DAILY_KEY, random)
    return hmac.digest(key.encode(), f"{guild_id} {game} {day}".encode(), "sha256").hex()


async def latest(reader: Reader, account: int, game: str, last_day: int) -> Attempt | None:
    """A member's latest attempt up to `last_day`. Any later one was dated by a wrong clock."""
    sql = f"{_ATTEMPTS} WHERE account = ? AND game = ? AND day <= ? ORDER BY day DESC LIMIT 1"
    rows = await reader.rows(sql, account, game, last_day)
    return next(map(_ATTEMPT.validate_python, rows), None)


async def find(reader: Reader, daily_id: int) -> Attempt | None:
    rows = await reader.rows(f"{_ATTEMPTS} WHERE id = ?", daily_id)
    return next(map(_ATTEMPT.validate_python, rows), None)


async def any_unfinished(reader: Reader, guild_id: int, like: Attempt) -> bool:
    """Whether somebody in a server has begun the same daily as this one, and not finished it."""
    sql = "SELECT 1 FROM dailies WHERE guild_id = ? AND game = ? AND day = ? AND result IS NULL"
    return bool(await reader.rows(f"{sql} LIMIT 1", guild_id, like.game, like.day))


def add(tx: Transaction, guild_id: int, attempt: Attempt) -> None:
    columns = "guild_id, id, account, game, day, seed, streak, result, streak_until"
    sql = f"INSERT INTO dailies ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    tx.write(sql, guild_id, *attempt)


def keep_deal(tx: Transaction, daily_id: int, number: int, deal: AnyDeal) -> None:
    """Store a finished deal, unless its daily has been erased."""
    sql = "REPLACE INTO daily_deals SELECT id, ?, ? FROM dailies WHERE id = ?"
    tx.write(sql, number, to_json(deal), daily_id)


async def kept_deal(reader: Reader, owner: Owner, daily_id: int, number: int) -> AnyDeal | None:
    """Load one deal of `owner`'s daily, if that is finished. Raises `Refused` if it is damaged."""
    rows = await reader.rows(
        "SELECT record FROM daily_deals JOIN dailies ON id = daily JOIN members USING (account)"
        " WHERE members.guild_id = ? AND user_id = ? AND daily = ? AND number = ?"
        " AND result NOT NULL",
        *owner,
        daily_id,
        number,
    )
    try:
        return from_json(rows[0][0]) if rows else None
    except UNREADABLE:
        log.error("Deal %d of daily %d is damaged; run `rams audit`", number, daily_id)
        raise Refused("replay-damaged") from None


def finish(tx: Transaction, daily_id: int, result: int, now: float) -> None:
    tx.write("UPDATE dailies SET result = ?, finished_at = ? WHERE id = ?", result, now, daily_id)


async def records(reader: Reader, daily_id: int) -> list[str]:
    """The records of a daily's finished deals, in order."""
    sql = "SELECT record FROM daily_deals WHERE daily = ? ORDER BY number"
    return [record for (record,) in await reader.rows(sql, daily_id)]


def set_marks(tx: Transaction, daily_id: int, marks: list[Mark]) -> None:
    sql = "UPDATE dailies SET marks = ?, score = ? WHERE id = ?"
    tx.write(sql, _MARKS.dump_json(marks).decode(), score_of(marks), daily_id)


async def marks(reader: Reader, daily_id: int) -> list[Mark] | None:
    rows = await reader.rows("SELECT marks FROM dailies WHERE id = ?", daily_id)
    return load_marks(rows[0][0]) if rows else None


def load_marks(stored: str | None) -> list[Mark] | None:
    """Parse a daily's marks. None if it has none, or they are damaged."""
    try:
        return _MARKS.validate_json(stored or "")
    except UNREADABLE:
        return None


async def latest_unscored(reader: Reader, first_day: int = 0) -> tuple[int, int] | None:
    """The server and the id of the latest daily from a day on that is finished but has no score."""
    rows = await reader.rows(
        "SELECT guild_id, id FROM dailies INDEXED BY dailies_to_score"
        " WHERE result NOT NULL AND score IS NULL AND day >= ? ORDER BY day DESC LIMIT 1",
        first_day,
    )
    return next(((guild_id, daily_id) for guild_id, daily_id in rows), None)


async def is_shared(reader: Reader, daily_id: int) -> bool:
    return bool(await reader.rows("SELECT 1 FROM dailies WHERE id = ? AND shared", daily_id))


def note_shared(tx: Transaction, daily_id: int) -> None:
    tx.write("UPDATE dailies SET shared = 1 WHERE id = ?", daily_id)


async def day_order(
    reader: Reader, guild_id: int, game: str, day: int, finished_before: float = inf
) -> DayOrder:
    """Rank a day's finishers. Every rank, count and point that a daily gives comes from here."""
    rows = await reader.rows(
        "SELECT account, name, score, result, finished_at"
        " FROM dailies CROSS JOIN members USING (account)"
        " WHERE dailies.guild_id = ? AND game = ? AND day = ? AND score NOT NULL"
        f" AND finished_at < ? AND {on_the_lists('account')}",
        guild_id,
        game,
        day,
        finished_before,
    )
    return DayOrder.of(game, day, (Finisher(*row) for row in rows))


async def days_played(
    reader: Reader, guild_id: int, first_day: int, last_day: int
) -> list[tuple[int, str]]:
    """The days and games in a range of days whose daily somebody has finished."""
    rows = await reader.rows(
        "SELECT DISTINCT day, game FROM dailies"
        " WHERE guild_id = ? AND day BETWEEN ? AND ? AND result NOT NULL",
        guild_id,
        first_day,
        last_day,
    )
    return [(day, game) for day, game in rows]


async def prune(tx: Transaction, before_day: int) -> bool:
    """Delete some old attempts. Returns whether there were any."""
    old = await tx.rows("SELECT id FROM dailies WHERE day < ? LIMIT ?", before_day, _IN_A_PIECE)
    for (daily_id,) in old:
        tx.write("DELETE FROM dailies WHERE id = ?", daily_id)
    return bool(old)
