"""The expert's worker process. It has a low priority and no token, and ends with the bot."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from types import ModuleType
from typing import Any, TypeVar

from bot.runtime.cpu_budget import ONE_THREAD, CpuBudget
from engine.ai.advice import Advice
from engine.ai.report import Report
from engine.core.views import SeatView
from engine.record import from_record, to_record

T = TypeVar("T")
Record = dict[str, Any]  # A deal travels as this, since its rules hold functions.

_NICENESS = 10


class ExpertWorker:
    """A handle on one worker process, which runs this module's functions one at a time."""

    def __init__(self) -> None:
        others = set(multiprocessing.active_children())
        with _fit_to_be_inherited():
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
            self._pool.submit(int)  # The pool starts its process for the first job.
        self._processes = set(multiprocessing.active_children()) - others

    def ask(self, question: Callable[[], T]) -> Future[T]:
        """Run `question` in the worker. It is a function of this module, with bound arguments."""
        return self._pool.submit(question)

    def kill(self) -> None:
        """End the process, and block until it is gone."""
        for process in self._processes:
            process.kill()
        self._pool.shutdown()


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


def think(view: SeatView, milliseconds: float, explained: bool) -> Advice:
    """Search for the best move, within a budget of CPU time."""
    from engine.ai import expert  # Here, so that the bot's own process need not load numpy.
    from engine.search.network import shipped

    shipped(view.public.rules.game)  # Load the networks before the budget starts to run.
    gc.collect(generation=0)
    return expert.advise(view, CpuBudget(milliseconds), explained=explained)


def review(record: Record, seat: int) -> Report:
    """Review one seat's decisions in a deal."""
    from engine.ai.review import report

    gc.collect(generation=0)
    return report(from_record(record), seat)


def deal_afresh(record: Record, seed: int) -> Record | None:
    """Reshuffle the cards that the seat on turn has not seen."""
    from engine.ai.redeal import redeal

    fresh = redeal(from_record(record), seed)
    return to_record(fresh) if fresh else None
