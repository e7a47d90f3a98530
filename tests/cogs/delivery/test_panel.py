"""The club's panel: what it shows, and how it keeps its place."""

import pytest

from tests.support.members import forget
from tests.support.panels import (
    clear_club_channel,
    hide,
    panel_in,
    panels_in,
    private_thread,
    set_up_club,
)
from tests.support.private_play import fold_daily
from tests.support.tables import requests
from tests.support.trouble import (
    DAY,
    HOUR,
    MINUTE,
    bot_down,
    channel_requests,
    delete_channel,
    deny,
    remove_bot,
)

A_MINUTE_AND_MORE = 70


@pytest.fixture
async def club(room, admin):
    return await set_up_club(room, admin)


def edits(room):
    return sum(each.method == "PATCH" for each in channel_requests(room))


def pins(room):
    return sum(each.method == "PUT" for each in channel_requests(room))


async def delete(room, seen):
    room.env.backend.delete_message(room.channel.id, seen.id)
    await room.env.settle()


async def test_it_shows_the_tables_the_daily_the_night_and_the_leaders(room, club):
    assert panel_in(club).labels == ["Play", "Daily", "Sign up", "Leaderboard", "Notify me"]
    (ann,) = await room.seat("Ann")
    await fold_daily(bo := (other := room.next_door()).member("Bo"))
    await bo.slash("rams night", starts_in=600)
    await room.wait(A_MINUTE_AND_MORE)
    panel = panel_in(club)
    for shown in f"<#{room.channel.id}>", "5 free seats", "Played today: 1", "1\\. Bo":
        assert shown in panel.text
    assert f"<#{other.channel.id}> · 1 signed up" in panel.text

    visitor = club.visit(ann)
    assert (await visitor.tap("Daily", panel)).offers("move")
    assert "Bo" in (await visitor.tap("Leaderboard", panel)).text
    await visitor.tap("Sign up", panel)
    await forget(bo)
    await ann.confirm("Leave")
    await room.wait(A_MINUTE_AND_MORE)
    assert panel_in(club).id == panel.id
    assert "Bo" not in panel_in(club).text
    assert f"<#{room.channel.id}>" not in panel_in(club).text


async def test_midnight_brings_the_new_daily(room, club):
    await fold_daily(room.member("Bo"))
    await room.wait_until("2026-01-01 23:50")
    assert "Played today: 1" in panel_in(club).text
    await room.wait(20 * MINUTE)
    assert "Nobody has played" in panel_in(club).text


async def test_it_shows_nothing_of_a_channel_that_somebody_cannot_see(room, club):
    outsider, bo = club.member("Outsider"), room.member("Bo")
    await (await private_thread(room, bo)).visit(bo).slash("rams new")
    hidden, partly, later = room.next_door(), room.next_door(), room.next_door()
    await deny(partly, "view_channel", member=outsider)
    for each in hidden, partly, later:
        await each.seat("Ann")
    await hidden.players[0].slash("rams night", starts_in=600)
    await hide(hidden, except_from=hidden.players)
    await room.wait(A_MINUTE_AND_MORE)
    assert len(room.query("SELECT 1 FROM tables")) == 4
    assert panel_in(club).text.count("<#") == 1
    assert f"<#{later.channel.id}>" in panel_in(club).text
    assert "No card night" in (await outsider.tap("Sign up", panel_in(club))).text
    insider = club.visit(hidden.players[0])
    assert f"<#{hidden.channel.id}>" in (await insider.tap("Sign up", panel_in(club))).text

    await hide(later)
    await room.wait(A_MINUTE_AND_MORE)
    assert "<#" not in panel_in(club).text


async def test_a_night_in_a_hidden_channel_hides_no_later_one(room, club):
    hidden = room.next_door()
    await hidden.member("Ann").slash("rams night", starts_in=60)
    await hide(hidden, except_from=hidden.players)
    outdated = panel_in(club)
    await room.member("Bo").slash("rams night", starts_in=600)
    await room.wait(A_MINUTE_AND_MORE)
    assert f"<#{room.channel.id}> · 1 signed up" in panel_in(club).text
    answer = await club.member("Cleo").tap_stale("Sign up", outdated)
    assert f"<#{room.channel.id}>" in answer.text


async def test_it_is_edited_at_most_once_a_minute_and_only_when_changed(room, club):
    await room.wait(A_MINUTE_AND_MORE)
    await room.seat("Ann")
    assert edits(club) == 1
    for name in "Bo", "Cleo":
        await room.member(name).tap_table("Sit down")
        await room.wait(20)
    assert edits(club) == 1
    await room.wait(30)
    assert (edits(club), "3 free seats" in panel_in(club).text) == (2, True)
    await room.players[0].tap_table("Settings")
    await room.wait(10 * MINUTE)
    assert edits(club) == 2


async def test_it_stays_where_it_is_through_chat_age_rationed_edits_and_restarts(room, club):
    panel, ann = panel_in(club), club.member("Ann")
    await club.chat(10)
    await room.wait(2 * HOUR)
    await ann.tap("Notify me", panel)
    path = f"/channels/{club.channel.id}/messages/*"
    room.env.inject_error("PATCH", path, status=400, code=30046, times=1)
    await room.seat("Bo")
    await room.wait(A_MINUTE_AND_MORE)
    assert "5 free seats" in panel_in(club).text
    await room.restart()
    assert panel_in(club).id == panel.id


async def test_it_is_posted_again_if_it_is_deleted_even_while_the_bot_is_down(room, club):
    await delete(club, panel_in(club))
    async with bot_down(room):
        await delete(club, panel_in(club))
    assert len(panels_in(club)) == 1


async def test_it_gives_way_to_whatever_keeps_deleting_it_and_comes_back_later(room, club):
    for _ in range(4):
        await delete(club, panel_in(club))
    assert panels_in(club) == []
    await room.wait(DAY + HOUR)
    assert len(panels_in(club)) == 1


async def test_it_moves_with_the_setting_and_goes_when_that_is_cleared(room, admin, club):
    await admin.slash("rams-admin settings", club_channel=room.channel)
    assert (len(panels_in(club)), len(panels_in(room))) == (0, 1)
    room.env.inject_error("DELETE", "/channels/*/messages/*", status=503, times=1)
    await clear_club_channel(admin)
    assert len(panels_in(room)) == 1
    await room.restart()
    assert panels_in(room) == []
    assert room.query("SELECT id FROM panels UNION SELECT item_id FROM live_messages") == []


async def test_it_is_quiet_while_it_is_shut_out_and_catches_up_afterwards(room, club):
    await deny(club, "view_channel")
    await room.seat("Ann")
    await room.wait(A_MINUTE_AND_MORE)
    before = len(channel_requests(club))
    await room.member("Bo").tap_table("Sit down")
    await room.wait(10 * MINUTE)
    assert len(channel_requests(club)) == before
    await deny(club)
    assert "4 free seats" in panel_in(club).text


async def test_it_is_pinned_once_as_soon_as_that_is_permitted(room, admin):
    await deny(club := room.next_door(), "pin_messages")
    await admin.slash("rams-admin settings", club_channel=club.channel)
    await room.wait(HOUR)
    assert pins(club) == 0
    await deny(club)
    assert club.stored(panel_in(club).id).pinned
    await room.restart()
    assert pins(club) == 1
    await delete(club, panel_in(club))
    assert club.stored(panel_in(club).id).pinned


async def test_a_deleted_channel_is_asked_for_no_more(room, admin, club):
    await delete_channel(club)
    await room.seat("Ann")
    with requests(room) as made:
        await room.wait(10 * MINUTE)
    assert made == []
    assert panels_in(await set_up_club(room, admin))


async def test_it_goes_on_when_the_bot_is_added_again(room, club):
    add_again = await remove_bot(room)
    await room.wait(HOUR)
    await add_again()
    await room.seat("Ann")
    await room.wait(A_MINUTE_AND_MORE)
    assert "5 free seats" in panel_in(club).text
