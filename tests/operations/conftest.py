import os

import pytest

from bot.cli import main
from bot.settings import VARIABLES
from tests.cli.conftest import Outcome
from tests.operations.files import upgraded
from tests.operations.specimen import restore
from tests.standin import StandIn


@pytest.fixture(autouse=True)
def away_from_real_settings(monkeypatch, tmp_path):
    """A developer's own `.env` holds a real token."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper() in VARIABLES:
            monkeypatch.delenv(name)


@pytest.fixture
def database(tmp_path):
    """`rams.db` in the working folder: a lobby, two tables in play, a closed one, a past season."""
    return upgraded(restore(tmp_path / "rams.db"))


@pytest.fixture
def rams(capsys):
    return lambda *words: Outcome(main(list(map(str, words))), *capsys.readouterr())


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        yield standin
