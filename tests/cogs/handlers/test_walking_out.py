"""Leaving the server, or taking the channel or the bot away, escapes no loss."""

import pytest

from bot.domain.tables.table import Stage
from tests.support.autoplay import play_deal
from tests.support.trouble import (
    DAY,
    HOUR,
    MINUTE,
    bot_down,
    delete_channel,
    pot_and_seats,
    remove_bot,
    start,
)


async def test_a_host_who_leaves_the_server_on_their_turn_is_timed_out_and_replaced(room):
    ann, bo, cleo = await start(room)
    await room.member("Dag").tap_table("Sit down")
    room.guild.remove_member(ann.actor)
    await room.env.advance_time(MINUTE)
    assert room.record["moves"] == ["fold"]
    await bo.tap("Fold")
    await cleo.tap("Next deal")
    while ann in room.present:
        if room.awaited is ann:
            await room.env.advance_time(MINUTE)
        else:
            await room.awaited.tap("Join")
    assert room.host is bo
    await play_deal(room, stay_out=True)
    assert "Ann was away" in room.table.text
    assert pot_and_seats(room)[1] == 3


async def test_a_table_that_everybody_walks_away_from_leaves_only_its_summary(room):
    players = await start(room, game="russian", deals=5)
    await room.env.advance_time(HOUR)
    assert room.table.offers("rematch")
    assert room.state.sheet
    assert pot_and_seats(room) == (0, 0)
    assert sum(map(room.balance, players)) == 300
    assert len(room.messages()) == 1, "a ping was left behind"


async def deletes_the_channel(room):
    await delete_channel(room)


async def removes_the_bot(room):
    await remove_bot(room)


async def removes_the_bot_while_it_is_down(room):
    async with bot_down(room):
        room.env.backend.remove_guild(room.guild.id)
    await room.wait(DAY + MINUTE)  # A server that is merely missing is given a day to return.


async def has_an_admin_end_it(room):
    await room.member("Dag", admin=True).slash("rams-admin end")


@pytest.mark.parametrize(
    ("escape", "ending"),
    [
        (deletes_the_channel, "unreachable"),
        (removes_the_bot, "unreachable"),
        (removes_the_bot_while_it_is_down, "unreachable"),
        (has_an_admin_end_it, "admin"),
    ],
)
async def test_a_failing_rams_is_paid_for_though_the_bidder(room, escape, ending):
    ann, *_ = await start(room)
    await ann.tap("Rams!")
    await ann.tap("Confirm")
    await escape(room)
    paid = room.query("SELECT amount FROM ledger WHERE reason = 'rams_failed'")
    assert paid == [(5,), (5,), (5,)]  # The pot, and each opponent.
    share = sum(each.net(room.state.lineup[0]) for each in room.state.share_outs)
    assert room.balance(ann) == 85 + share <= 89
    assert room.state.ending == ending
    assert room.state.stage is Stage.CLOSED
    assert pot_and_seats(room) == (0, 0)
    assert room.query("SELECT retired FROM tables") == [(1,)]


async def test_a_russian_stake_is_played_for_to_the_end_when_the_channel_is_deleted(room):
    players = await start(room, game="russian", stake=20)
    await delete_channel(room)
    assert sorted(map(room.balance, players)) == [80, 80, 140]
