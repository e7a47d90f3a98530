"""The ids of each table's messages, kept across a restart."""

import logging
from functools import partial

from bot.domain.posts import Posts
from bot.domain.table import Table
from bot.errors import StorageError
from bot.runtime.background import Background
from bot.storage import posts
from bot.storage.database import Database

_RETRY_SECONDS = 10

log = logging.getLogger(__name__)


class PostService:
    def __init__(self, database: Database, background: Background) -> None:
        self._database = database
        self._background = background
        self._known: dict[int, Posts] = {}

    async def load(self) -> None:
        self._known = await posts.of_unretired_tables(self._database)

    def get(self, table_id: int) -> Posts:
        return self._known.get(table_id, Posts())

    async def save(self, table: Table, posted: Posts) -> None:
        """Note the messages at once, since they exist whether or not the disk takes the news."""
        self._known[table.id] = posted
        await self._write(table)

    def drop(self, table_id: int) -> None:
        self._known.pop(table_id, None)
        self._background.unschedule(("posts", table_id))

    async def _write(self, table: Table) -> None:
        write = partial(posts.save, table_id=table.id, posts=self.get(table.id))
        try:
            await self._database.write(table.guild_id, write)
        except StorageError as error:
            log.warning("Table %d could not be saved: %s", table.id, error)
            retry = partial(self._write, table)
            self._background.schedule(("posts", table.id), _RETRY_SECONDS, retry)
