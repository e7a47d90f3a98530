"""Tokens die, messages age, and the bot goes down."""

import pytest

from bot.domain.tables.options import SLOW_CLOCK
from bot.domain.tables.table import Stage
from tests.support.autoplay import play_deal
from tests.support.room import open_room
from tests.support.tables import CLUBS, HEARTS, SPADES
from tests.support.trouble import (
    DAY,
    HOUR,
    MINUTE,
    bot_down,
    channel_requests,
    start,
    step_clock,
    timeouts,
)


def token_requests(room):
    return [r for r in room.env.http_requests if r.path.startswith("/webhooks/")]


async def test_a_hand_left_for_sixteen_minutes_is_not_pushed_to_but_still_plays(room):
    ann, bo, cleo = await start(room)
    await ann.tap("Fold")
    await bo.tap("Fold")
    await room.env.advance_time(16 * MINUTE)
    used = len(token_requests(room))
    await cleo.tap("Next deal")
    assert len(token_requests(room)) == used
    assert [ping.pinged for ping in room.pings] == [[bo.id]]

    await bo.tap("Next deal")  # The old receipt: its answer is the new hand.
    await bo.tap("Join")
    assert room.record["moves"] == ["join"]
    assert room.pings == []
    await play_deal(room, stay_out=True)
    assert bo.hand.offers("deal_again")


async def test_a_table_lives_three_hours_and_no_message_is_edited_in_its_second(room):
    await start(room)
    born, ages = {}, []

    def note_age():
        age = room.env.now() - born.setdefault(room.table.id, room.env.now())
        ages.append(age.total_seconds())

    note_age()
    for _ in range(7):
        await play_deal(room, stay_out=True, after_move=note_age)
        await room.env.advance_time(27 * MINUTE)
    await play_deal(room, after_move=note_age)
    assert room.state.deal_number == 8
    assert timeouts(room) == 0
    assert len(room.messages()) == 1
    assert 27 * MINUTE <= max(ages) < HOUR


async def test_a_slow_game_outlives_a_restart_with_its_clock_and_its_one_ping(room):
    ann, bo, cleo = await start(room, clock=SLOW_CLOCK, thread=False)
    await ann.tap("Join")
    [ping] = room.pings
    await room.env.advance_time(5 * HOUR)
    await cleo.tap_table("My hand")
    async with bot_down(room):
        await room.env.advance_time(2 * DAY)
    await room.env.advance_time(7 * HOUR - MINUTE)
    assert room.record["moves"] == ["join"]
    assert [each.id for each in room.pings] == [ping.id]

    await bo.tap("Join")
    assert [each.pinged for each in room.pings] == [[cleo.id]]
    await room.env.advance_time(12 * HOUR)
    assert room.record["moves"] == ["join", "join", "fold"]


@pytest.mark.parametrize(("used", "left"), [(0, 60), (50, 30)])
async def test_an_hour_of_downtime_is_charged_to_nobody(room, used, left):
    ann, *_ = await start(room)
    await room.env.advance_time(used)
    old_pings = {ping.id for ping in room.pings}
    async with bot_down(room):
        await room.env.advance_time(HOUR)
    [ping] = room.pings
    assert ping.pinged == [ann.id]
    assert ping.id not in old_pings
    await room.env.advance_time(left - 1)
    assert room.record["moves"] == []
    assert timeouts(room) == 0
    await room.env.advance_time(2)
    assert room.record["moves"] == ["fold"]


async def test_downtime_does_not_count_towards_closing_an_idle_lobby(room):
    await room.seat("Ann")
    async with bot_down(room):
        await room.env.advance_time(HOUR)
    await room.env.advance_time(29 * MINUTE)
    assert room.state.stage is Stage.LOBBY
    await room.env.advance_time(2 * MINUTE)
    assert room.state.ending == "idle"


@pytest.mark.slow  # simcord waits out the first retries in real time.
async def test_a_long_spell_of_errors_is_retried_ever_more_seldom_and_charged_to_nobody(room):
    ann, bo, _ = await start(room)
    room.env.inject_error("*", "/channels/*", status=503, times=None)
    asked = len(channel_requests(room))
    await ann.tap("Join")
    await room.env.advance_time(10 * MINUTE)
    assert len(channel_requests(room)) - asked <= 16
    room.env.backend.faults.clear()
    await room.env.advance_time(MINUTE)
    assert room.awaited == bo
    assert timeouts(room) == 0
    assert "joined" in room.table.text


async def test_a_restart_redraws_a_table_once(room):
    await start(room)
    async with bot_down(room):
        await room.env.advance_time(5 * MINUTE)
        asked = len(channel_requests(room))
    assert [request.method for request in channel_requests(room)[asked:]] == ["PATCH", "POST"]


@pytest.mark.parametrize("step", [-HOUR, -20, 45, HOUR])
async def test_a_step_of_the_machines_clock_freezes_nothing_and_is_charged_to_nobody(
    room, monkeypatch, step
):
    _, bo, _ = await start(room)
    await room.wait(10)
    step_clock(monkeypatch, step)
    await bo.tap_table("My hand")
    await room.wait(49)
    assert room.record["moves"] == []
    await room.wait(12)
    assert room.record["moves"] == ["fold"]


async def test_computers_go_on_when_the_clock_is_set_back(tmp_path, monkeypatch):
    async with open_room(tmp_path, pause=10) as room:
        (ann,) = await room.seat("Ann", markers=False)
        room.deck.stack(HEARTS, SPADES, CLUBS, turned="7H", dealer=0)
        await ann.tap_table("Start")
        step_clock(monkeypatch, -HOUR)
        await room.wait(45)
        assert room.record["moves"]


async def test_a_ping_is_plain_text_so_that_its_notification_can_be_read(room):
    ann, *_ = await start(room)
    await room.wait(46)
    [ping] = room.pings
    assert ping.content.startswith(f"<@{ann.id}>, it's your turn")
    assert ping.pinged == [ann.id]
    assert ping.labels == ["My hand"]
    assert room.stored(ping.id).flags == 0
