"""Three people in three time zones, who each look in four times a day, play a slow table.

For the figures: `SLOW_TABLES=20 pytest -s -m slow tests/e2e/test_slow_table.py`.
"""

import os
from itertools import count
from random import Random
from statistics import median

import pytest

from bot.domain.tables.clock import DAY, HOUR
from bot.domain.tables.options import SLOW_CLOCK
from engine.ai import plain
from engine.core.views import seat_view
from engine.record import from_record
from tests.support.room import open_room

ZONES = {"Ann": 1, "Bo": -5, "Cleo": 9}  # Stockholm, New York and Tokyo, in hours from UTC.
LOOKS_IN_AT = (8, 12, 18, 22)  # Local hours. Each look is up to half an hour off.


def looks(random):
    """Every look, as its seconds from the first midnight in UTC and who takes it."""
    for day in count():
        hours = [((at - zone) % 24, name) for name, zone in ZONES.items() for at in LOOKS_IN_AT]
        yield from sorted((day * DAY + (h + random.random()) * HOUR, name) for h, name in hours)


async def play_while_on_turn(room, player):
    while room.open_table and room.awaited is player:
        hand = await player.tap_table("My hand")
        deal = from_record(room.record)
        move = plain.stand_in(seat_view(deal, deal.to_move))
        await player.press(next(b for b in hand.buttons if b.custom_id.endswith(f":{move}")), hand)


async def days_to_finish(room, random):
    """From the opening of the lobby. Each sits down at a look, and the last to do so starts."""
    members = {name: room.member(name) for name in ZONES}
    schedule, now, opened_at, thread, players = looks(random), 0, None, None, {}
    for _ in range(random.randrange(12)):
        next(schedule)
    for moment, name in schedule:
        await room.wait(max(moment - now, 0))  # A look may fall within the wait at the start.
        now = max(moment, now)
        if thread is None:
            await members[name].slash("rams new", clock=SLOW_CLOCK)
            (thread,), opened_at = room.threads, now
        if name not in players:
            players[name] = thread.visit(members[name])
            await players[name].tap_table("Sit down")
            if len(players) == len(ZONES):
                await players[name].tap_table("Start")
                await room.wait(130)  # The first deal waits for the others.
                now += 130
        await play_while_on_turn(thread, players[name])
        if thread.open_table is None:
            assert (thread.state.ending, len(thread.state.people)) == ("played_out", 3)
            return (now - opened_at) / DAY
    raise AssertionError("the looks never end")


@pytest.mark.slow
async def test_a_default_slow_table_is_usually_finished_within_a_week(tmp_path):
    days = []
    for seed in range(int(os.environ.get("SLOW_TABLES", "3"))):
        (folder := tmp_path / str(seed)).mkdir()
        async with open_room(folder, seed=seed) as room:
            days.append(await days_to_finish(room, Random(seed)))
    print(f"days: least {min(days):.1f}, median {median(days):.1f}, most {max(days):.1f}")
    assert median(days) < 7
