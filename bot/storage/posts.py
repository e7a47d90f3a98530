"""The ids of the bot's messages: each item's live message, and each table's latest ping."""

import logging

from pydantic import TypeAdapter

from bot.domain.items import Item
from bot.domain.posts import Ping, Post
from bot.storage.transaction import Reader, Transaction

_POST = TypeAdapter(Post)
_PING = TypeAdapter(Ping)
_POST_COLUMNS = "message_id, posted_at, replaced_id"

log = logging.getLogger(__name__)


async def find(reader: Reader, item: Item) -> Post:
    """An item's live message, or an empty `Post` if its row is missing or damaged."""
    sql = f"SELECT {_POST_COLUMNS} FROM live_messages WHERE kind = ? AND item_id = ?"
    for row in await reader.rows(sql, item.kind, item.id):
        try:
            return _POST.validate_python(row)
        except ValueError:
            log.error("%s has a damaged record of its message, and is posted anew", item)
    return Post()


def save(tx: Transaction, item: Item, post: Post) -> None:
    columns = f"kind, item_id, guild_id, {_POST_COLUMNS}"
    sql = f"REPLACE INTO live_messages ({columns}) VALUES (?, ?, ?, ?, ?, ?)"
    tx.write(sql, item.kind, item.id, item.guild_id, *post)


async def find_ping(reader: Reader, table_id: int) -> Ping | None:
    sql = "SELECT message_id, deal_number, moves_made FROM pings WHERE table_id = ?"
    for message_id, *turn in await reader.rows(sql, table_id):
        try:
            return _PING.validate_python((turn, message_id))
        except ValueError:
            log.error("Table %d has a damaged record of its ping", table_id)
    return None


def save_ping(tx: Transaction, table_id: int, ping: Ping) -> None:
    tx.write("REPLACE INTO pings VALUES (?, ?, ?, ?)", table_id, ping.message_id, *ping.turn)


def forget_all(tx: Transaction) -> None:
    """Forget every message, so that all are posted anew."""
    tx.write("DELETE FROM live_messages")
    tx.write("DELETE FROM pings")
