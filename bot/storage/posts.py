"""The messages that each table has in its channel."""

import logging

from pydantic import TypeAdapter

from bot.domain.posts import Posts
from bot.storage.transaction import Reader, Transaction

_POSTS = TypeAdapter(Posts)

log = logging.getLogger(__name__)


async def of_unretired_tables(reader: Reader) -> dict[int, Posts]:
    sql = "SELECT posts.* FROM tables JOIN posts ON table_id = id WHERE retired = 0"
    return {row[0]: _read(*row) for row in await reader.rows(sql)}


async def find(reader: Reader, table_id: int) -> Posts:
    rows = await reader.rows("SELECT * FROM posts WHERE table_id = ?", table_id)
    return _read(*rows[0]) if rows else Posts()


def save(tx: Transaction, table_id: int, posts: Posts) -> None:
    ping = (posts.ping.message_id, *posts.ping.turn) if posts.ping else (None,) * 3
    sql = "INSERT OR REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?)"
    tx.write(sql, table_id, posts.message_id, posts.posted_at, *ping)


def forget_all(tx: Transaction) -> None:
    """Forget the messages of every table and card night."""
    tx.write("DELETE FROM posts")
    tx.write("UPDATE nights SET message_id = NULL")


def _read(table_id: int, message: object, posted_at: object, ping: object, *turn: object) -> Posts:
    try:
        return _POSTS.validate_python((message, posted_at, None if ping is None else (turn, ping)))
    except ValueError:
        log.error("Table %d has a damaged list of its messages, and is posted anew", table_id)
        return Posts()
