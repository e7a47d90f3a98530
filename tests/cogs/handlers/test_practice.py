"""Practice tables, and the pause before a computer's move."""

import pytest

from tests.support.autoplay import play_deal, play_out
from tests.support.room import open_room
from tests.support.tables import ALL_JOIN, SWEDISH_TRICKS, refused, swedish, taps


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_practice_touches_no_balance_and_no_statistics(room, game):
    await room.seat("Ann", game=game, practice=True, deals=3)
    await play_out(room)
    assert any(any(changes.values()) for changes in room.state.sheet)
    assert room.query("SELECT * FROM ledger") == room.query("SELECT * FROM statistics") == []
    assert not room.env.bot.services.expert.answered


async def test_a_practice_seat_is_funded_again_when_it_is_short(room):
    hands = ("7S 8S 9S 7C 8C", "AH KH QH JH 10H", "7D 8D 9D 9C 10S")
    ann, *_ = await swedish(room, hands=hands, practice=True)
    scores = []
    for speaking in "", "Join, Join, ", "Join, ":
        await taps(room, f"{speaking}Rams!, Confirm, 7C, 10H, 9C")
        room.deck.stack(*hands, turned="7H")
        await ann.tap("Next deal")
        scores.append(room.record["scores"][0])
    assert scores == [85, 55, 10]
    await taps(room, "Fold, Fold")
    await ann.tap("Next deal")
    await taps(room, "Join, Join, Fold")
    await play_deal(room)
    assert room.state.seats[0].score == 5
    await ann.tap("Next deal")
    assert room.record["scores"][0] == 100


async def test_the_host_chooses_the_computers_level(room):
    ann, bo = await room.seat("Ann", "Bo", practice=True)
    await refused(room, bo.press(room.table.offers("level"), room.table), "host")
    shown = []
    for _ in range(4):
        await ann.press(room.table.offers("level"), room.table)
        shown.append(room.state.options.level)
        assert shown[-1] in room.table.offers("level").label.lower()
    assert shown == ["expert", "easy", "plain", "expert"]
    room.deck.first_dealer = 1
    await ann.tap_table("Start")
    assert room.env.bot.services.expert.answered


async def test_computers_pause_before_each_move(tmp_path):
    async with open_room(tmp_path, pause=10) as room:
        (ann,) = await room.seat("Ann", game="russian", practice=True)
        room.deck.first_dealer = 1
        await ann.tap_table("Start")
        await ann.tap("Keep")
        moves = [len(room.record["moves"])]
        for seconds in 4, 6, 10:
            await room.wait(seconds)
            moves.append(len(room.record["moves"]))
        assert moves == [1, 1, 2, 3]


async def test_the_fifth_trick_takes_one_pause(tmp_path):
    async with open_room(tmp_path, pause=10) as room:
        await swedish(room)
        await taps(room, f"{ALL_JOIN}, {SWEDISH_TRICKS}")
        assert {"7D", "7C", "AD"} <= room.table.cards
        assert (room.state.stage, room.on_turn) == ("playing", None)
        await room.wait(10)
        assert "Next deal" in room.table.labels
