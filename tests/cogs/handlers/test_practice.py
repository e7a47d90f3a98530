"""Tables without markers, and the pause before a computer's move."""

import pytest

from tests.support.autoplay import play_out
from tests.support.members import forge, press
from tests.support.room import open_room
from tests.support.tables import ALL_JOIN, SWEDISH_TRICKS, refused, swedish, taps


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_a_table_without_markers_touches_no_balance_and_no_statistics(room, game):
    (ann,) = await room.seat("Ann", game=game, markers=False, deals=3)
    await play_out(room)
    assert any(any(changes.values()) for changes in room.state.sheet)
    assert room.query("SELECT * FROM ledger") == room.query("SELECT * FROM statistics") == []
    assert not room.env.bot.services.expert.answered
    assert "No deals yet" in (await ann.profile()).text
    assert "none yet" in (await ann.payments()).text
    assert "Nobody has played" in (await ann.slash("rams balance")).text


async def test_the_host_chooses_the_computers_level(room):
    ann, bo = await room.seat("Ann", "Bo", markers=False)
    settings = await ann.menu()
    await refused(room, forge(bo, settings.offers("level").custom_id), "host")
    shown = []
    for _ in range(4):
        settings = await press(ann, "level", settings)
        shown.append(room.state.options.level)
        assert f"Computers: 0 · {shown[-1]}" in settings.text
    assert shown == ["expert", "easy", "plain", "expert"]
    await room.wait(10)
    room.deck.first_dealer = 1
    await ann.tap_table("Start")
    assert room.env.bot.services.expert.answered


async def test_the_fourth_trick_stays_on_screen_for_the_pause_before_the_fifth(tmp_path):
    async with open_room(tmp_path, pause=10) as room:
        await swedish(room)
        await taps(room, f"{ALL_JOIN}, {SWEDISH_TRICKS}")
        assert {"7D", "7C", "AD"} <= room.table.cards
        assert room.state.stage == "playing"
        assert room.on_turn is None
        await room.wait(10)
        assert "Next deal" in room.table.labels
