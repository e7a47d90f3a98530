"""Work that runs by itself: tasks that are kept, logged if they fail, and never cancelled."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from typing import Any

Job = Callable[[], Coroutine[Any, Any, object]]

log = logging.getLogger(__name__)


class Background:
    """Runs background tasks and named timers, and logs their failures.

    It never cancels a task, because cancelling one during a request can hang discord.py.
    """

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}
        self.stopping = False

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        """Start a task, and hold a reference to it until it ends."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def schedule(self, name: Hashable, delay: float, job: Job) -> None:
        """Run a job after a delay, in place of whatever was scheduled under that name."""
        self.unschedule(name)
        if self.stopping:
            return
        if delay <= 0:
            self.spawn(job())
        else:
            self._timers[name] = asyncio.get_running_loop().call_later(delay, self._fire, name, job)

    def unschedule(self, name: Hashable) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()

    async def stop(self, patience: float) -> None:
        """Drop the timers, and give running work this many seconds to end."""
        self.stopping = True
        for name in list(self._timers):
            self.unschedule(name)
        loop = asyncio.get_running_loop()
        deadline = loop.time() + patience
        while (running := {t for t in self._tasks if not t.done()}) and loop.time() < deadline:
            await asyncio.wait(running, timeout=deadline - loop.time())

    def _fire(self, name: Hashable, job: Job) -> None:
        del self._timers[name]
        self.spawn(job())

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background job failed", exc_info=error)
