"""The bot's side: asks the worker in turn, and gives up rather than keep a table waiting."""

import asyncio
import logging
from contextlib import AsyncExitStack

from bot.thinker.process import Worker, running_worker
from bot.thinker.wire import Question
from engine.ai.advice import Advice
from engine.core.views import SeatView

log = logging.getLogger(__name__)

_SECONDS_TO_CLEAR_THE_QUEUE = 1.0
_SHORTEST_THOUGHT_MILLISECONDS = 5
_LONGEST_QUEUE = 150
_LONGEST_WAIT_SECONDS = 3.0
_FIRST_PAUSE_SECONDS = 0.5
_LONGEST_PAUSE_SECONDS = 60.0


class Thinker:
    """`answered` counts the advice given, and `stood_in` the times that there was none."""

    def __init__(self, milliseconds: int) -> None:
        self.answered = 0
        self.stood_in = 0
        self._milliseconds = milliseconds
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._clear_by = 0.0
        self._worker: Worker | None = None
        self._cleanup = AsyncExitStack()
        self._pause = _FIRST_PAUSE_SECONDS
        self._restart_at = float("-inf")
        self._closed = False

    async def advise(self, view: SeatView) -> Advice | None:
        """The expert's advice, or `None` if the worker is behind or has died."""
        worth_asking = view.legal and self._waiting < _LONGEST_QUEUE
        advice = await self._queue(view) if worth_asking else None
        if advice:
            self.answered += 1
        else:
            self.stood_in += 1
        return advice

    async def close(self) -> None:
        self._closed = True
        log.info("Expert moves: %d; plain stood in: %d", self.answered, self.stood_in)
        async with self._turn:
            await self._stop_worker()

    async def _queue(self, view: SeatView) -> Advice | None:
        self._waiting += 1
        self._clear_by = _now() + _SECONDS_TO_CLEAR_THE_QUEUE
        try:
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS), self._turn:
                return await self._ask(view)
        except TimeoutError:
            return None
        finally:
            self._waiting -= 1

    async def _ask(self, view: SeatView) -> Advice | None:
        if self._closed or _now() < self._restart_at:
            return None
        try:
            self._worker = self._worker or await self._cleanup.enter_async_context(running_worker())
            advice = await self._worker.ask(Question(view, self._allowance()))
        except Exception as error:  # Whatever went wrong, the table must get its move.
            log.warning("The thinking process failed (%s); next try in %g s", error, self._pause)
            self._restart_at = _now() + self._pause
            self._pause = min(2 * self._pause, _LONGEST_PAUSE_SECONDS)
            await self._stop_worker()
            return None
        self._pause = _FIRST_PAUSE_SECONDS
        return advice

    def _allowance(self) -> float:
        """Those who wait share the time, so a long queue means less thought, not a long wait."""
        share = 1000 * (self._clear_by - _now()) / self._waiting
        return min(self._milliseconds, max(share, _SHORTEST_THOUGHT_MILLISECONDS))

    async def _stop_worker(self) -> None:
        self._worker = None
        await self._cleanup.aclose()


def _now() -> float:
    return asyncio.get_running_loop().time()
