"""The messages that each table has in its channel."""

from bot.domain.posts import Ping, Posts
from bot.storage.transaction import Reader, Transaction


async def of_unretired_tables(reader: Reader) -> dict[int, Posts]:
    sql = "SELECT posts.* FROM tables JOIN posts ON table_id = id WHERE retired = 0"
    return {
        table_id: Posts(message_id, posted_at, ping_id and Ping((deal, moves), ping_id))
        for table_id, message_id, posted_at, ping_id, deal, moves in await reader.rows(sql)
    }


def save(tx: Transaction, table_id: int, posts: Posts) -> None:
    ping = (posts.ping.message_id, *posts.ping.turn) if posts.ping else (None,) * 3
    sql = "INSERT OR REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?)"
    tx.write(sql, table_id, posts.message_id, posts.posted_at, *ping)
