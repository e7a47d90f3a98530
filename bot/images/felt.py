"""The green card table on which pictures of deals are drawn, measured in shown pixels."""

from functools import cache, lru_cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.images import deck, palette
from bot.images.caching import PixelCache
from bot.images.deck import Size
from bot.images.inks import DeckColours
from bot.images.lettering import Type, length, room_needed, stencil
from bot.images.palette import DENSITY, GOLD, MIST, PAPER, SHADOW, index_of, looked_up
from bot.images.scenes import Face, Header
from bot.images.spelling import drawable

WIDTH = 300
TALLEST = 345  # Discord shrinks a taller picture.
MARGIN = 10
HEADER = 54
CHIP = 19  # The side of the paper on which a suit is shown alone.
TITLE_MIDDLE = 162  # Midway between the trump and the pot.
TITLE_ROOM = 110

NAME = Type(13.5, 650)
NOTE = Type(11.5, 500)
TITLE = Type(16, 800)
FIGURE = Type(17, 800)

_RAIL = 4
_RADIUS = 14
_RING = 2
_RAIL_SIDE = 5 * DENSITY  # The pixels at each side that the rail and its shadow reach into.
_RAIL_END = (_RADIUS + 1) * DENSITY  # The same at the top and bottom, with the corners.
_DUSK = "#94a49c"  # The tint that dims the cards of those who are out.


class _Stamp(NamedTuple):
    """A piece that is drawn once and pasted often: palette indexes, and a mask of mode 1."""

    indexes: Image.Image
    mask: Image.Image

    def pixels(self) -> int:
        """How many pixels the two images have together."""
        return 2 * self.indexes.width * self.indexes.height


class Felt:
    """A picture in progress. Its pixels are indexes into `palette.PALETTE`."""

    def __init__(self, height: int, colours: DeckColours = DeckColours.FOUR) -> None:
        self.height = height
        self._colours = colours
        self._image = _cloth().crop((0, 0, *_scaled(WIDTH, height)))
        self._draw = ImageDraw.Draw(self._image)

    def plate(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        """Draw a filled rectangle with rounded corners."""
        self._rounded(x, y, width, height, min(7, width / 4, height / 2), colour)

    def card(self, x: float, y: float, size: Size, face: Face | None, *, dim: bool = False) -> None:
        """Draw a card with its top left corner at (x, y). With no `face` it lies face down."""
        width, height, radius = size.width, size.height, size.width * deck.CORNER
        if face:
            art = deck.front(face.suit, self._colours.ink(face.suit), face.rank, face.label, size)
        else:
            art = deck.back(size)
        if face and face.won:
            art = looked_up(art, palette.gilded())
            ring = x - _RING, y - _RING, width + 2 * _RING, height + 2 * _RING
            self._rounded(*ring, radius + _RING, GOLD)
        else:
            self._rounded(x - 0.6, y - 0.3, width + 1.2, height + 1.6, radius + 0.6, SHADOW)
        if dim:
            art = looked_up(art, palette.tinted(_DUSK))
        self._image.paste(art, _scaled(x, y), deck.silhouette(size))

    def suit(self, x: float, y: float, suit: str) -> None:
        """Draw a suit's pip on a chip of paper, with its top left corner at (x, y)."""
        self.plate(x, y, CHIP, CHIP, PAPER)
        pip = deck.lone_pip(suit, self._colours.ink(suit), (CHIP - 4) * DENSITY)
        self._image.paste(pip, _scaled(x + 2, y + 2))

    def text(
        self, x: float, y: float, text: str, style: Type, colour: str, room: float, align: float = 0
    ) -> float:
        """Write a line, cut to `room` and centred on the height `y`, and return its width.

        `align` puts `x` at the text's left edge (0), its middle (0.5) or its right edge (1).
        """
        # A line that fits looks the same in any room, so one stamp serves for them all.
        pixels = min(round(room) * DENSITY, ceil(room_needed(text, _in_pixels(style))))
        line = _LINES.get(text, style, colour, pixels)
        width, height = line.indexes.size
        self._stamp(line, round(x * DENSITY - width * align), round(y * DENSITY - height / 2))
        return width / DENSITY

    def name(
        self, x: float, y: float, name: str, alias: str, colour: str, room: float, align: float = 0
    ) -> float:
        """Write a player's name as `text` does, or `alias` if none of the name can be drawn."""
        return self.text(x, y, name if drawable(name) else alias, NAME, colour, room, align)

    def header(self, header: Header) -> None:
        """Draw the turned card on the left, and the pot on the right."""
        self.card(MARGIN + 1, 9, Size.TINY, header.turned)
        left, right = MARGIN + Size.TINY.width + 7, WIDTH - MARGIN - 2
        self.text(left, 21, header.trump.label, NOTE, MIST, 60)
        self.text(left, 36, header.trump.value, NAME, PAPER, 60)
        if header.pot:
            self.text(right, 19, header.pot.label, NOTE, MIST, 90, 1)
            width = self.text(right, 37, header.pot.value, FIGURE, PAPER, 60, 1)
            self._stamp(_markers(), *_scaled(right - width - 24, 28))

    def png(self) -> bytes:
        # The rail comes last, so that it covers the edge of a replay's hand.
        left, right, top, bottom = _rail()
        self._stamp(left, 0, 0)
        self._stamp(right, self._image.width - _RAIL_SIDE, 0)
        self._stamp(top, 0, 0)
        self._stamp(bottom, 0, self._image.height - _RAIL_END)
        picture, file = self._image.copy(), BytesIO()
        picture.putpalette(palette.PALETTE)
        # Level 2 is as quick as level 1, and smaller. The default takes three times as long.
        picture.save(file, "PNG", compress_level=2, transparency=palette.CLEAR)
        return file.getvalue()

    def _stamp(self, stamp: _Stamp, left: int, top: int) -> None:
        self._image.paste(stamp.indexes, (left, top), stamp.mask)

    def _rounded(
        self, x: float, y: float, width: float, height: float, radius: float, colour: str
    ) -> None:
        """Fill a rounded rectangle as a cross and four discs. Pillow's arcs are slow to draw."""
        index = index_of(colour)
        left, top = _scaled(x, y)
        right, bottom = left + round(width * DENSITY) - 1, top + round(height * DENSITY) - 1
        reach = min(round(radius * DENSITY), (right - left) // 2, (bottom - top) // 2)
        self._draw.rectangle((left + reach, top, right - reach, bottom), index)
        self._draw.rectangle((left, top + reach, right, bottom - reach), index)
        for across in left, right - 2 * reach:
            for down in top, bottom - 2 * reach:
                self._draw.bitmap((across, down), _disc(reach), index)


def _scaled(x: float, y: float) -> tuple[int, int]:
    return round(x * DENSITY), round(y * DENSITY)


@cache
def _cloth() -> Image.Image:
    """Felt under a lamp: bright in the middle, and darker toward the edges."""
    shades = palette.FELT_SHADES
    glow = Image.radial_gradient("L").resize(_scaled(WIDTH, TALLEST), Image.Resampling.BILINEAR)
    return glow.point([shades[round(40 - 24 * (far / 255) ** 1.5)] for far in range(256)])


@lru_cache(maxsize=32)
def _disc(radius: int) -> Image.Image:
    """The mask of a disc, with so many pixels on each side of the middle one."""
    disc = Image.new("1", (2 * radius + 1, 2 * radius + 1))
    ImageDraw.Draw(disc).ellipse((0, 0, 2 * radius, 2 * radius), 1)
    return disc


@cache
def _rail() -> tuple[_Stamp, ...]:
    """The wooden edge in four strips, which suit any height: left, right, top and bottom."""
    width, height = _scaled(WIDTH, TALLEST)
    frame, mask = Image.new("L", (width, height)), Image.new("1", (width, height))
    for inset, thickness, index in (
        (-8, 8.5, palette.CLEAR),
        (_RAIL - 1, 1.7, index_of(SHADOW)),
        (0, _RAIL, index_of(palette.WOOD)),
        (1, 1.4, index_of(palette.WOOD_LIGHT)),
    ):
        edge, line = _scaled(inset, thickness)
        box, radius = (edge, edge, width - 1 - edge, height - 1 - edge), _RADIUS * DENSITY - edge
        ImageDraw.Draw(frame).rounded_rectangle(box, radius, None, index, line)
        ImageDraw.Draw(mask).rounded_rectangle(box, radius, None, 1, line)
    strips = (
        (0, 0, _RAIL_SIDE, height),
        (width - _RAIL_SIDE, 0, width, height),
        (0, 0, width, _RAIL_END),
        (0, height - _RAIL_END, width, height),
    )
    return tuple(_Stamp(frame.crop(strip), mask.crop(strip)) for strip in strips)


@cache
def _markers() -> _Stamp:
    """A stack of three markers."""
    stack = Image.new("L", _scaled(21, 18), palette.CLEAR)
    draw = ImageDraw.Draw(stack)
    for lift, left in enumerate((1, 2, 0.5)):
        for drop, colour in (0, palette.HAIR), (2, GOLD):
            y = 17 - 3.2 * lift - drop
            box = _scaled(left, y - 8), _scaled(left + 18, y)
            draw.ellipse(box, index_of(colour), index_of(palette.WOOD), 1)
    return _cut_out(stack.size, stack.tobytes())


def _line(text: str, style: Type, colour: str, room: int) -> _Stamp:
    """A line of text in `room` pixels. One that is too long is condensed first, and then cut."""
    style = _in_pixels(style)
    if length(text, style) > room:
        style = style._replace(size=style.size * 0.92, width=75)
    ink = stencil(text, style, room)
    return _cut_out(ink.size, ink.tobytes().translate(palette.on_felt(colour)))


_LINES = PixelCache(_line, _Stamp.pixels, budget=4_500_000)


def _cut_out(size: tuple[int, int], indexes: bytes) -> _Stamp:
    """The stamp of those pixels that are not `palette.CLEAR`."""
    # The raw mode "1;8" reads a byte for each pixel, and sets all but the zeros.
    mask = Image.frombytes("1", size, indexes, "raw", "1;8")
    return _Stamp(Image.frombytes("L", size, indexes), mask)


def _in_pixels(style: Type) -> Type:
    return Type(style.size * DENSITY, style.weight, style.width)
