"""The fixed palette of the table's pictures.

They are composed as palette indexes, at one byte a pixel, which is much quicker to paste and to
encode than RGB.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import dist

from PIL import Image, ImageColor

from bot.images.inks import BLACK, INKS

Colour = tuple[int, ...]

DENSITY = 3  # Pixels in the file to one pixel shown.

PAPER = "#fcfcf8"
OUTLINE = BLACK
GOLD = "#fcc43c"
GILT = "#ffe491"  # The paper of a card that took a trick.
SKIN = "#fcdcbc"
HAIR = "#a05c24"
SILVER = "#c8ccd4"
BACK = "#941c30"
BACK_PATTERN = "#d4707c"
MIST = "#bce0cc"  # Quiet text on the felt.
LOSS = "#ffb0a0"
WOOD = "#5c3418"
WOOD_LIGHT = "#94602c"
SHADOW = "#062c1a"
FELT = "#125c38"
PLATE = "#0d462a"
_FELT_LIGHT = "#1e8050"

CLEAR = 0  # The index of the transparent corners.
FELT_SHADES = range(1, 49)  # The indexes from `SHADOW` to the brightest felt.

# The palette is made of gradients (from, to, steps), which give the shades for antialiased edges.
_RAMPS = [
    (SHADOW, _FELT_LIGHT, len(FELT_SHADES)),
    *((ink, ground, 9) for ink in INKS for ground in (PAPER, GILT)),
    *((ink, GOLD, 5) for ink in INKS),
    *((FELT, ink, 9) for ink in (PAPER, GOLD, MIST, LOSS)),
    *((OUTLINE, fill, 5) for fill in (SKIN, HAIR, SILVER, BACK)),
    (BACK, BACK_PATTERN, 5),
    (BACK, PAPER, 6),
    (GOLD, PAPER, 4),
    (WOOD, WOOD_LIGHT, 3),
]


def _blend(start: str, end: str, share: float) -> Colour:
    pairs = zip(ImageColor.getrgb(start), ImageColor.getrgb(end), strict=True)
    return tuple(round(a + (b - a) * share) for a, b in pairs)


_COLOURS: list[Colour] = [
    (255, 0, 255),  # Far from every other colour, so that nothing becomes clear by chance.
    *dict.fromkeys(_blend(a, b, n / (steps - 1)) for a, b, steps in _RAMPS for n in range(steps)),
]
# In the file the clear colour is wood, in case something that resizes it ignores transparency.
PALETTE = bytes(level for colour in (ImageColor.getrgb(WOOD), *_COLOURS[1:]) for level in colour)


@cache
def index_of(colour: str) -> int:
    """The index of the palette's nearest colour."""
    return _nearest(ImageColor.getrgb(colour))


def indexed(picture: Image.Image) -> Image.Image:
    """Convert an RGB picture to palette indexes.

    The result has mode L and not P, so that Pillow pastes the indexes without converting them.
    """
    model = Image.new("P", (1, 1))
    model.putpalette([level for colour in _COLOURS for level in colour])
    matched = picture.quantize(palette=model, dither=Image.Dither.NONE)
    return Image.frombytes("L", picture.size, matched.tobytes())


def looked_up(image: Image.Image, table: bytes) -> Image.Image:
    """Map each pixel through a table of 256 bytes. For small images this beats `Image.point`."""
    return Image.frombuffer("L", image.size, image.tobytes().translate(table))


@cache
def on_felt(colour: str) -> bytes:
    """A table for `looked_up`, from a stencil's opacity to that much of a colour on the felt.

    Where there is next to no ink it gives `CLEAR`, because palette indexes cannot be blended.
    """
    steps = [_nearest(_blend(FELT, colour, step / 8)) for step in range(9)]
    steps[0] = CLEAR
    return bytes(steps[round(level * 8 / 255)] for level in range(256))


@cache
def tinted(colour: str) -> bytes:
    """A table for `looked_up` that multiplies every colour by a tint."""
    glass = ImageColor.getrgb(colour)
    return _table([a * b // 255 for a, b in zip(each, glass, strict=True)] for each in _COLOURS)


@cache
def gilded() -> bytes:
    """A table for `looked_up` that turns a card's paper to `GILT`, and leaves its inks alone.

    A tint would not do, since yellow over the diamonds' blue makes the clubs' green.
    """
    paper, gilt = ImageColor.getrgb(PAPER), ImageColor.getrgb(GILT)
    spared = ImageColor.getrgb(SKIN), ImageColor.getrgb(SILVER)

    def on_gilt(colour: Colour) -> Colour:
        # Every ink is dark in some channel, so the darkest one tells how much paper shows.
        share = 0 if colour in spared else min(colour) / min(paper)
        channels = zip(colour, paper, gilt, strict=True)
        return tuple(round(level + (new - old) * share) for level, old, new in channels)

    return _table(map(on_gilt, _COLOURS))


def _table(colours: Iterable[Sequence[int]]) -> bytes:
    """A table for `looked_up`, given what each of the palette's colours becomes."""
    return bytes(map(_nearest, colours)).ljust(256, bytes([CLEAR]))


def _nearest(colour: Sequence[int]) -> int:
    return min(range(1, len(_COLOURS)), key=lambda index: dist(_COLOURS[index], colour))
