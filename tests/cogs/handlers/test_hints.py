import re

from tests.support.secrecy import cards_in
from tests.support.tables import ALL_JOIN, refused, russian, swedish, taps

OTHER_HAND = "8H 9H 8C AC AD"


def hint_in(hand):
    return re.search(r"💡.*\n.*", hand.text)[0]


async def test_a_table_for_markers_has_no_hints(room):
    ann, *_ = await swedish(room)
    assert not ann.hand.offers("hint")


async def test_a_hint_names_a_move_in_private_and_makes_none(room):
    ann, bo, _ = await swedish(room, markers=False)
    table, speaking = room.table, ann.hand
    assert "Hint" not in bo.hand.labels
    assert re.search("Join|Rams!", hint_in(await ann.tap("Hint")))
    assert room.record["moves"] == []
    assert room.table.parts == table.parts
    await taps(room, f"{ALL_JOIN}, AS")
    assert "💡" not in ann.hand.text
    await refused(room, ann.tap_stale("Hint", speaking), "already made")
    assert cards_in(hint_in(await bo.tap("Hint"))) == {"7S", "8S"}


async def test_a_hint_to_take_the_turned_card_says_which_card_is_which(room):
    _, bo = await russian(room, hands=(OTHER_HAND, "AH KH QH AS 6D"), markers=False)
    await taps(room, "Keep, Keep")
    taken, given = hint_in(await bo.tap("Hint")).split(":")[0].split("give up")
    assert "Take" in taken
    assert cards_in(taken) == {"7H"}
    assert cards_in(given) == {"6D"}
    await bo.tap("Take trump")
    assert room.record["moves"][-1] == "take 6D"


async def test_a_hint_for_an_exchange_marks_its_cards_and_stays_the_same(room):
    ann, _ = await russian(room, hands=("AH KH QH 7C 6D", OTHER_HAND), markers=False)
    first = hint_in(await ann.tap("Hint"))
    assert hint_in(await ann.tap("7C")) == first
    assert hint_in(await ann.tap("Hint")) == first
    await ann.tap("Exchange")
    assert room.record["moves"] == ["exchange 7C 6D"]


async def test_a_hint_that_gives_up_no_card_has_its_reason_and_clears_the_marks(room):
    ann, _ = await russian(room, hands=("QS 10S 9S 7S 6S", OTHER_HAND), markers=False)
    await ann.tap("7S")
    assert "five of a suit" in hint_in(await ann.tap("Hint"))
    await ann.tap("Keep")
    assert room.record["moves"][0] == "keep"
