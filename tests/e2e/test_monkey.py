"""For a long run: `MONKEYS=200 pytest -m slow -n auto tests/e2e/test_monkey.py`."""

import os

import pytest

from tests.support.monkey.run import Monkey
from tests.support.room import open_room


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "10"))))
async def test_whatever_members_do_the_invariants_hold(tmp_path, errors_logged, monkeypatch, seed):
    async with open_room(tmp_path, seed=seed, card_pictures=seed % 10 == 9) as room:
        monkey = Monkey(room, seed, errors_logged, monkeypatch)
        try:
            await monkey.run(steps=250)
        finally:
            print(*monkey.members.trail[-12:], sep="\n")
        assert monkey.members.tapped.total() > 50
