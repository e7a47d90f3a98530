"""`NoticeService`: what the bot has yet to say unasked, kept across a restart."""

from dataclasses import dataclass
from functools import partial

from bot.domain.items import Item
from bot.domain.notices import Errand, Notice
from bot.runtime.listeners import Listeners
from bot.services.scheduler import Scheduler
from bot.storage import notices
from bot.storage.database import Database
from bot.storage.transaction import Transaction


@dataclass
class NoticeService:
    """Stores each notice in the commit that causes it, and holds it until it has been posted."""

    _database: Database
    _scheduler: Scheduler

    def __post_init__(self) -> None:
        self.changed: Listeners[None] = Listeners()  # There may be a new errand.
        self._errands: dict[int, Errand] = {}
        self._unsaved: set[int] = set()  # Done, though a full disk may keep that from being stored.

    async def load(self) -> None:
        self._errands = {each.id: each for each in await notices.all_errands(self._database)}

    async def owe(self, tx: Transaction, notice: Notice) -> None:
        """Have a notice posted, unless it has been owed before. Its server must be stored."""
        notices.add(tx, notice)
        await self._read_back(tx, notice.item, notice.name)

    async def withdraw(self, tx: Transaction, item: Item, name: str) -> None:
        """Call off an item's notices of this name, and have those that are posted deleted."""
        for errand in await notices.errands_of(tx, item, name):
            tx.after_commit(partial(self._errands.pop, errand.id, None))
        notices.withdraw(tx, item, name)
        await self._read_back(tx, item, name)

    def errands(self) -> list[Errand]:
        """What is left to do, in no order."""
        return [each for each in self._errands.values() if each.id not in self._unsaved]

    async def note_done(self, errand: Errand, message_id: int | None = None) -> None:
        """Record that an errand is over, with the id of the message if one was posted."""
        item, name = errand.notice.item, errand.notice.name

        async def work(tx: Transaction) -> None:
            notices.note_done(tx, errand.id, message_id)
            tx.after_commit(partial(self._errands.pop, errand.id, None))
            tx.after_commit(partial(self._unsaved.discard, errand.id))
            await self._read_back(tx, item, name)  # It may have been withdrawn on its way.

        self._unsaved.add(errand.id)
        store = partial(self._database.transaction, item.guild_id, work)
        await self._scheduler.run_now(("notice", errand.id), store)

    async def _read_back(self, tx: Transaction, item: Item, name: str) -> None:
        """Bring these notices' errands into memory, once the transaction is committed."""
        if found := await notices.errands_of(tx, item, name):
            tx.after_commit(partial(self._errands.update, {each.id: each for each in found}))
            tx.after_commit(partial(self.changed.tell, None))
