"""A quicker way to start the expert's process, for the many tests that each start one."""

import multiprocessing
from contextlib import contextmanager
from multiprocessing import connection
from time import monotonic, sleep  # Imported by name, since simcord replaces `time.monotonic`.
from types import SimpleNamespace

import pytest


@contextmanager
def forked_processes():
    """Fork the expert's process from one that has loaded the engine and its networks already.

    Each bot still has a process of its own. The tests of `ExpertService` spawn it, as a host does.
    """
    with pytest.MonkeyPatch.context() as patch:
        if "forkserver" in multiprocessing.get_all_start_methods():
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload(["tests.support.warm_expert"])
            patch.setattr(multiprocessing, "get_context", lambda method=None: context)
            # A poll of the process would never time out by simcord's clock, which stands still.
            patch.setattr(connection, "time", SimpleNamespace(monotonic=monotonic, sleep=sleep))
        yield
