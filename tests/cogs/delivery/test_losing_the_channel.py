"""The table's message, or the right to post it, is taken away."""

import pytest

from bot.domain.tables.table import Stage
from tests.support.autoplay import play_deal
from tests.support.trouble import (
    DAY,
    HOUR,
    MINUTE,
    channel_requests,
    delete_channel,
    deny,
    pot_and_seats,
    remove_bot,
    start,
    timeouts,
)

PERMISSIONS = ["send_messages", "view_channel"]


async def test_a_deleted_table_is_posted_again_as_it_was(room):
    await start(room)
    old = room.table
    room.env.backend.delete_message(room.channel.id, old.id)
    await room.env.settle()
    [new] = room.messages()
    assert (new.id != old.id, new.text) == (True, old.text)
    assert room.table_message_id == new.id


async def test_a_table_deleted_without_an_event_is_posted_again_at_the_next_move(room):
    ann, *_ = await start(room)
    del room.env.backend.messages[room.channel.id][room.table.id]
    await ann.tap("Join")
    assert "joined" in room.table.text


async def test_a_table_that_may_be_edited_no_more_is_posted_anew(room):
    ann, *_ = await start(room)
    old = room.table
    room.env.inject_error("PATCH", "/channels/*", status=400, code=30046)
    await ann.tap("Join")
    [new] = room.messages()
    assert (new.id != old.id, "joined" in new.text) == (True, True)


@pytest.mark.parametrize("loss", [delete_channel, remove_bot])
async def test_nothing_more_is_asked_of_a_channel_that_is_gone(room, loss):
    await start(room)
    asked = len(channel_requests(room))
    await loss(room)
    await room.env.advance_time(2 * HOUR)
    assert (room.state.stage, pot_and_seats(room)) == (Stage.CLOSED, (0, 0))
    assert len(channel_requests(room)) == asked


@pytest.mark.parametrize("permission", PERMISSIONS)
async def test_a_revoked_permission_stops_the_clock_until_it_is_restored(room, permission):
    ann, *_ = await start(room)
    await deny(room, permission)
    asked = len(channel_requests(room))
    await room.env.advance_time(3 * HOUR + MINUTE)
    assert (room.record["moves"], timeouts(room)) == ([], 0)
    assert len(channel_requests(room)) - asked <= 2 * 4  # At first, and then hourly.

    await deny(room)
    assert [ping.pinged for ping in room.pings] == [[ann.id]]
    assert len(room.messages()) == 2
    assert "clock is stopped" not in room.table.text
    await room.env.advance_time(29)
    assert room.record["moves"] == []
    await room.env.advance_time(31)
    assert room.record["moves"] == ["fold"]


async def test_changes_that_do_not_restore_the_permission_cause_no_requests(room):
    await start(room)
    await deny(room, "send_messages")
    await room.env.advance_time(MINUTE)
    asked = len(channel_requests(room))
    for _ in range(3):
        await deny(room.next_door(), "add_reactions")
    assert len(channel_requests(room)) == asked


async def test_play_can_go_on_where_the_bot_may_edit_but_not_send(room):
    await start(room)
    await deny(room, "send_messages")
    await room.env.advance_time(MINUTE)
    assert "clock is stopped" in room.table.text
    await play_deal(room)
    assert room.state.sheet


@pytest.mark.parametrize("permission", PERMISSIONS)
async def test_a_table_that_cannot_post_for_a_day_is_played_out(room, permission):
    await start(room)
    await deny(room, permission)
    await room.env.advance_time(MINUTE)
    await room.restart()
    await room.env.advance_time(DAY - HOUR)
    assert (room.state.stage, timeouts(room)) == (Stage.PLAYING, 0)
    await room.env.advance_time(3 * HOUR)
    assert (room.state.ending, len(room.state.sheet)) == ("unreachable", 1)
    assert pot_and_seats(room) == (0, 0)
    assert room.query("SELECT retired FROM tables") == [(1,)]


async def test_a_summary_goes_without_its_chart_where_files_are_forbidden(room):
    await start(room, deals=1)
    room.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await room.member("Dag", admin=True).slash("rams-admin end")
    assert (bool(room.table.offers("rematch")), room.table.attachments) == (True, [])


async def test_a_server_outage_keeps_the_clock_stopped_though_posting_works_again(room):
    """Any step gives a table's time back, but only the server's return may start its clock."""
    await start(room)
    await deny(room, "send_messages")
    await room.env.advance_time(MINUTE)
    backend = room.env.backend
    backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    await room.env.settle()
    backend.get_channel(room.channel.id).overwrites.clear()
    await room.env.advance_time(3 * HOUR)
    assert (room.state.stage, room.record["moves"]) == (Stage.PLAYING, [])


async def test_a_table_that_another_bot_keeps_deleting_says_so_once_and_waits_for_a_tap(room):
    async def delete_tables():
        deleted = 0
        while tables := [seen for seen in room.messages() if seen.offers("manage")]:
            room.env.backend.delete_message(room.channel.id, tables[0].id)
            await room.env.settle()
            deleted += 1
            assert deleted < 10
        return deleted

    ann, *_ = await start(room)
    assert await delete_tables() == 4
    [notice] = room.messages()
    assert "keeps deleting" in notice.text
    await ann.tap("My hand", notice)
    assert (await delete_tables(), len(room.messages())) == (1, 1)
    await room.wait(10 * MINUTE)
    assert (timeouts(room), len(room.messages())) == (0, 1)
    await ann.tap("Join")
    assert "joined" in room.table.text
    assert not any("keeps deleting" in seen.text for seen in room.messages())


async def test_an_idle_table_closes_without_reopening_its_archived_thread(room):
    (ann,) = await room.seat("Ann", clock=43200, thread=False)
    await ann.tap_table("Start")
    room.env.inject_error("PATCH", "/channels/*", status=400, code=50083, times=None)
    await room.wait(2 * HOUR)
    asked = len(channel_requests(room))
    await room.restart()
    await room.wait(DAY)
    assert room.query("SELECT retired FROM tables") == [(1,)]
    assert {request.method for request in channel_requests(room)[asked:]} == {"PATCH"}
