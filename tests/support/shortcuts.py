"""Quicker ways for the libraries under a room to do what they did anyway."""

import multiprocessing
import pickle
from contextlib import contextmanager
from multiprocessing import connection
from time import monotonic, sleep  # Imported by name, since simcord replaces `time.monotonic`.
from types import SimpleNamespace

import pytest
from simcord import components, gateway, results
from simcord.backend import serializers
from simcord.http import router

_THE_EXPERTS_MODULES = ["bot.runtime.expert_worker", "engine.ai.redeal", "engine.ai.review"]


def _copy_by_pickling(payload):
    return pickle.loads(pickle.dumps(payload))


@contextmanager
def quick_copies():
    """simcord copies each payload several times, and `deepcopy` is a slow way to do it."""
    with pytest.MonkeyPatch.context() as patch:
        for module in components, results, serializers:
            patch.setattr(module, "deepcopy", _copy_by_pickling)
        for module in gateway, router:
            patch.setattr(module, "copy", SimpleNamespace(deepcopy=_copy_by_pickling))
        yield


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
