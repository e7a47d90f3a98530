"""Discord will not take all that it is sent."""

from bot.tables.table import SLOW_CLOCK
from tests.faults.trouble import HOUR, MINUTE, channel_requests, start
from tests.harness.room import open_room


async def test_redraws_that_queue_for_long_come_to_an_end(tmp_path):
    """A late redraw stops the clock, and starting it again takes another redraw."""
    async with open_room(tmp_path, requests_per_second=1 / 20, card_pictures=False) as room:
        await room.env.advance_time(MINUTE)
        await room.member("Ann").slash("rams new")
        await room.env.advance_time(MINUTE)
        await room.players[0].tap_table("Add computer")
        await room.players[0].tap_table("Start")
        await room.env.advance_time(10 * MINUTE)
        assert len(channel_requests(room)) <= 8
        assert room.state.blocked_since is None


async def test_when_discord_refuses_a_card_picture_text_serves_for_an_hour(room):
    ann, bo, _ = await start(room, clock=SLOW_CLOCK)
    assert "<:" in room.table.raw
    room.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    hand = await ann.tap("Join")
    assert hand.cards >= {"7C", "8C", "9C", "7D", "8D"}
    assert not any(part.get("emoji") for part in hand.parts)
    await room.env.advance_time(HOUR)
    hand = await bo.tap("Join")
    assert any(part.get("emoji") for part in hand.parts)
