import gc
import json
import logging
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from bot.cli import main
from bot.images.faces import faces
from bot.runtime.cpu_budget import ONE_THREAD
from tests.support import ROOT
from tests.support.database import execute, upgraded
from tests.support.fake_discord import FakeDiscord
from tests.support.room import open_room

os.environ.update(ONE_THREAD)

_IN_MEMORY = "/dev/shm"


def pytest_configure():
    """Seldom collect garbage within a test. Python 3.11 does so for every 700 new objects."""
    gc.set_threshold(500_000)


def pytest_runtest_logfinish():
    """Collect a test's garbage once it is over, without looking through older objects."""
    gc.collect(0)


def pytest_collection_finish():
    """Spare the collector the modules and the tests, which live until the end."""
    gc.freeze()


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def tmp_path(request, tmp_path_factory):
    """A test's own folder. A quick test's is in memory if possible, since every commit is synced.

    That one is deleted afterwards. With `KEEP_FILES=1` it is on disk, and kept.
    """
    is_slow = any(mark.name in ("slow", "browser") for mark in request.node.iter_markers())
    if is_slow or "KEEP_FILES" in os.environ or not os.access(_IN_MEMORY, os.W_OK):
        yield tmp_path_factory.mktemp("test")
        return
    with TemporaryDirectory(prefix="rams-test-", dir=_IN_MEMORY) as folder:
        yield Path(folder).resolve()


@pytest.fixture(autouse=True)
def away_from_real_settings(tmp_path, monkeypatch):
    """A developer's own `.env` holds a real token."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith(("RAMS_", "DISCORD_")) and name != "RAMS_UNDER_TEST":
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def errors_logged():
    """The bot catches and logs what it did not expect, so a logged error fails the test.

    A test that expects one asserts on this list, and clears it.
    """
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield errors
    logging.getLogger().removeHandler(handler)
    assert not errors, errors[0]


@pytest.fixture
async def room(tmp_path, request):
    """The real bot in a channel. If the module sets `PICTURES`, the card emojis are there too."""
    pictures = getattr(request.module, "PICTURES", False)
    emojis = faces() if pictures else ()
    async with open_room(tmp_path, card_pictures=pictures, emojis=emojis) as opened:
        yield opened


@pytest.fixture
def admin(room):
    return room.member("Admiral", admin=True)


@pytest.fixture(scope="session")
def sample_database(tmp_path_factory):
    """The file that `database` copies."""
    path = tmp_path_factory.mktemp("sample") / "rams.db"
    execute(path, (ROOT / "tests/support/sample.sql").read_text("utf-8"))
    return upgraded(path)


@pytest.fixture
def database(tmp_path, sample_database):
    """`rams.db` in the working folder: a lobby, two tables in play, a closed one, a past season."""
    return shutil.copy(sample_database, tmp_path / "rams.db")


@pytest.fixture
def rams(capsys):
    """Run the `rams` command with these words."""
    return lambda *words: Outcome(main(list(map(str, words))), *capsys.readouterr())


@pytest.fixture
def rams_on(rams, tmp_path):
    """Run a subcommand on a file of bytes, text or records."""

    def run(command, content, *options):
        if isinstance(content, list):
            content = "".join(json.dumps(record) + "\n" for record in content)
        path = tmp_path / "deals.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return rams(command, path, *options)

    return run


@pytest.fixture
async def fake():
    async with FakeDiscord() as fake:
        yield fake
