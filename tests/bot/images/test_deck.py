import pytest

from bot.i18n.localizer import LANGUAGES, Localizer
from bot.images import deck, palette
from bot.images.inks import RED, DeckColours
from engine.core.cards import pack


@pytest.mark.parametrize("colours", DeckColours)
@pytest.mark.parametrize("size", deck.Size)
def test_every_card_looks_different_and_is_in_the_ink_of_its_suit(size, colours):
    tr = Localizer()
    faces = {
        card: deck.front(card.suit, colours.ink(card.suit), card.rank, tr.rank(card.rank), size)
        for card in pack(52)
    }
    assert len({face.tobytes() for face in (*faces.values(), deck.back(size))}) == 53
    for card, face in faces.items():
        used = face.histogram()
        assert used[palette.index_of(colours.ink(card.suit))] > 200
        assert not used[palette.CLEAR]


def test_a_court_bears_the_letter_of_each_language():
    queens = [
        deck.front("H", RED, 12, Localizer(each).rank(12), deck.Size.TINY) for each in LANGUAGES
    ]
    assert len({queen.tobytes() for queen in queens}) == len(LANGUAGES)


def test_the_colours_fit_in_one_byte():
    assert len(palette.PALETTE) <= 3 * 256
