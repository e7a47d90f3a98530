"""A worker process with a low priority and no token, which ends with the bot."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any, TypeVar

from bot.errors import Busy
from bot.runtime.cpu_budget import ONE_THREAD

T = TypeVar("T")

_NICENESS = 10
_LONGEST_WAIT_SECONDS = 3.0
_HUNG_AFTER_SECONDS = 20.0
_FIRST_BACK_OFF_SECONDS = 0.5
_LONGEST_BACK_OFF_SECONDS = 60.0

log = logging.getLogger(__name__)


class _FunctionFailed(Exception):
    """An error in a function that the process ran. Its own text is left out: it may quote cards."""


class WorkerProcess:
    """Runs functions in another process, which is replaced if it dies or hangs.

    The process starts with the first call, and runs the calls one at a time.
    """

    def __init__(self) -> None:
        self._pool: _Pool | None = None
        self._back_off = _FIRST_BACK_OFF_SECONDS
        self._restart_at = float("-inf")
        self._closed = False

    async def run(self, function: Callable[[], T]) -> T:
        """Call a function that can be pickled. Raises `Busy` if no answer comes in time."""
        if self._closed or time.monotonic() < self._restart_at:
            raise Busy
        pool = self._pool
        try:
            self._pool = pool = pool or _Pool()
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                answer = await pool.call(function)
        except TimeoutError:
            raise Busy from None
        except _FunctionFailed as error:  # The process is sound, and goes on serving others.
            log.error("The thinking process could not answer a question: %s", error)
            raise Busy from None
        except Exception as error:  # Whatever went wrong, the table must get its move.
            if pool is self._pool:  # Else another call has dealt with it.
                await self._back_off_after(error)
            raise Busy from None
        self._back_off = _FIRST_BACK_OFF_SECONDS
        return answer

    async def close(self) -> None:
        self._closed = True
        await self._stop()

    async def _back_off_after(self, error: Exception) -> None:
        log.warning("The thinking process failed (%s); next try in %g s", error, self._back_off)
        self._restart_at = time.monotonic() + self._back_off
        self._back_off = min(2 * self._back_off, _LONGEST_BACK_OFF_SECONDS)
        await self._stop()

    async def _stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.kill)


class _Pool:
    """An executor with one process, which can be killed."""

    def __init__(self) -> None:
        others = set(multiprocessing.active_children())
        with _fit_to_be_inherited():
            self._executor = ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _settle_in
            )
            self._executor.submit(int)  # The executor starts its process for the first job.
        self._processes = set(multiprocessing.active_children()) - others
        self._given_up: tuple[Future[Any], float] | None = None  # A call, and when it was made.

    async def call(self, function: Callable[[], T]) -> T:
        """Run a function. No call is added while one that was given up is still running."""
        if self._given_up and not self._given_up[0].done():
            if time.monotonic() - self._given_up[1] > _HUNG_AFTER_SECONDS:
                raise ChildProcessError("it does not answer")
            with suppress(_FunctionFailed):
                await asyncio.wrap_future(self._given_up[0])
        call, made_at = self._executor.submit(_run_after_collecting, function), time.monotonic()
        try:
            return await asyncio.wrap_future(call)
        finally:
            if call.running():
                self._given_up = call, made_at

    def kill(self) -> None:
        """End the process, and block until it is gone."""
        for process in self._processes:
            process.kill()
        self._executor.shutdown()


@contextmanager
def _fit_to_be_inherited() -> Iterator[None]:
    """Prepare the environment that the worker will inherit, and restore it afterwards.

    The token is hidden. So is the main script, which a spawned process would run as a second bot.
    """
    main, environment = sys.modules["__main__"], os.environ.copy()
    sys.modules["__main__"] = ModuleType("__main__")
    os.environ.update(ONE_THREAD, DISCORD_TOKEN="", PYTHONSAFEPATH="1", PYTHONWARNINGS="ignore")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        for name in os.environ.keys() - environment.keys():
            del os.environ[name]
        os.environ.update(environment)


def _settle_in() -> None:
    """Set up the worker process when it starts."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    gc.disable()  # A collection could overrun a move's budget, so it is done before each.
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _end_with_the_bot() -> None:
    """Wait for the parent process to end, and then exit."""
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)


def _run_after_collecting(function: Callable[[], T]) -> T:
    gc.collect(generation=0)
    try:
        return function()
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        raise _FunctionFailed(f"{type(error).__name__} in {where.name}") from None
