import re

import pytest

from bot.i18n.localizer import LANGUAGES, Localizer
from cogs.screens.hand import hint
from cogs.screens.renderer import Renderer
from engine.ai.advice import Advice, Ground, Value, Why
from engine.core.moves import parse_move
from engine.core.views import public_view
from tests.support import deals
from tests.support.room import open_room
from tests.support.secrecy import cards_in
from tests.support.tables import ALL_JOIN, refused, russian, swedish, taps

OTHER_HAND = "8H 9H 8C AC AD"


@pytest.fixture
async def thinking(tmp_path):
    """A room whose expert has time to find a reason, however busy the machine."""
    async with open_room(tmp_path, think_ms=1000) as room:
        yield room


def hint_in(hand):
    return re.search(r"💡.*\n.*", hand.text)[0]


async def test_only_practice_has_hints(room):
    ann, *_ = await swedish(room)
    assert not ann.hand.offers("hint")


async def test_a_hint_names_a_move_in_private_and_makes_none(room):
    ann, bo, _ = await swedish(room, practice=True)
    table, speaking = room.table, ann.hand
    assert "Hint" not in bo.hand.labels
    assert re.search("Join|Rams!", hint_in(await ann.tap("Hint")))
    assert (room.record["moves"], room.table.parts) == ([], table.parts)
    await taps(room, f"{ALL_JOIN}, AS")
    assert "💡" not in ann.hand.text
    await refused(room, ann.tap_stale("Hint", speaking), "already made")
    assert cards_in(hint_in(await bo.tap("Hint"))) == {"7S", "8S"}


async def test_a_fold_is_explained_by_what_joining_costs(thinking):
    hands = ("AS KS AH KH 7D", "9S 10S AD 8D 9C", "7S 8S 9D 7C 8C")
    *_, cleo = await swedish(thinking, hands=hands, practice=True)
    await taps(thinking, "Join, Swap, Join")
    words = r"Fold\W+joining loses about \d\.\d markers, as .* no trick\.\n.*Next best: \W*Join"
    assert re.search(words, hint_in(await cleo.tap("Hint")))


async def test_five_of_a_suit_is_the_reason_to_keep_it(thinking):
    ann, _ = await russian(thinking, hands=("QS 10S 9S 7S 6S", OTHER_HAND), practice=True)
    assert re.search(r"Keep\W+you write off 5 \(five of a suit\)\.", hint_in(await ann.tap("Hint")))


async def test_a_hint_to_take_the_turned_card_says_which_card_is_which(room):
    _, bo = await russian(room, hands=(OTHER_HAND, "AH KH QH AS 6D"), practice=True)
    await taps(room, "Keep, Keep")
    taken, given = hint_in(await bo.tap("Hint")).split(":")[0].split("give up")
    assert ("Take" in taken, cards_in(taken), cards_in(given)) == (True, {"7H"}, {"6D"})
    await bo.tap("Take trump")
    assert room.record["moves"][-1] == "take 6D"


async def test_a_hint_for_an_exchange_marks_its_cards_and_stays_the_same(thinking):
    ann, _ = await russian(thinking, hands=("AH KH QH 7C 6D", OTHER_HAND), practice=True)
    first = hint_in(await ann.tap("Hint"))
    assert hint_in(await ann.tap("7C")) == first
    assert hint_in(await ann.tap("Hint")) == first
    await ann.tap("Exchange")
    assert thinking.record["moves"] == ["exchange 7C 6D"]


async def test_a_hint_that_gives_up_no_card_clears_the_marks(thinking):
    ann, _ = await russian(thinking, hands=("QS 10S 9S 7S 6S", OTHER_HAND), practice=True)
    await ann.tap("7S")
    await ann.tap("Hint")
    await ann.tap("Keep")
    assert thinking.record["moves"][0] == "keep"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ground_for_a_hint_has_words_of_its_own(language):
    look, public = Renderer(Localizer(language), {}), public_view(deals.russian())
    values = Value(parse_move("keep"), 0.5), Value(parse_move("pass"), 0.25, cost=0.25)
    for figure in 0, 0.7, 1:
        whys = [Why(ground, figure, figure, "jack_pair", 5) for ground in Ground]
        hints = {hint(look, public, Advice(values, why)) for why in whys}
        assert len(hints) == len(Ground)
        assert all("25" in text and "hint-" not in text and "{" not in text for text in hints)
