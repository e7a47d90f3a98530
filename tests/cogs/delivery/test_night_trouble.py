"""A card night survives deletions, denials and outages, or ends with a clear message."""

import pytest

from tests.support.database import tamper
from tests.support.nights import BriefNight
from tests.support.tables import end_by_admin, requests
from tests.support.trouble import (
    HOUR,
    MINUTE,
    bot_down,
    delete_channel,
    deny,
    outage,
    remove_bot,
    step_clock,
)


async def test_a_deleted_message_is_posted_again_also_if_the_bot_was_down(room):
    night = await BriefNight.started(room, 4, rounds=1)
    room.env.backend.delete_message(room.channel.id, night.message.id)
    await room.env.settle()
    assert "Round 1/1" in night.message.text
    async with bot_down(room):
        room.env.backend.delete_message(room.channel.id, night.message.id)
    await night.play_out()
    assert ["champion" in seen.text for seen in room.messages()] == [True]


async def test_a_thread_deleted_before_the_deal_is_made_anew_and_nobody_loses_the_round(room):
    night = await BriefNight.started(room, 4, rounds=1)
    await delete_channel(night.table(1))
    await night.play_out()
    assert all(night.points(person)[0] for person in night.people)


async def test_a_thread_deleted_in_play_is_finished_by_stand_ins_and_the_night_goes_on(room):
    night = await BriefNight.started(room, 5, rounds=2)
    await night.play_table(2)
    await night.gather(1)
    await delete_channel(night.table(2))
    await delete_channel(night.table(1))
    assert (len(night.state.rounds), len(room.threads)) == (2, 2)
    await night.play_out()
    assert "champion" in night.message.text


async def test_a_thread_that_has_been_taken_for_another_table_is_replaced(room):
    night = await BriefNight.started(room, 5, rounds=2)
    await night.play_table(1)
    taken = night.table(1)
    await taken.players[0].slash("rams new")
    await night.play_out()
    assert ("champion" in night.message.text, len(room.threads)) == (True, 3)
    assert not room.env.backend.channels[taken.channel.id].thread_metadata.archived


async def test_a_lost_permission_is_named_and_the_night_goes_on_when_it_is_back(room):
    night = await BriefNight.called(room, 4, rounds=1, starts_in=1)
    await deny(room, "create_public_threads")
    await room.wait(MINUTE + 1)
    assert "Create Public Threads" in night.message.text
    await deny(room)
    await night.play_out()
    assert "champion" in night.message.text


async def test_without_threads_for_ten_minutes_it_ends_and_says_why(room):
    night = await BriefNight.called(room, 4, starts_in=1)
    await deny(room, "create_public_threads")
    await room.wait(12 * MINUTE + 30)
    assert "could not open or post in its threads" in night.message.text


async def test_without_a_voice_in_its_threads_it_says_so_and_ends(room):
    night = await BriefNight.started(room, 4)
    await deny(room, "send_messages_in_threads")
    await night.play_round()
    assert "out of my reach" in night.message.text
    await room.wait(21 * MINUTE)
    assert "could not open or post in its threads" in night.message.text


async def test_the_time_that_the_bot_is_down_is_given_back(room):
    night = await BriefNight.started(room, 4, rounds=1)
    async with bot_down(room):
        await room.wait(5 * HOUR)
    await night.play_out()
    assert all(night.points(person)[0] for person in night.people)


async def test_a_start_that_the_bot_slept_through_is_called_off_unless_it_is_recent(room):
    early = await BriefNight.called(room, 4, starts_in=10)
    async with bot_down(room):
        await room.wait(HOUR)
    assert ("I was offline" in early.message.text, len(room.pings)) == (True, 1)
    late = await BriefNight.called(room.next_door(), 4, starts_in=50)
    async with bot_down(room):
        await room.wait(HOUR)
    assert "Round 1/3" in late.message.text


async def test_a_deleted_channel_or_a_removal_ends_it_and_frees_the_server(room):
    await BriefNight.started(room, 4)
    elsewhere = room.next_door()
    await delete_channel(room)
    await BriefNight.started(elsewhere, 4)
    await remove_bot(room)
    assert (
        room.query("SELECT retired FROM nights UNION ALL SELECT retired FROM tables") == [(1,)] * 4
    )


async def test_a_damaged_table_gives_no_points_and_holds_nobody_up(room, errors_logged):
    night = await BriefNight.started(room, 5, rounds=1)
    await night.play_table(1)
    async with bot_down(room):
        tamper(room.settings.database, "UPDATE tables SET state = 'x' WHERE closed_at IS NULL")
    assert ("champion" in night.message.text, "is damaged" in errors_logged[0]) == (True, True)
    errors_logged.clear()


async def test_a_damaged_night_gives_way_to_a_new_one(room, errors_logged):
    night = await BriefNight.started(room, 4)
    async with bot_down(room):
        tamper(room.settings.database, "UPDATE nights SET state = 'x'")
    assert "you are signed up" in (await night.people[0].slash("rams night")).text
    assert "Night 1 is damaged" in errors_logged.pop()
    room.audited = False


async def test_one_table_without_a_thread_does_not_stop_the_others(room):
    night = await BriefNight.started(room, 5, rounds=2)
    await night.play_table(1)
    await delete_channel(night.table(1))
    await deny(room, "create_public_threads")
    for _ in range(2):
        await night.play_table(2)
    await room.wait(11 * MINUTE + 30)
    assert (night.state.ending, "champion" in night.message.text) == ("finished", True)


async def test_a_message_that_may_not_be_posted_is_tried_ever_more_seldom(room):
    night = await BriefNight.called(room, 1, starts_in=10_000)
    await deny(room, "send_messages")
    room.env.backend.delete_message(room.channel.id, night.message.id)
    with requests(room) as made:
        await room.wait(3 * HOUR)
    assert 0 < len(made) < 20
    await deny(room)
    assert "Signed up: 1" in night.message.text


@pytest.mark.parametrize(("days_shut_out", "says_why"), [(3, True), (8, False)])
async def test_a_night_that_ends_while_the_bot_is_shut_out_says_why_for_a_week(
    room, days_shut_out, says_why
):
    night = await BriefNight.called(room, 2, starts_in=60)
    await deny(room, "view_channel")
    await room.wait(2 * HOUR)
    async with bot_down(room):
        await room.wait(days_shut_out * 24 * HOUR)
    await room.wait(2 * HOUR)
    await deny(room)
    assert ["is off" in seen.text for seen in room.messages()] == [says_why]
    assert room.query("SELECT retired FROM nights WHERE id = ?", night.state.id) == [(1,)]


async def test_a_sign_up_keeps_its_three_hours_when_the_clock_is_set(room, monkeypatch):
    night = await BriefNight.called(room, 1)
    step_clock(monkeypatch, 4 * HOUR)
    assert "You are signed up" in (await night.sign_up()).text
    await room.wait(3 * HOUR - MINUTE)
    assert night.state.ending is None
    await room.wait(2 * MINUTE)
    assert night.state.ending == "lapsed"


async def test_a_sign_up_that_keeps_being_deleted_says_so_and_comes_back_when_asked_for(room):
    night = await BriefNight.called(room, 2)
    deletions = 0
    for _ in range(60):
        if night.message:
            room.env.backend.delete_message(room.channel.id, night.message.id)
            deletions += 1
        await room.wait(10)
    [notice] = room.messages()
    assert deletions == 4
    assert "keeps deleting" in notice.text
    await night.people[0].slash("rams night")
    [sign_up] = room.messages()
    assert "Signed up: 2" in sign_up.text


async def test_a_buried_sign_up_is_posted_again_at_the_bottom(room):
    night = await BriefNight.called(room, 1, starts_in=10_000)
    first = night.message
    await room.chat(30)
    moved = night.message
    assert moved.id > first.id
    await room.wait(HOUR // 2)
    await room.chat(30)
    assert night.message.id == moved.id, "one that nobody taps should not chase the chat for days"
    await night.sign_up()
    assert night.message.id > moved.id
    assert len(room.messages()) == 1


async def test_threads_are_made_after_an_outage_however_long_it_was(room):
    night = await BriefNight.called(room, 4, rounds=1)
    room.env.inject_error("POST", "/channels/*/threads", status=503, code=0, times=3)
    await night.tap(night.people[0], "Start")
    assert "slow to make the threads" in night.message.text
    async with outage(room):
        with requests(room) as made:
            await room.wait(HOUR)
    assert made == []
    await room.wait(MINUTE)
    await night.play_out()
    assert "champion" in night.message.text


async def delete_until_it_gives_up(night):
    for _ in range(4):
        night.room.env.backend.delete_message(night.room.channel.id, night.message.id)
        await night.room.env.settle()
    assert night.message is None


async def test_the_result_is_posted_although_the_sign_up_kept_being_deleted(room):
    night = await BriefNight.called(room, 2, starts_in=10)
    await delete_until_it_gives_up(night)
    await room.wait(11 * MINUTE)
    [result, ping] = room.messages()
    assert result.id == night.message.id
    assert ping.pinged == [person.id for person in night.people]


async def test_a_notice_that_may_not_be_posted_is_not_tried_at_each_line_of_chat(room):
    night = await BriefNight.called(room, 1)
    for _ in range(3):
        room.env.backend.delete_message(room.channel.id, night.message.id)
        await room.env.settle()
    await deny(room, "send_messages")
    room.env.backend.delete_message(room.channel.id, night.message.id)
    await room.env.settle()
    with requests(room) as made:
        await room.chat(5)
    assert made == []


async def test_a_finished_tables_thread_stays_open_for_a_night_that_was_called_in_it(room):
    await room.member("Ann").slash("rams new", thread=True)
    [thread] = room.threads
    await end_by_admin(thread)
    await BriefNight.called(thread, 1)
    await room.wait(HOUR)
    assert not room.env.backend.channels[thread.channel.id].thread_metadata.archived


async def test_a_restart_does_not_call_people_to_their_table_a_second_time(room):
    night = await BriefNight.started(room, 4, rounds=1)
    [invitation] = night.table(1).pings
    await room.restart()
    assert [ping.id for ping in night.table(1).pings] == [invitation.id]
    await night.gather(1)
    assert night.table(1).message(invitation.id) is None
