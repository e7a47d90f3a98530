"""The guided first deals."""

import pytest

from tests.support.private_play import record_of

TAPS = {
    "swedish": "Fold, Next deal, Join, AS, KD, 9H, QH, Next deal, Rams!, Confirm, AH, KH, QH, JH",
    "russian": "6C, 7C, Exchange, AS, 8D, 9H, KH, Next deal, Keep, AH, Partiya!",
}


@pytest.mark.parametrize("game", TAPS)
async def test_it_is_kept_under_rules_teaches_each_tap_and_leads_to_practice(room, game):
    ann = room.member("Ann")
    await ann.tap("Learn to play", await ann.rules(game))
    for name in TAPS[game].split(", "):
        assert "🎓" in ann.hand.text
        assert "⚠️" not in (await ann.tap(name)).text
    assert "know the game" in ann.hand.text
    await ann.tap("Practice")
    assert record_of(room)["game"] == game


async def test_a_wrong_tap_changes_nothing_and_can_be_tried_again(room):
    (ann,) = await room.seat("Ann")
    seat = ann.hand
    await ann.tap("Learn to play")
    assert "Not that one" in (await ann.tap("Join")).text
    assert record_of(room, "guide")["moves"] == []
    assert "Hint" not in ann.hand.labels
    assert "Folding cost you nothing" in (await ann.tap("Fold")).text
    assert room.message(seat.id).parts == seat.parts
