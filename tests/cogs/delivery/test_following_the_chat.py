"""In a channel where people talk, what they need stays in sight."""

import pytest

from tests.support.autoplay import Autoplayer
from tests.support.tables import ALL_JOIN, requests, swedish, taps


def below(room, player):
    """How many messages a member sees below their hand."""
    stored = room.env.backend.messages[room.channel.id].values()
    return sum(m.id > player.hand.id and m.visible_to(player.id) for m in stored)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_with_a_line_of_chat_for_each_move_the_hand_is_among_the_last_five(room, game):
    await room.seat("Ann", "Bo", "Cleo", "Dag", game=game, deals=3)
    autoplayer, depths = Autoplayer(room, avoid=("fold", "pass", "rams")), []
    while not room.table.offers("rematch"):
        turn = room.state.turn
        if turn:
            player, _, message = autoplayer.next_tap()
            assert message.id == player.hand.id, "a card took a second tap"
            assert "Your turn" in message.text
            assert len(player.messages) == 1
            depths.append(below(room, player))
        await autoplayer.tap_once()
        if room.state.turn != turn:
            await room.chat()
    assert len(depths) > 60
    assert sum(depth < 5 for depth in depths) >= 0.95 * len(depths), depths
    assert not room.pings


async def test_as_a_turn_begins_one_message_moves_the_hand(room):
    ann, bo, cleo = await swedish(room)
    bos, cleos = bo.hand.id, cleo.hand.id
    await ann.tap("Join")
    assert bo.hand.id == bos
    await room.chat(1)
    await bo.tap("Join")
    assert cleo.hand.id > cleos
    assert below(room, cleo) == 0
    assert room.message(cleos) is None


async def test_within_a_turn_a_hand_stays_under_three_messages_and_moves_under_four(room):
    ann, *_ = await swedish(room)
    first = ann.hand.id
    await room.chat(3)
    assert ann.hand.id == first
    await room.chat(1)
    assert below(room, ann) == 0
    assert room.message(first) is None


async def test_a_hand_that_moves_keeps_the_question_on_it(room):
    ann, *_ = await swedish(room)
    question = await ann.tap("Rams!")
    await room.chat(4)
    assert ann.hand.id > question.id
    assert ann.hand.labels == ["Back", "Confirm"]


async def test_a_hand_that_has_moved_is_still_kept_up_to_date(room):
    ann, bo, _ = await swedish(room)
    await room.chat(4)
    await ann.tap("Join")
    moved = bo.hand.id
    await room.wait(60)
    assert bo.hand.id == moved
    assert "You folded" in bo.hand.text


async def test_a_hand_that_cannot_be_moved_is_pinged_for_at_once(room):
    ann, bo, _ = await swedish(room)
    await room.chat(4)
    room.env.inject_error("POST", "/webhooks/*", status=404, code=10015)
    await ann.tap("Join")
    assert [ping.pinged for ping in room.pings] == [[bo.id]]
    assert "Your turn" in (await bo.tap("My hand", room.pings[0])).text


async def test_a_waiting_hand_is_not_moved(room):
    *_, cleo = await swedish(room)
    await taps(room, ALL_JOIN)
    waiting = cleo.hand
    await room.chat(6)
    await taps(room, "AS")
    assert cleo.hand.id == waiting.id
    assert cleo.hand.parts == waiting.parts


async def test_a_buried_lobby_comes_down_at_most_once_a_minute(room):
    await room.seat("Ann")
    first = room.table.id
    await room.chat(8)
    assert room.table.id > first
    assert room.message(first) is None
    with requests(room) as made:
        await room.chat(16)
    assert made == []
