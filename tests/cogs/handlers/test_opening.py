"""`/rams new`, `/rams table`, the rules, My hand and Rematch."""

import discord
import pytest
from simcord.builders import ChannelHandle

from tests.support.autoplay import play_out
from tests.support.tables import end_by_admin, refused, seated, set_rules, swedish, taps


def thread_in(room, parent, **kind):
    thread = room.env.backend.create_thread(parent.id, "evening", room.guild.owner.id, **kind)
    return ChannelHandle(room.env, room.guild, thread)


def denying(room, *permissions):
    denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
    return room.guild.create_text_channel("shut", overwrites={room.env.bot.user: denied})


async def test_alone_a_game_is_one_command_and_one_tap_away(room):
    ann = room.member("Ann")
    hand = await ann.slash("rams new")
    assert hand.private
    assert room.table.id < hand.id
    assert "2 computers" in room.table.text
    await ann.tap_table("Start")
    assert seated(room) == ["Ann", None, None]
    assert ann.hand.id == hand.id
    assert room.state.deal_number == 1
    assert hand.cards == set() != ann.hand.cards


async def test_a_second_table_in_a_channel_links_to_the_first(room):
    await room.seat("Ann")
    link = f"/{room.guild.id}/{room.channel.id}/{room.table.id}"
    await refused(room, room.member("Bo").slash("rams new", game="russian"), link)


async def test_a_stake_is_refused_where_there_is_none(room):
    ann = room.member("Ann")
    await refused(room, ann.slash("rams new", stake=5), "Russian")
    await refused(room, ann.slash("rams new", game="russian", markers=False, stake=5), "no stake")


@pytest.mark.parametrize(
    ("denied", "in_thread", "named"),
    [
        (["view_channel"], False, ["View Channel"]),
        (["send_messages"], False, ["Send Messages"]),
        (["send_messages_in_threads"], True, ["Send Messages in Threads"]),
    ],
)
async def test_a_missing_permission_is_named(room, denied, in_thread, named):
    channel = denying(room, *denied)
    there = room.next_door(thread_in(room, channel) if in_thread else channel)
    answer = await refused(there, there.member("Ann").slash("rams new"), named[0])
    assert all(name in answer.text for name in named)
    assert ("View Channel" in answer.text) == ("view_channel" in denied)


@pytest.mark.parametrize(
    "place",
    [
        lambda room: thread_in(room, room.channel),
        lambda room: thread_in(room, room.guild.create_forum_channel("games")),
        lambda room: room.guild.create_voice_channel("Lounge"),
    ],
    ids=["thread", "forum post", "voice chat"],
)
async def test_a_table_works_outside_plain_channels(room, place):
    there = room.next_door(place(room))
    await there.seat("Ann", "Bo", "Cleo", deals=1)
    await play_out(there, stay_out=True)
    assert there.state.ending == "played_out"
    assert there.table.attachments
    assert not room.messages()


async def test_without_attach_files_a_table_plays_with_no_pictures(room):
    there = room.next_door(denying(room, "attach_files"))
    await there.seat("Ann", "Bo", "Cleo", deals=1)
    await play_out(there, stay_out=True)
    assert there.state.ending == "played_out"


async def test_a_private_thread_that_the_bot_is_not_in_says_how_to_let_it_in(room):
    thread = thread_in(room, room.channel, type=discord.ChannelType.private_thread.value)
    ann = room.next_door(thread).member("Ann")
    room.env.backend.add_thread_member(thread.id, ann.id)
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    answer = await ann.slash("rams new")
    assert "Mention me here first" in answer.text


async def test_my_hand_opens_a_fresh_hand_and_removes_the_old(room):
    ann, bo, _ = await swedish(room)
    old = bo.hand
    fresh = await bo.tap_table("My hand")
    assert [seen.id for seen in bo.messages] == [fresh.id] != [old.id]
    assert fresh.cards == old.cards
    await ann.tap("Join")
    assert room.on_turn is bo


async def test_sitting_down_twice_only_opens_the_hand(room):
    _, bo, _ = await swedish(room)
    assert "9H" in (await bo.tap_table("Sit down")).cards
    assert len(room.state.people) == 3


async def test_rams_table_brings_the_table_down_and_opens_the_hand(room):
    ann, *_ = await swedish(room)
    old, chat = room.table, await ann.actor.send(room.channel, "where is it?")
    hand = await ann.slash("rams table")
    assert room.message(old.id) is None
    assert chat.id < room.table.id < hand.id
    assert [seen.id for seen in ann.messages] == [hand.id]
    await taps(room, "Join")
    assert room.table.text != old.text


async def test_rams_table_shows_a_stranger_no_hand(room):
    zoe = room.member("Zoe")
    await refused(room, zoe.slash("rams table"), "/rams new")
    await swedish(room)
    old = room.table
    answer = await zoe.slash("rams table")
    assert answer.private
    assert not answer.cards
    assert room.table.id > old.id


async def test_the_rules_are_private_and_know_this_tables_house_rules(room):
    (ann,) = await room.seat("Ann", game="russian")
    await set_rules(ann, queen_of_spades=True)
    rules = await ann.rules()
    assert rules.private
    assert "Partiya!" in rules.text
    assert "Queen of spades" in rules.text
    details = await ann.tap("Details", rules)
    assert details.id == rules.id
    assert details.text != rules.text
    assert (await ann.tap("Back", details)).text == rules.text
    other_game = await ann.rules("swedish")
    assert "Rams!" in other_game.text
    assert "Queen of spades" not in other_game.text


async def test_rematch_opens_a_lobby_with_the_same_settings(room):
    ann, bo = await room.seat("Ann", "Bo", game="russian", deals=2, clock=120, stake=7)
    await set_rules(ann, "Mushka")
    options = room.state.options
    await ann.tap_table("Start")
    await end_by_admin(room)
    summary = room.table
    await room.restart()

    assert (await bo.tap("Rematch", summary)).private
    assert room.state.options == options
    assert room.state.stage == "lobby"
    assert room.host == bo
    assert seated(room) == ["Bo"]
    assert room.message(summary.id).text == summary.text
    await ann.tap("Rematch", summary)
    assert seated(room) == ["Bo", "Ann"]
    await bo.tap_table("Start")
    await refused(room, ann.tap("Rematch", summary), str(room.table.id))
