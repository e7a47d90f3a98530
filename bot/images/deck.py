"""Whole playing cards for the table, face up and face down, each drawn once and kept."""

import zlib
from enum import Enum
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.images.caching import PixelCache
from bot.images.cards import suit_stencil
from bot.images.courts import bust
from bot.images.fonts import roboto
from bot.images.palette import BACK, BACK_PATTERN, DENSITY, GOLD, PAPER, indexed
from engine.core.cards import ACE, JACK

CORNER = 0.1  # The radius of a card's corners, as a share of its width.


class Size(Enum):
    """A width and a height in shown pixels. The two smallest have one pip, and a large index."""

    TINY = (32, 41)
    SMALL = (36, 49)
    MEDIUM = (52, 72)
    LARGE = (63, 88)

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels = (width * DENSITY, height * DENSITY)


# By rank: the heights of the pips in the two outer columns, and in the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def front(suit: str, ink: str, rank: int, index: str, size: Size) -> Image.Image:
    """A card's face as palette indexes, with square corners. `index` is its rank as written."""
    return _FRONTS.get(suit, ink, rank, index, size)


def _unpacked(suit: str, ink: str, rank: int, index: str, size: Size) -> Image.Image:
    return Image.frombytes("L", size.pixels, zlib.decompress(_packed(suit, ink, rank, index, size)))


_FRONTS = PixelCache(_unpacked, lambda face: face.width * face.height, budget=4_500_000)


@lru_cache(maxsize=512)
def _packed(suit: str, ink: str, rank: int, index: str, size: Size) -> bytes:
    """A face, compressed: every size in every language would otherwise take over 9 MB."""
    card = Image.new("RGB", size.pixels, PAPER)
    design = _compact if size in (Size.TINY, Size.SMALL) else _traditional
    design(card, suit, ink, rank, index)
    return zlib.compress(indexed(card).tobytes(), 1)


@cache
def back(size: Size) -> Image.Image:
    """A card's back as palette indexes: a lattice round a golden lozenge."""
    width, height = (2 * side for side in size.pixels)
    lattice = Image.new("RGB", (width, height), BACK)
    draw, gap = ImageDraw.Draw(lattice), width // 6
    x, y = width // 2, height // 2
    for start in range(x - 12 * gap, x + 12 * gap, gap):
        for lean in -y, y:
            draw.line((start - lean, 0, start + lean, height), BACK_PATTERN, 3)
    for reach, colour in (1.5, BACK), (1.1, GOLD), (0.75, BACK), (0.4, GOLD):
        across, down = reach * gap, reach * gap * 1.35
        draw.polygon([(x - across, y), (x, y - down), (x + across, y), (x, y + down)], colour)
    rim = width // 15
    draw.rounded_rectangle((-rim, -rim, width + rim, height + rim), 3 * rim, None, PAPER, 2 * rim)
    return indexed(lattice.reduce(2))


@cache
def lone_pip(suit: str, ink: str, side: int) -> Image.Image:
    """A suit's pip on a square of paper, as palette indexes. `side` is in the file's pixels."""
    paper = Image.new("RGB", (side, side), PAPER)
    _pip(paper, suit, ink, side / 2, side / 2, side)
    return indexed(paper)


@cache
def silhouette(size: Size) -> Image.Image:
    """The mask that rounds a card's corners."""
    width, height = size.pixels
    mask = Image.new("1", size.pixels)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), CORNER * width, 1)
    return mask


def _compact(card: Image.Image, suit: str, ink: str, rank: int, index: str) -> None:
    """Draw a small card's face: a large rank, with one pip or a bust."""
    width, height = card.size
    margin, tall = round(0.09 * width), round(0.32 * height)
    card.paste(ink, (margin, margin), _index(index, round(0.5 * width), tall))
    below = height - margin - tall
    if JACK <= rank < ACE:
        _pip(card, suit, ink, 0.77 * width, margin + tall / 2, 0.33 * width)
        figure = bust(rank, ink, below)
        card.paste(figure, ((width - below) // 2 + margin // 2, height - below), figure)
    else:
        side = 0.8 * below
        _pip(card, suit, ink, width - margin - side / 2, height - margin - side / 2, side)


def _traditional(card: Image.Image, suit: str, ink: str, rank: int, index: str) -> None:
    """Draw a full face. The corner index and any bust are drawn once, and repeated upside down."""
    width, height = card.size
    half = Image.new("RGBA", card.size)
    if JACK <= rank < ACE:
        side = round(0.46 * height)
        half.paste(bust(rank, ink, side), ((width - side) // 2, height // 2 - side))
    elif rank == ACE:
        _pip(card, suit, ink, width / 2, height / 2, 0.54 * width)
    else:
        outer, middle = _PIPS[rank]
        places = [(x, y) for x in (0.375, 0.625) for y in outer] + [(0.5, y) for y in middle]
        for x, y in places:
            at = x * width, (0.19 + 0.62 * y) * height
            _pip(card, suit, ink, *at, (0.22 if rank < 7 else 0.185) * width, inverted=y > 0.5)
    letters = _index(index, round(0.23 * width), round(0.17 * height))
    half.paste(ink, (round(0.15 * width - letters.width / 2), round(0.07 * width)), letters)
    _pip(half, suit, ink, 0.14 * width, 0.3 * height, 0.165 * width)
    for each in half, half.rotate(180):
        card.paste(each, mask=each)
    if JACK <= rank < ACE:
        belt = (0.19 * width, height / 2 - DENSITY, 0.8 * width, height / 2 + DENSITY - 1)
        ImageDraw.Draw(card).rounded_rectangle(belt, DENSITY, GOLD)


def _pip(
    card: Image.Image,
    suit: str,
    ink: str,
    x: float,
    y: float,
    side: float,
    *,
    inverted: bool = False,
) -> None:
    pip = suit_stencil(suit, round(side))
    corner = round(x - side / 2), round(y - side / 2)
    card.paste(ink, corner, pip.rotate(180) if inverted else pip)


@lru_cache(maxsize=128)
def _index(text: str, widest: int, height: int) -> Image.Image:
    """A rank's shape. A broad one is squeezed, since height is what keeps it legible."""
    font = roboto(160, weight=800, width=80)
    capital = -font.getbbox("K", anchor="ls")[1]
    left, top, right, bottom = font.getbbox(text, anchor="ls")
    ink = Image.new("L", (int(right - left), int(bottom - top)))
    ImageDraw.Draw(ink).text((-left, -top), text, 255, font, "ls")
    scale = height / capital
    return ink.resize((min(widest, round(ink.width * scale)), round(ink.height * scale)))
