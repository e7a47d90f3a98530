"""A card night with a time: reminders, the roll call, moving, the server's event, every week."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime

import discord
import pytest

from bot.domain.nights.planning import MOST_MOVES
from tests.support.database import tamper, traces
from tests.support.managers import appoint_managers, bar
from tests.support.members import forge, forget
from tests.support.nights import BriefNight
from tests.support.panels import hide
from tests.support.room import open_room
from tests.support.tables import end_by_admin
from tests.support.trouble import DAY, MINUTE, bot_down, delete_channel, outage

BRIEF = {"game": "russian", "deals": 1, "rounds": 1}


def events(room):
    return list(room.env.backend.guilds[room.guild.id].scheduled_events.values())


def in_utc(night):
    return f"{datetime.fromtimestamp(night.starts_at, UTC):%a %m-%d %H:%M}"


async def until(night, seconds_from_start):
    await night.room.wait(
        night.state.starts_at + seconds_from_start - night.room.env.now().timestamp()
    )


async def move(night, person, *steps):
    screen = await night.tap(person, "Reschedule")
    for step in steps:
        screen = await person.tap(step, screen)
    return await person.tap("Confirm", screen)


async def weekly(room, manager, people=0, **options):
    night = BriefNight(room)
    await manager.slash(
        "rams night", weekly=True, **BRIEF | {"day": "friday", "time": "19:00"} | options
    )
    for _ in range(people):
        await night.sign_up()
    return night


async def let_bot_create_events(room, allowed):
    backend = room.env.backend
    role = next(each for each in backend.guilds[room.guild.id].roles.values() if each.managed)
    granted = discord.Permissions(role.permissions)
    granted.update(create_events=allowed, manage_events=allowed)
    backend.edit_role(room.guild.id, role.id, {"permissions": granted.value})
    await room.env.settle()


async def test_entrants_are_reminded_twice_and_whoever_is_not_here_joins_the_next_round(room):
    night = await BriefNight.called(room, 5, day="saturday", time="7pm", rounds=2)
    *prompt, late = night.people
    assert in_utc(night.state) == "Sat 01-03 19:00"
    for before, labels in (DAY, ["Withdraw"]), (15 * MINUTE, ["I'm here", "Withdraw"]):
        earlier = night.message.id
        await until(night, -before + 1)
        assert room.pings[-1].pinged == [each.id for each in night.people]
        assert room.pings[-1].labels == labels
        assert night.message.id > earlier
        assert room.message(earlier) is None
        await room.restart()
    for person in prompt:
        assert "You are in" in (await person.tap("I'm here", room.pings[-1])).text
    assert "Here: 4" in night.message.text
    await until(night, 1)
    assert {each.id for each in night.seated_at(1)} == {each.id for each in prompt}
    assert len(room.pings) == 2
    assert "next round" in (await late.tap("I'm here", room.pings[-1])).text
    await night.play_round()
    assert sum(len(table.people) for table in night.state.tables.values()) == 5


async def test_with_too_few_here_it_is_off_and_says_so(room):
    night = await BriefNight.called(room, 4, starts_in=20)
    await until(night, 1)
    assert "fewer than 4 had tapped I'm here" in room.pings[-1].text
    assert night.state.seen_at == {}
    assert room.threads == []


@pytest.mark.parametrize("minutes_waited", [0, 6])
async def test_a_start_by_hand_asks_no_second_tap_of_those_who_just_signed_up(room, minutes_waited):
    night = await BriefNight.called(room, 4, starts_in=20)
    await room.wait(minutes_waited * MINUTE)
    await night.tap(night.people[0], "Start")
    assert len(night.seated_at(1)) == 4


async def test_a_start_by_hand_in_the_roll_call_waits_for_those_who_signed_up_long_ago(room):
    night = await BriefNight.called(room, 4, starts_in=60)
    await until(night, -10 * MINUTE)
    assert "3 more who are here" in (await night.tap(night.people[0], "Start")).text


@pytest.mark.parametrize(("down_from", "down_until"), [(-20, 29), (-14, -1), (-20, -3)])
async def test_nobody_is_left_out_for_a_roll_call_that_they_could_not_answer(
    room, down_from, down_until
):
    night = await BriefNight.called(room, 4, starts_in=60)
    await until(night, down_from * MINUTE)
    async with bot_down(room):
        await until(night, down_until * MINUTE)
    await until(night, max(down_until * MINUTE, 0) + 1)
    assert len(night.seated_at(1)) == 4


async def test_a_night_from_before_there_were_roll_calls_starts_with_all_and_no_reminder(room):
    night = await BriefNight.called(room, 4, starts_in=2 * 24 * 60)
    async with bot_down(room):
        tamper(
            room.settings.database, "DELETE FROM timers WHERE kind = 'night' AND name != 'start'"
        )
    await until(night, 1)
    assert (len(night.seated_at(1)), room.pings) == (4, [])


async def test_planned_nights_block_no_other_and_are_limited(room):
    planned = await BriefNight.called(room, 2, starts_in=10_080)
    organiser = planned.people[0]
    await planned.tap(organiser, "Withdraw")
    assert "planned for" in (await organiser.slash("rams night", time="19:00")).text
    assert "planned 2 nights already" in (await organiser.slash("rams night", time="20:00")).text
    for number in range(3):
        assert (
            "planned for" in (await room.member(f"M{number}").slash("rams night", time="21")).text
        )
    assert "5 nights planned" in (await room.member("Zoe").slash("rams night", time="22")).text
    now = await BriefNight.started(room, 4)
    assert now.state.rounds
    await forget(planned.people[1])
    assert traces(room, planned.people[1].id) == []
    assert room.query("SELECT id FROM nights WHERE closed_at NOT NULL") == [(1,)]


async def test_a_night_is_moved_with_its_event_by_its_organiser_alone(room):
    night = await BriefNight.called(room, 2, day="saturday", time="19.30")
    organiser, other = night.people
    (event,) = events(room)
    assert event.scheduled_start_time == "2026-01-03T19:30:00+00:00"
    await move(night, organiser, "+1 day", "−30 minutes")
    assert in_utc(night.state) == "Sun 01-04 19:00"
    assert [(e.id, e.scheduled_start_time) for e in events(room)] == [
        (event.id, "2026-01-04T19:00:00+00:00")
    ]
    assert ["has moved" in ping.text for ping in room.pings] == [True]
    button = f"rams:night_move:{night.state.id}"
    assert (
        "organiser or a manager"
        in (await forge(other, f"{button}:{int(night.state.starts_at) + 60}:1")).text
    )
    for never in 0, 2**62:
        assert "within the next 14 days" in (await forge(organiser, f"{button}:{never}:1")).text
    await night.tap(organiser, "Cancel")
    assert events(room) == []


async def test_an_organiser_can_ping_an_entrant_eight_times_at_most_in_an_hour(room):
    night = await BriefNight.called(room, 2, starts_in=24 * 60 + 1)
    organiser, entrant = night.people
    for _ in range(MOST_MOVES + 2):
        await room.wait(2 * MINUTE)
        just_over_a_day = int(room.env.now().timestamp()) + DAY + MINUTE
        answer = await forge(organiser, f"rams:night_move:{night.state.id}:{just_over_a_day}:1")
    assert "moved 3 times" in answer.text
    await night.tap(organiser, "Cancel")
    assert sum(entrant.id in ping.pinged for ping in room.pings) == 8


async def test_the_event_waits_for_its_permission_and_is_never_made_twice(room):
    await let_bot_create_events(room, False)
    answer = await room.member("Ann").slash("rams night", time="19:00")
    assert "Create Events" in answer.text
    assert not any("scheduled-events" in each.path for each in room.env.http_requests)
    room.env.inject_error("POST", "/guilds/*/scheduled-events", status=503, code=0)
    await let_bot_create_events(room, True)
    await room.wait(2 * MINUTE)
    (event,) = events(room)
    await room.restart()
    assert events(room) == [event]


@asynccontextmanager
async def stopping(room):
    """The moment in which a bot that has been told to stop finishes its work."""
    await room.env.bot.services.background.stop(patience=0)
    yield
    await room.restart()


@pytest.mark.parametrize("absence", [stopping, outage])
async def test_an_ended_night_is_kept_until_its_event_can_be_deleted(room, absence):
    night = await BriefNight.called(room, 1, time="19:00")
    room.env.inject_error("DELETE", "/guilds/*/scheduled-events/*", status=503, code=0)
    await night.tap(night.people[0], "Cancel")
    elsewhere = room.other_server()
    await elsewhere.seat("Ann")
    async with absence(room):
        await end_by_admin(elsewhere)  # When a table goes, each ended night sees if it can too.
        assert len(events(room)) == 1
        assert room.query("SELECT retired FROM nights") == [(0,)]
    assert events(room) == []
    assert room.query("SELECT retired FROM nights") == [(1,)]


async def test_a_night_in_a_hidden_channel_is_not_among_the_events(room):
    ann = room.member("Ann")
    await ann.slash("rams night", time="19:00")
    assert len(events(room)) == 1
    await hide(room, except_from=[ann])
    assert events(room) == []
    assert "not everybody can see" in (await ann.slash("rams night", time="20:00")).text
    assert events(room) == []


async def test_erasing_oneself_undoes_no_removal(room):
    night = await BriefNight.called(room, 2, starts_in=600)
    organiser, nuisance = night.people
    question = await organiser.tap("P1", await night.tap(organiser, "Remove player"))
    await organiser.tap("Confirm", question)
    await forget(nuisance)
    assert "been removed" in (await night.tap(nuisance, "Sign up")).text
    assert traces(room, nuisance.id) == []


async def test_the_weekly_night_keeps_its_local_time_through_summer_time_and_an_outage(tmp_path):
    async with open_room(tmp_path, starts_at="2026-03-26 12:00") as room:
        admin = room.member("Boss", admin=True)
        night = await weekly(room, admin, 4)
        await admin.slash("rams-admin settings", time_zone="Europe/Stockholm")
        assert in_utc(night.state) == "Fri 03-27 18:00"
        await until(night, -10 * MINUTE)
        for person in night.people:
            await night.tap(person, "I'm here")
        await until(night, 1)
        night.id = night.state.id
        await night.play_out()
        result = night.message
        assert "The champion is" in result.text
        assert "The next weekly night" in result.text

        night.id = None
        assert (in_utc(night.state), night.state.entrants) == ("Fri 04-03 17:00", ())
        assert len(events(room)) == 1
        await night.people[0].tap("Sign up", result)
        async with bot_down(room):
            await until(night, 31 * MINUTE)
        assert "I was offline" in room.pings[-1].text
        assert in_utc(night.state) == "Fri 04-10 17:00"
        assert "You are signed up" in (await night.people[1].tap("Sign up", result)).text
        assert not any(admin.id in ping.pinged for ping in room.pings)
        assert [e.scheduled_start_time for e in events(room)] == ["2026-04-10T17:00:00+00:00"]


async def test_a_weekly_night_that_nobody_joins_says_so_and_pings_nobody(room, admin):
    night = await weekly(room, admin, 1)
    await night.tap(night.people[0], "Withdraw")
    await until(night, 1)
    assert sorted("is off" in seen.text for seen in room.messages()) == [False, True]
    assert (room.pings, in_utc(night.state)) == ([], "Fri 01-09 19:00")


async def test_managers_alone_set_move_skip_and_stop_the_weekly_night(room):
    (manager,), ann = await appoint_managers(room, "Mia"), room.member("Ann")
    assert "Only a manager" in (await ann.slash("rams night", weekly=True, time="19")).text
    night = await weekly(room, manager, 1)
    assert "Only a manager" in (await forge(ann, "rams:night:1:stop_weekly_confirmed")).text

    await manager.slash("rams night", weekly=True, day="saturday", time="18:00")
    state = night.state
    assert (state.id, len(state.entrants), state.options.deals) == (1, 1, 1)
    await move(night, manager, "−1 day")
    await night.tap(manager, "Cancel")
    assert in_utc(night.state) == "Sat 01-10 18:00"

    await manager.tap("Confirm", await manager.slash("rams night", weekly=False))
    assert room.query("SELECT 1 FROM nights WHERE closed_at IS NULL") == events(room) == []


async def test_a_weekly_night_that_is_stopped_in_play_is_played_out(room, admin):
    night = await weekly(room, admin, 4)
    await night.tap(admin, "Start")
    await night.tap(admin, "Stop weekly night")
    await night.play_out()
    assert (night.state.id, night.state.is_weekly, "champion" in night.message.text) == (
        1,
        True,
        True,
    )


async def test_a_weekly_night_whose_channel_is_deleted_stops_and_tells_the_club(room, admin):
    club = room.next_door()
    await admin.slash("rams-admin settings", club_channel=club.channel)
    await weekly(room, admin)
    await delete_channel(room)
    assert any("weekly night has stopped" in seen.text for seen in club.messages())
    assert room.query("SELECT retired FROM nights") == [(1,)]
    assert events(room) == []


async def test_a_barred_member_is_struck_from_every_night(room, admin):
    night = await weekly(room, admin, 1)
    (nuisance,) = night.people
    await nuisance.slash("rams night", time="19:00")
    await bar(admin, nuisance)
    assert room.query("SELECT json_extract(state, '$.entrants') FROM nights") == [("[]",)] * 2
