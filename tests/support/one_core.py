"""Keeping a bot's threads on one processor core while the tests run in parallel."""

import os
from contextlib import contextmanager


@contextmanager
def on_one_core():
    """Keep this thread, and those that it starts, on the core of this pytest-xdist worker.

    Each tap passes between the event loop and SQLite's threads, which never work at once, and
    waking a thread on another core costs more. It does nothing unless each core has one worker.
    """
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    if os.environ.get("PYTEST_XDIST_WORKER_COUNT") != str(len(cores)):
        yield
        return
    worker = int(os.environ["PYTEST_XDIST_WORKER"].removeprefix("gw"))
    os.sched_setaffinity(0, {cores[worker % len(cores)]})  # One that replaces another counts on.
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
