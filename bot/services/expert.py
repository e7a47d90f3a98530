"""Asking the expert's worker process, with a time limit so that no table is kept waiting."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from bot.runtime import expert_worker
from bot.runtime.expert_worker import ExpertWorker
from engine.ai.advice import Advice
from engine.ai.report import Report
from engine.core.deal import AnyDeal
from engine.core.views import SeatView
from engine.record import from_record, to_record

T = TypeVar("T")

log = logging.getLogger(__name__)

_SECONDS_TO_CLEAR_THE_QUEUE = 1.0
_SHORTEST_THOUGHT_MILLISECONDS = 5
_LONGEST_QUEUE = 150
_LONGEST_WAIT_SECONDS = 3.0
_HUNG_AFTER_SECONDS = 20.0
_FIRST_BACK_OFF_SECONDS = 0.5
_LONGEST_BACK_OFF_SECONDS = 60.0


class ExpertService:
    """A queue for one worker process, which is replaced if it dies or hangs."""

    def __init__(self, milliseconds: int) -> None:
        self.answered = 0
        self.unanswered = 0
        self._milliseconds = milliseconds
        self._turn = asyncio.Lock()
        self._reviewing = asyncio.Lock()
        self._waiting = 0
        self._clear_by = 0.0  # When the questions now in the queue should all be answered.
        self._worker: ExpertWorker | None = None
        self._last: tuple[Future[Any], float] | None = None  # A question, and when it was put.
        self._back_off = _FIRST_BACK_OFF_SECONDS
        self._restart_at = float("-inf")
        self._closed = False

    async def advise(self, view: SeatView, *, as_hint: bool = False) -> Advice | None:
        """The expert's advice, or `None` if the worker is behind or has died.

        A hint has its reason worked out, and is never hurried, so that it is the same each time.
        """

        def question() -> Callable[[], Advice]:
            allowance = self._milliseconds if as_hint else self._allowance()
            return partial(expert_worker.think, view, allowance, as_hint)

        advice = await self._in_turn(question) if view.legal else None
        if advice is None:
            self.unanswered += 1
        else:
            self.answered += 1
        return advice

    async def review(self, deal: AnyDeal, seat: int) -> Report | None:
        """Review one seat's decisions. Returns None if the worker is behind or has died."""
        async with self._reviewing:  # So that a table's move waits behind one review at most.
            return await self._in_turn(lambda: partial(expert_worker.review, to_record(deal), seat))

    async def deal_afresh(self, position: AnyDeal, seed: int) -> AnyDeal | None:
        """A position with the cards that the seat on turn has not seen shuffled."""
        question = partial(expert_worker.deal_afresh, to_record(position), seed)
        record = await self._in_turn(lambda: question)
        return from_record(record) if record else None

    async def close(self) -> None:
        self._closed = True
        log.info("Expert moves: %d; made by plain instead: %d", self.answered, self.unanswered)
        async with self._turn:
            await self._stop_worker()

    async def _in_turn(self, question: Callable[[], Callable[[], T]]) -> T | None:
        """Wait for the worker and ask it. Returns None if the queue is full or time runs out.

        `question` builds the call when its turn comes, so that the time allowed for a move can
        depend on the queue at that moment.
        """
        if self._waiting < _LONGEST_QUEUE:
            self._waiting += 1
            self._clear_by = time.monotonic() + _SECONDS_TO_CLEAR_THE_QUEUE
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LONGEST_WAIT_SECONDS), self._turn:
                        return await self._ask(question)
            finally:
                self._waiting -= 1
        return None

    async def _ask(self, question: Callable[[], Callable[[], T]]) -> T | None:
        """Run one call in the worker, starting it if need be. After a failure, back off."""
        if self._closed or time.monotonic() < self._restart_at:
            return None
        try:
            self._worker = self._worker or ExpertWorker()
            if self._last and not self._last[0].done():  # Its asker has given up.
                if time.monotonic() - self._last[1] > _HUNG_AFTER_SECONDS:
                    raise ChildProcessError("it does not answer")
                await asyncio.wrap_future(self._last[0])
            asked = self._worker.ask(question())
            self._last = asked, time.monotonic()
            answer = await asyncio.wrap_future(asked)
        except Exception as error:  # Whatever went wrong, the table must get its move.
            log.warning("The thinking process failed (%s); next try in %g s", error, self._back_off)
            self._restart_at = time.monotonic() + self._back_off
            self._back_off = min(2 * self._back_off, _LONGEST_BACK_OFF_SECONDS)
            await self._stop_worker()
            return None
        self._back_off = _FIRST_BACK_OFF_SECONDS
        return answer

    def _allowance(self) -> float:
        """The milliseconds to allow for one move. They shrink as the queue grows."""
        share = 1000 * (self._clear_by - time.monotonic()) / self._waiting
        return min(self._milliseconds, max(share, _SHORTEST_THOUGHT_MILLISECONDS))

    async def _stop_worker(self) -> None:
        worker, self._worker, self._last = self._worker, None, None
        if worker:
            await asyncio.to_thread(worker.kill)
