"""Who has chosen **Notify me**, and which lobbies have called them."""

import logging

from pydantic import TypeAdapter

from bot.domain.club.calls import Call, Subscriber
from bot.storage.transaction import Reader, Transaction

_SUBSCRIBER = TypeAdapter(Subscriber)

log = logging.getLogger(__name__)


async def all_subscribers(reader: Reader) -> dict[int, dict[int, Subscriber]]:
    """The subscribers who can be mentioned, by server and account."""
    by_server: dict[int, dict[int, Subscriber]] = {}
    for guild_id, *row in await reader.rows(
        "SELECT guild_id, account, user_id, called_at, called_to, unanswered"
        " FROM subscribers JOIN members USING (account) WHERE user_id > 0"
    ):
        try:
            subscriber = _SUBSCRIBER.validate_python(row)
        except ValueError:
            log.error("A subscriber is damaged, and is left out; run `rams audit`")
        else:
            by_server.setdefault(guild_id, {})[subscriber.account] = subscriber
    return by_server


def save_subscriber(tx: Transaction, subscriber: Subscriber) -> None:
    account, _, *state = subscriber
    tx.write("REPLACE INTO subscribers VALUES (?, ?, ?, ?)", account, *state)


def forgive(tx: Transaction, account: int) -> None:
    tx.write("UPDATE subscribers SET unanswered = 0 WHERE account = ?", account)


def delete_subscriber(tx: Transaction, account: int) -> None:
    tx.write("DELETE FROM subscribers WHERE account = ?", account)


async def open_calls(reader: Reader) -> dict[int, int]:
    """The server of each table whose call is not yet over."""
    rows = await reader.rows("SELECT table_id, guild_id FROM calls WHERE NOT is_over")
    return {row[0]: row[1] for row in rows}


async def calls_since(reader: Reader, guild_id: int, moment: float, asker: int) -> list[Call]:
    """A server's recent calls, as they count against the account that asks to make another.

    An erased member's call is put down to any account that is newer than its table, so that erasing
    oneself earns no second call. Tables and accounts take their numbers from one sequence.
    """
    may_be_theirs = "?3 > table_id AND caller NOT IN (SELECT account FROM members)"
    rows = await reader.rows(
        f"SELECT iif({may_be_theirs}, ?3, caller), CAST(called_at AS REAL) FROM calls"
        " WHERE guild_id = ?1 AND called_at > ?2",
        guild_id,
        moment,
        asker,
    )
    return [Call(*row) for row in rows]


def add_call(tx: Transaction, table_id: int, guild_id: int, call: Call) -> None:
    tx.write("REPLACE INTO calls VALUES (?, ?, ?, ?, 0)", table_id, guild_id, *call)


def end_call(tx: Transaction, table_id: int) -> None:
    tx.write("UPDATE calls SET is_over = 1 WHERE table_id = ?", table_id)
