"""There is more to send than the global limit lets through."""

from tests.support.room import open_room
from tests.support.trouble import MINUTE, channel_requests


async def test_redraws_that_queue_for_long_come_to_an_end(tmp_path):
    """A late redraw stops the clock, and starting it again takes another redraw."""
    async with open_room(tmp_path, requests_per_second=1 / 20) as room:
        await room.env.advance_time(MINUTE)
        await room.member("Ann").slash("rams new")
        await room.env.advance_time(MINUTE)
        await room.players[0].tap_table("Add computer")
        await room.players[0].tap_table("Start")
        await room.env.advance_time(10 * MINUTE)
        assert len(channel_requests(room)) <= 8
        assert not room.state.pauses
