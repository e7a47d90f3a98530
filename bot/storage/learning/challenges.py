"""Challenges, and members' attempts at them."""

import logging

from pydantic import TypeAdapter

from bot.domain.learning.challenges import MOST_LISTED, Board, Challenge, Result
from bot.domain.learning.own_deals import OwnDeal
from bot.storage.lists import on_the_lists
from bot.storage.transaction import UNREADABLE, Reader, Row, Transaction
from engine.core.deal import AnyDeal
from engine.record import from_json, to_json

COLUMNS = "id, guild_id, channel_id, language, game, posted_at, is_closed"
_CHALLENGE = TypeAdapter(Challenge)

log = logging.getLogger(__name__)


def load(row: Row) -> Challenge:
    """Build a challenge from a row of `COLUMNS`. Raises one of `UNREADABLE` if it is damaged."""
    return _CHALLENGE.validate_python(row)


async def add(
    tx: Transaction, new: Challenge, challenger: int, own: OwnDeal, to_play: AnyDeal
) -> Challenge:
    """Store a challenge that is to be played from `to_play`, and return it with its id."""
    challenge_id = await tx.insert(
        "INSERT INTO challenges (guild_id, channel_id, language, game, posted_at, is_closed,"
        " challenger, source, deal_number, seat, record) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *new[1:],
        challenger,
        own.source,
        own.number,
        own.seat,
        to_json(to_play),
    )
    return new._replace(id=challenge_id)


async def find(reader: Reader, challenge_id: int) -> Challenge | None:
    """Load a challenge, or return None if it is missing or damaged."""
    for row in await reader.rows(f"SELECT {COLUMNS} FROM challenges WHERE id = ?", challenge_id):
        try:
            return load(row)
        except UNREADABLE:
            log.error("Challenge %d is damaged, and is left until its deadline", challenge_id)
    return None


async def is_sent(reader: Reader, challenger: int, own: OwnDeal) -> bool:
    """Whether a member has made a challenge of a deal, which is still kept."""
    sql = "SELECT 1 FROM challenges WHERE challenger = ? AND source = ? AND deal_number = ?"
    return bool(await reader.rows(sql, challenger, own.source, own.number))


async def posted_between(
    reader: Reader, guild_id: int, first: float, last: float
) -> list[tuple[float, int | None]]:
    """The time and the challenger of each of a server's challenges in a period, oldest first."""
    rows = await reader.rows(
        "SELECT posted_at, challenger FROM challenges"
        " WHERE guild_id = ? AND posted_at BETWEEN ? AND ? ORDER BY posted_at",
        guild_id,
        first,
        last,
    )
    return [(posted_at, challenger) for posted_at, challenger in rows]


async def deal_of(reader: Reader, challenge_id: int) -> tuple[AnyDeal, int]:
    """A challenge's deal before its first move, and the seat from which it is played."""
    sql = "SELECT record, seat FROM challenges WHERE id = ?"
    ((record, seat),) = await reader.rows(sql, challenge_id)
    return from_json(record), seat


async def servers(reader: Reader) -> set[int]:
    """The servers that have a challenge."""
    return {guild for (guild,) in await reader.rows("SELECT DISTINCT guild_id FROM challenges")}


async def checksums_shown(reader: Reader, guild_id: int) -> dict[int, int | None]:
    """For each of a server's challenges, the checksum of the board that its message shows."""
    rows = await reader.rows("SELECT id, shown FROM challenges WHERE guild_id = ?", guild_id)
    return {row[0]: row[1] for row in rows}


def note_shown(tx: Transaction, board: Board) -> None:
    tx.write("UPDATE challenges SET shown = ? WHERE id = ?", board.checksum, board.challenge.id)


async def board(reader: Reader, challenge_id: int) -> Board | None:
    if (challenge := await find(reader, challenge_id)) is None:
        return None
    challengers = await reader.rows(
        "SELECT name FROM challenges CROSS JOIN members ON account = challenger"
        f" WHERE id = ? AND {on_the_lists('account')}",
        challenge_id,
    )
    best = await reader.rows(
        "SELECT name, result, count(*) OVER () FROM challenge_attempts"
        " CROSS JOIN members USING (account)"
        f" WHERE challenge = ? AND typeof(result) = 'integer' AND {on_the_lists('account')}"
        " ORDER BY result DESC, account LIMIT ?",
        challenge_id,
        MOST_LISTED,
    )
    return Board(
        challenge,
        challenger=challengers[0][0] if challengers else None,
        best=[Result(name, amount) for name, amount, _ in best],
        finishers=best[0][2] if best else 0,
    )


async def result_to_beat(reader: Reader, game_id: int) -> Result | None:
    """The challenger's result in the challenge that a private game attempts, if it is listed."""
    rows = await reader.rows(
        "SELECT name, posted.result FROM challenge_attempts AS own"
        " CROSS JOIN challenges ON id = own.challenge"
        " CROSS JOIN challenge_attempts AS posted"
        " ON posted.challenge = id AND posted.account = challenger"
        " CROSS JOIN members ON members.account = challenger"
        " WHERE own.game_id = ? AND typeof(posted.result) = 'integer'"
        f" AND {on_the_lists('challenger')}",
        game_id,
    )
    return Result(*rows[0]) if rows else None


async def close(tx: Transaction, challenge_id: int) -> bool:
    """Close a challenge, and return whether there was one."""
    tx.write("UPDATE challenges SET is_closed = 1 WHERE id = ?", challenge_id)
    return bool(await tx.rows("SELECT 1 FROM challenges WHERE id = ?", challenge_id))


def delete(tx: Transaction, challenge_id: int) -> None:
    tx.write("DELETE FROM challenges WHERE id = ?", challenge_id)


async def attempts_by(reader: Reader, challenge_id: int, account: int) -> list[int | None]:
    """The private game of a member's attempt, if they have one. The challenger's has no game."""
    sql = "SELECT game_id FROM challenge_attempts WHERE challenge = ? AND account = ?"
    return [game_id for (game_id,) in await reader.rows(sql, challenge_id, account)]


def add_attempt(
    tx: Transaction, challenge_id: int, account: int, game_id: int | None, result: int | None
) -> None:
    sql = "INSERT INTO challenge_attempts VALUES (?, ?, ?, ?)"
    tx.write(sql, challenge_id, account, game_id, result)


def finish_attempt(tx: Transaction, game_id: int, result: int) -> None:
    """Record the result of a private game, unless its challenge has closed."""
    tx.write(
        "UPDATE challenge_attempts SET result = ? WHERE game_id = ?"
        " AND NOT (SELECT is_closed FROM challenges WHERE id = challenge)",
        result,
        game_id,
    )
