import gc
import json
import logging
import os
from typing import NamedTuple

import pytest

from bot.cli import main
from bot.runtime.cpu_budget import ONE_THREAD
from tests.support import ROOT
from tests.support.database import execute, upgraded
from tests.support.fake_discord import FakeDiscord
from tests.support.room import open_room

os.environ.update(ONE_THREAD)


def pytest_configure():
    """Collect garbage less often. Python 3.11 does so for every 700 new objects."""
    gc.set_threshold(50_000)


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


@pytest.fixture(autouse=True)
def away_from_real_settings(monkeypatch, tmp_path):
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
    """Uploading the card pictures takes time, so a module that wants them sets `PICTURES`."""
    pictures = getattr(request.module, "PICTURES", False)
    async with open_room(tmp_path, card_pictures=pictures) as opened:
        yield opened


@pytest.fixture
def admin(room):
    return room.member("Admiral", admin=True)


@pytest.fixture
def database(tmp_path):
    """`rams.db` in the working folder: a lobby, two tables in play, a closed one, a past season."""
    execute(path := tmp_path / "rams.db", (ROOT / "tests/support/sample.sql").read_text("utf-8"))
    return upgraded(path)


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
