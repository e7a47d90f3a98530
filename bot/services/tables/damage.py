"""Loading the tables, and setting aside any that is damaged, so that the others can go on."""

import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.domain.items import TABLE, Item
from bot.domain.notices import Notice
from bot.domain.posts import Remains
from bot.domain.tables import pauses
from bot.domain.tables.clock import DAY
from bot.runtime.listeners import Listeners
from bot.services.alerts import AlertService, Trouble
from bot.services.notices import NoticeService
from bot.services.tables.live_tables import LiveTables
from bot.storage import metadata
from bot.storage.database import Database
from bot.storage.tables import damaged_tables, tables
from bot.storage.transaction import Transaction

DAMAGED = "damaged"  # The name of the notice.
_NEWS_FOR = 7 * DAY
_FAILURES_BORNE = 2

log = logging.getLogger(__name__)


@dataclass
class DamageService:
    """Sets damaged tables aside, and has their players told."""

    _database: Database
    _live: LiveTables
    _alerts: AlertService
    _notices: NoticeService
    _now: Callable[[], float]

    def __post_init__(self) -> None:
        self.set_aside: Listeners[int] = Listeners()  # Told the id of each such table.
        self._failures: Counter[int] = Counter()

    async def load_tables(self) -> None:
        """Read the tables in. They are stalled until Discord is reached."""
        alive_at = await metadata.read(self._database, metadata.ALIVE_AT)
        alive_at = alive_at if isinstance(alive_at, int | float) else 0
        async for table_id, found in tables.unretired(self._database):
            if found is None:
                await self._database.transaction(None, partial(self._set_aside, table_id))
            else:
                snapshot, saved_at = found
                stalled = pauses.after_restart(snapshot.table, saved_at, alive_at)
                self._live.put(replace(snapshot, table=stalled))

    async def note_failure(self, table_id: int, guild_id: int, *, last_chance: bool) -> None:
        """Count a step that failed with an unexpected error, and set the table aside if need be.

        That happens after a few failures in a row, or at once with `last_chance`.
        """
        self._failures[table_id] += 1
        if last_chance or self._failures[table_id] > _FAILURES_BORNE:
            del self._failures[table_id]
            await self._database.transaction(guild_id, partial(self._set_aside, table_id))

    def note_success(self, table_id: int) -> None:
        self._failures.pop(table_id, None)

    async def remains_of(self, table_id: int) -> Remains | None:
        return await damaged_tables.remains_of(self._database, table_id)

    async def _set_aside(self, table_id: int, tx: Transaction) -> None:
        await damaged_tables.set_aside(tx, table_id, self._now())
        if remains := await damaged_tables.remains_of(tx, table_id):
            item, lapses_at = Item(remains.guild_id, TABLE, table_id), self._now() + _NEWS_FOR
            for channel_id in remains.channel_ids:
                notice = Notice(item, DAMAGED, channel_id, lapses_at, occasion=channel_id)
                await self._notices.owe(tx, notice)
        what = "Table %d is damaged and has been set aside; its pot is returned"
        tx.after_commit(partial(log.error, what, table_id))
        tx.after_commit(partial(self._live.drop, table_id))
        tx.after_commit(partial(self._alerts.report, Trouble.TABLE_SET_ASIDE, what % table_id))
        tx.after_commit(partial(self.set_aside.tell, table_id))
