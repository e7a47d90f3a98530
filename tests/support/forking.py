"""A quicker way to start the expert's process, for the many tests that each start one."""

import multiprocessing
from contextlib import contextmanager
from multiprocessing import connection
from time import monotonic, sleep  # Imported by name, since simcord replaces `time.monotonic`.
from types import SimpleNamespace

import pytest

_THE_EXPERTS_MODULES = [
    "bot.runtime.worker_process",
    "bot.services.expert_questions",
    "engine.ai.judge",
    "engine.ai.redeal",
    "engine.ai.review",
]


@contextmanager
def forked_processes():
    """Fork the expert's process from one that has imported numpy and the engine already.

    Each bot still has a process of its own. The tests of `ExpertService` spawn it, as a host does.
    """
    with pytest.MonkeyPatch.context() as patch:
        if "forkserver" in multiprocessing.get_all_start_methods():
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload(_THE_EXPERTS_MODULES)
            patch.setattr(multiprocessing, "get_context", lambda method=None: context)
            # A poll of the process would never time out by simcord's clock, which stands still.
            patch.setattr(connection, "time", SimpleNamespace(monotonic=monotonic, sleep=sleep))
        yield
