"""Preferences: cards in words, and pings at once."""

import pytest

from tests.support.autoplay import play_out
from tests.support.members import forget
from tests.support.secrecy import Watch
from tests.support.tables import ALL_JOIN, swedish, taps

PICTURES = True


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_in_words_no_card_is_an_emoji_and_every_button_has_a_label(room, game):
    ann, bo = await room.seat("Ann", "Bo", game=game, deals=2)
    await ann.prefer("cards_in_words")
    await room.restart()
    await ann.slash("rams table")
    watch, cards = Watch(room), set()

    def look():
        watch.check()
        assert "<:" not in ann.hand.raw
        assert all(button.label for button in ann.hand.buttons)
        cards.update(ann.hand.cards)

    await play_out(room, after_move=look, avoid=("fold", "pass"))
    assert len(cards) > 8
    replay = await ann.replay()
    assert "<:" not in replay.raw
    assert "Next" in replay.labels
    assert "<:" in (await bo.replay()).raw


async def test_a_live_hand_changes_at_once_and_names_its_cards_and_the_trick(room):
    _, bo, _ = await swedish(room)
    await taps(room, f"{ALL_JOIN}, AS")
    await bo.tap("Words: Off", await bo.prefer())
    assert "Ann: ace of spades · went first" in bo.hand.text
    assert "nine of hearts, eight of spades, seven of spades" in bo.hand.text
    assert "Trump: seven of hearts · pot" in bo.hand.text
    await bo.tap("seven of spades")
    assert room.record["moves"][-1] == "play 7S"


async def test_a_ping_at_once_comes_for_every_turn_but_one_begun_by_ones_own_tap(room):
    ann, *_ = await swedish(room)
    await ann.prefer("ping_at_once")
    await taps(room, ALL_JOIN)
    assert [ping.pinged for ping in room.pings] == [[ann.id]]
    await taps(room, "AS")
    assert room.pings == []
    await taps(room, "7S, 9S, KS, 8S, 10S, AH, 9H, 9C, 7D, 7C, AD")
    await room.players[1].prefer("ping_at_once")
    await room.players[1].tap("Next deal")
    assert room.awaited.name == "Bo"
    assert room.pings == []


async def test_preferences_are_erased_with_their_member_and_looking_stores_nothing(room):
    ann = room.member("Ann")
    await ann.prefer()
    assert room.query("SELECT * FROM members") == []
    await ann.prefer("cards_in_words", "ping_at_once")
    await forget(ann)
    assert (await ann.prefer()).labels == ["Words: Off", "Ping: Off", "Back"]
    assert room.query("SELECT * FROM preferences") == []
