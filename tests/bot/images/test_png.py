from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.images.png import indexed_png, rgb_png

SIZES = [(1, 1), (7, 72), (900, 145)]


def opened(png):
    Image.open(BytesIO(png)).verify()  # The checksums.
    return Image.open(BytesIO(png))


@pytest.mark.parametrize("size", SIZES)
def test_an_rgb_picture_reads_back_as_it_was(size):
    pixels = Random(1).randbytes(3 * size[0] * size[1])
    picture = opened(rgb_png(Image.frombytes("RGB", size, pixels)))
    assert (picture.mode, picture.size, picture.tobytes()) == ("RGB", size, pixels)


@pytest.mark.parametrize("size", SIZES)
def test_an_indexed_picture_reads_back_with_its_palette_and_clear_colour(size):
    pixels, palette = Random(1).randbytes(size[0] * size[1]), Random(2).randbytes(768)
    picture = opened(indexed_png(Image.frombytes("L", size, pixels), palette, 2))
    assert (picture.mode, picture.size, picture.tobytes()) == ("P", size, pixels)
    assert bytes(picture.getpalette()) == palette
    assert picture.info["transparency"] == 2
