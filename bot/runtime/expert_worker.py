"""The process in which the expert thinks: at low priority, without the token, and not for ever."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from types import ModuleType

from bot.runtime.cpu_budget import ONE_THREAD, CpuBudget
from engine.ai.advice import Advice
from engine.core.views import SeatView

_NICENESS = 10


class ExpertWorker:
    def __init__(self) -> None:
        others = set(multiprocessing.active_children())
        with _fit_to_be_inherited():
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
            self._pool.submit(int)  # The pool starts its process for the first job.
        self._processes = set(multiprocessing.active_children()) - others

    def ask(self, view: SeatView, milliseconds: float, explained: bool) -> Future[Advice]:
        return self._pool.submit(_think, view, milliseconds, explained)

    def kill(self) -> None:
        """End the process, and block until it is gone."""
        for process in self._processes:
            process.kill()
        self._pool.shutdown()


@contextmanager
def _fit_to_be_inherited() -> Iterator[None]:
    """Hide the token and the main script, which a spawned process would run as a second bot."""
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
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    gc.disable()  # A collection could overrun a move's budget, so it is done before each.
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _end_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)


def _think(view: SeatView, milliseconds: float, explained: bool) -> Advice:
    from engine.ai import expert  # Here, so that the bot's own process need not load numpy.
    from engine.search.network import shipped

    shipped(view.public.rules.game)  # The first move's budget does not pay for loading them.
    gc.collect(generation=0)
    return expert.advise(view, CpuBudget(milliseconds), explained=explained)
