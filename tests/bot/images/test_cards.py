from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageFilter

from bot.images.cards import card_png

NUMBERS = [str(number) for number in range(2, 11)]
PACKS = [[*NUMBERS, *courts.split()] for courts in ("J Q K A", "Kn D K E", "В Д К Т")]
RANKS = sorted({rank for pack in PACKS for rank in pack})
SUITS = "CDHS"


def face(rank, suit):
    return Image.open(BytesIO(card_png(rank, suit)))


def ink(rank, suit, side=128):
    """Where the face is dark, whatever the colour."""
    grey = face(rank, suit).convert("L").resize((side, side), Image.Resampling.LANCZOS)
    return grey.point(lambda level: 255 * (level < 150))


def area(mask):
    return mask.histogram()[255]


def test_every_face_fills_an_emoji_and_is_within_discords_size_limit():
    for rank in RANKS:
        for suit in SUITS:
            picture = face(rank, suit)
            assert picture.format == "PNG"
            assert picture.size == (128, 128)
            assert area(picture.getchannel("A")) > 0.95 * 128 * 128
            assert len(card_png(rank, suit)) < 256 * 1024


@pytest.mark.parametrize("pack", PACKS, ids=["English", "Swedish", "Russian"])
def test_the_faces_of_a_pack_differ_at_22_pixels_without_colour(pack):
    inks = {rank + suit: ink(rank, suit, 22) for rank in pack for suit in SUITS}
    for one, other in combinations(inks, 2):
        assert area(ImageChops.difference(inks[one], inks[other])) >= 8, (one, other)


def test_spade_and_club_differ_in_a_quarter_of_their_shape():
    spade, club = (ink("7", suit).crop((58, 58, 124, 124)) for suit in "SC")
    assert area(ImageChops.difference(spade, club)) > area(spade) / 4


@pytest.mark.parametrize("suit", SUITS)
def test_no_rank_touches_the_suit(suit):
    inner = (5, 5, 123, 123)
    inks = {rank: ink(rank, suit).crop(inner) for rank in RANKS}
    pip = ImageChops.darker(inks["7"], inks["10"])
    pip.paste(0, (0, 0, 118, 52))
    pip.paste(0, (0, 0, 52, 118))
    moat = ImageChops.subtract(pip.filter(ImageFilter.MaxFilter(5)), pip)
    assert area(moat) > 0
    assert [rank for rank in RANKS if area(ImageChops.darker(inks[rank], moat))] == []


@pytest.mark.parametrize(("rank", "suit"), [("A", "X"), ("A", ""), ("", "S"), ("Knekt", "S")])
def test_a_card_that_does_not_exist_is_refused(rank, suit):
    with pytest.raises(ValueError, match=r"A (rank|suit) is"):
        card_png(rank, suit)
