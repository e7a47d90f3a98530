"""A daily's streak survives what its player had no part in, and nothing else."""

import re

import pytest

from bot.services.operating.heartbeat import HEARTBEAT_SECONDS
from tests.support.private_play import fold_daily
from tests.support.trouble import DAY, HOUR, MINUTE, bot_down


async def streak(player):
    """Play today's daily, and return the streak that its result shows."""
    return int(re.search(r"days running: (\d+)", (await fold_daily(player)).text)[1])


async def set_zone(admin, zone):
    await admin.slash("rams-admin settings", time_zone=zone)


@pytest.mark.parametrize("hours_until_the_change", [1, 23])
@pytest.mark.parametrize(("old", "new"), [("UTC", "Sydney"), ("UTC-12", "UTC+14")])
async def test_it_survives_a_move_east(room, admin, old, new, hours_until_the_change):
    await set_zone(admin, old)
    await room.wait_until("2026-01-01 15:00")
    assert await streak(admin) == 1
    await room.wait(hours_until_the_change * HOUR)
    await set_zone(admin, new)
    await room.wait_until("2026-01-02 15:00")
    assert await streak(admin) == 2


async def test_it_survives_a_move_west_which_repeats_a_date(room, admin):
    await set_zone(admin, "Sydney")
    await room.wait_until("2026-01-01 15:00")
    assert await streak(admin) == 1
    await set_zone(admin, "UTC")
    await room.wait_until("2026-01-02 15:00")
    assert "2026-01-02" in (await admin.slash("rams daily")).text  # The one that is played.
    await room.wait_until("2026-01-03 15:00")
    assert await streak(admin) == 2


async def test_it_survives_a_day_on_which_the_bot_was_down(room, admin):
    await room.wait_until("2026-01-01 23:00")
    assert await streak(admin) == 1
    async with bot_down(room):
        await room.wait(25 * HOUR + MINUTE)
    await room.wait_until("2026-01-03 23:00")
    assert await streak(admin) == 2


async def test_it_survives_a_daily_that_an_outage_left_unfinished(room, admin):
    assert await streak(admin) == 1
    await room.wait(DAY)
    await admin.slash("rams daily")
    async with bot_down(room):
        await room.wait(2 * DAY)
    assert await streak(admin) == 2


async def test_time_without_a_connection_does_not_count_against_it(room, admin):
    assert await streak(admin) == 1
    await room.wait_until("2026-01-02 23:55")
    heartbeat = room.env.bot.services.heartbeat

    async def beat_unconnected(_):
        heartbeat.has_gateway = True
        for _ in range(10 * MINUTE // HEARTBEAT_SECONDS):
            await heartbeat.beat(connected=lambda: False)
        heartbeat.has_gateway = False

    room.env.bot.add_listener(beat_unconnected, "on_message")  # Only there is time simulated.
    await room.chat()
    room.env.bot.remove_listener(beat_unconnected, "on_message")
    await room.wait(10 * MINUTE)
    assert await streak(admin) == 2


async def test_a_day_that_the_player_missed_ends_it_in_spite_of_a_change_and_a_restart(room, admin):
    await room.wait_until("2026-01-01 15:00")
    assert await streak(admin) == 1
    await set_zone(admin, "Stockholm")
    async with bot_down(room):
        await room.wait(HOUR)
    await room.wait_until("2026-01-03 15:00")
    assert await streak(admin) == 1
