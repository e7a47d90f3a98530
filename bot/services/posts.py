"""The ids of the bot's messages, kept across a restart."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import SystemRandom

from bot.domain.items import Item
from bot.domain.posts import Ping, Post
from bot.services.scheduler import Scheduler
from bot.storage import metadata, posts
from bot.storage.database import Database
from bot.storage.transaction import Transaction


@dataclass
class PostService:
    """Stores the ids of the bot's live messages and pings.

    A failed write is retried, because the message exists whether or not its id was saved.
    """

    _database: Database
    _scheduler: Scheduler
    nonce_key: str = ""  # This database's own, so that no other one repeats its nonces.

    async def load(self) -> None:
        read_key = partial(metadata.secret, name=metadata.NONCE_KEY, random=SystemRandom())
        self.nonce_key = await self._database.transaction(None, read_key)

    async def find(self, item: Item) -> Post:
        return await posts.find(self._database, item)

    async def save(self, item: Item, post: Post) -> None:
        await self._write(item, "post", partial(posts.save, item=item, post=post))

    async def find_ping(self, table: Item) -> Ping | None:
        return await posts.find_ping(self._database, table.id)

    async def save_ping(self, table: Item, ping: Ping) -> None:
        await self._write(table, "ping", partial(posts.save_ping, table_id=table.id, ping=ping))

    async def _write(self, item: Item, what: str, write: Callable[[Transaction], None]) -> None:
        store = partial(self._database.write, item.guild_id, write)
        await self._scheduler.run_now((what, item), store)
