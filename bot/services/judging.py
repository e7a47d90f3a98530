"""`JudgingService`: has finished deals judged in the background, and applies the verdicts."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.domain.tables import judging
from bot.domain.tables.actions import AddVerdict
from bot.domain.tables.events import DealFinished
from bot.domain.tables.judging import DealToJudge, DealVerdict
from bot.errors import Busy, Refused, StorageError
from bot.runtime.background import Background
from bot.runtime.fair_queue import TABLE
from bot.services.coach.leaks import LeakService
from bot.services.expert import ExpertService
from bot.services.scheduler import Scheduler
from bot.services.tables.service import TableService
from bot.storage import deals_to_judge, ratings
from bot.storage.database import Database
from bot.storage.deals_to_judge import Queued
from bot.storage.transaction import Transaction

IN_HAND_SECONDS = 20  # The longest that a daily's unfinished deal goes unjudged.
_IN_A_BATCH = 16
_BUSY_SECONDS = 6

log = logging.getLogger(__name__)


@dataclass
class JudgingService:
    """The only way in which a rating or a table's tallies change.

    A deal is queued in the transaction that finishes it, and leaves the queue in the one that
    applies its verdict. So it counts exactly once, whenever the bot is killed.
    """

    _database: Database
    _tables: TableService
    _expert: ExpertService
    _leaks: LeakService
    _scheduler: Scheduler
    _background: Background
    _now: Callable[[], float]

    def __post_init__(self) -> None:
        self._is_working = False
        self._has_news = False  # A deal was queued since the queue was last read.
        self._awaits_deals_in_hand = False
        self._in_hand_up_to = 0

    def start(self) -> None:
        """Judge whatever an earlier run has left."""
        self._scheduler.run_after("deals in hand", 0, self._take_deals_in_hand)

    async def on_deal_finished(self, tx: Transaction, finished: DealFinished) -> None:
        table = finished.table
        if table.deal_number in table.conduct.unjudged:
            deal = judging.deal_to_judge(table, finished.played.deal)
            deals_to_judge.add_from_table(tx, table.guild_id, table.id, deal)
            tx.after_commit(self._work_soon)

    def add_daily(self, tx: Transaction, daily_id: int, deal: DealToJudge, in_hand: bool) -> None:
        """Queue a daily's deal. One in hand waits a little, as its next move will replace it."""
        deals_to_judge.add_from_daily(tx, daily_id, deal, in_hand=in_hand)
        tx.after_commit(self._await_deals_in_hand if in_hand else self._work_soon)

    def _await_deals_in_hand(self) -> None:
        if not self._awaits_deals_in_hand:
            self._awaits_deals_in_hand = True
            self._scheduler.run_after("deals in hand", IN_HAND_SECONDS, self._take_deals_in_hand)

    async def _take_deals_in_hand(self) -> None:
        self._awaits_deals_in_hand = False
        self._in_hand_up_to = await deals_to_judge.latest_id(self._database)
        if self._in_hand_up_to:
            self._work_soon()

    def _work_soon(self) -> None:
        self._has_news = True
        if not self._is_working:
            self._scheduler.run_after("judging", 0, self._work)

    async def _work(self) -> None:
        """Judge batches until the queue is empty. The scheduler runs this again if it fails."""
        if self._is_working:
            return
        self._is_working = self._has_news = True
        try:
            while self._has_news and not self._background.stopping:
                self._has_news = False
                batch = await deals_to_judge.oldest(
                    self._database, _IN_A_BATCH, self._in_hand_up_to
                )
                await self._judge(batch)
                self._has_news |= len(batch) == _IN_A_BATCH
        except Busy:
            self._scheduler.run_after("judging", _BUSY_SECONDS, self._work)
        finally:
            self._is_working = False

    async def _judge(self, batch: list[Queued]) -> None:
        readable = {each.id: each.deal for each in batch if each.deal}
        answers = await self._expert.judge(TABLE, [*readable.values()]) if readable else []
        verdicts = dict(zip(readable, answers, strict=True))
        for queued in batch:
            apply = partial(self._apply, queued, verdicts.get(queued.id))
            try:
                await self._database.transaction(
                    queued.guild_id, apply, gives_way=queued.table_id is None
                )
            except StorageError:
                raise
            except Exception:  # At the head of the queue, it would hold up every other deal.
                log.exception("A verdict in server %d could not be applied", queued.guild_id)
                remove = partial(deals_to_judge.remove, queued=queued)
                await self._database.write(queued.guild_id, remove)

    async def _apply(self, queued: Queued, verdict: DealVerdict | None, tx: Transaction) -> None:
        """Take a deal from the queue, and add its verdict to the ratings, leaks and table."""
        if not await deals_to_judge.is_queued(tx, queued):
            return  # It has been played on or erased meanwhile.
        deal = queued.deal
        if deal is None or verdict is None:
            log.error("A deal of server %d is damaged, and cannot be judged", queued.guild_id)
        else:
            await ratings.add(tx, deal.game, verdict.rated, deal.replacing, self._now())
            if not queued.in_hand:
                await self._leaks.note_deal_of_members(
                    tx, queued.guild_id, deal.game, verdict.mistakes
                )
            if queued.table_id:
                with suppress(Refused):  # The table has been retired or set aside.
                    action = AddVerdict(deal.number, verdict.tallies)
                    await self._tables.submit(queued.table_id, action, tx=tx)
        deals_to_judge.remove(tx, queued)
