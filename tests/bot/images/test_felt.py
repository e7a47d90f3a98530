from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.images.deck import Size
from bot.images.felt import TALLEST, Felt
from bot.images.inks import DeckColours
from bot.images.palette import GILT, PAPER, WOOD
from bot.images.scenes import Face


def seen(felt):
    return Image.open(BytesIO(felt.png())).convert("RGBA")


def area(picture, colour):
    areas = {each: pixels for pixels, each in picture.getcolors()}
    return areas.get(ImageColor.getcolor(colour, "RGBA"), 0)


def table_with(face, colours):
    felt = Felt(120, colours)
    felt.card(20, 20, Size.MEDIUM, face)
    return seen(felt)


def named(name):
    felt = Felt(60)
    felt.name(20, 30, name, "Player 1", PAPER, 200)
    return felt.png()


@pytest.mark.parametrize("colours", DeckColours)
@pytest.mark.parametrize("suit", "CDHS")
def test_a_winning_card_is_golden_and_keeps_the_ink_of_its_suit(suit, colours):
    plain, golden = (table_with(Face(suit, 9, "9", won), colours) for won in (False, True))
    assert area(golden, colours.ink(suit)) >= area(plain, colours.ink(suit)) > 1000
    assert area(golden, GILT) >= area(plain, PAPER) > 1000


@pytest.mark.parametrize("height", [1, 4, 5, 30])
def test_a_plate_of_any_height_fills_its_box_except_for_the_corners(height):
    felt = Felt(60)
    felt.plate(20, 20, 60, height, GILT)
    assert 0.9 < area(seen(felt), GILT) / (180 * 3 * height) < 1


def test_a_name_in_small_capitals_gets_its_letters():
    assert named("ᴍᴏᴏɴ") == named("moon") != named("Player 1")


@pytest.mark.parametrize("height", [60, 201, TALLEST])
def test_a_table_of_any_height_has_a_rail_and_clear_corners(height):
    picture = seen(Felt(height))
    right, bottom = picture.width - 1, picture.height - 1
    for corner in (0, 0), (right, 0), (0, bottom), (right, bottom):
        assert picture.getpixel(corner)[3] == 0
    for edge in (90, 1), (90, bottom - 1), (1, 90), (right - 1, 90):
        assert picture.getpixel(edge) == ImageColor.getcolor(WOOD, "RGBA")
