"""The green card table on which pictures of deals are drawn, measured in shown pixels."""

from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.images import deck, palette
from bot.images.deck import Size
from bot.images.lettering import Type, length, stencil
from bot.images.palette import DENSITY, GILT, GOLD, MIST, PAPER, SHADOW, index_of, looked_up
from bot.images.scenes import Face, Header
from bot.images.spelling import drawable

WIDTH = 300
TALLEST = 345  # Discord shrinks a taller picture.
MARGIN = 10
HEADER = 54
TITLE_MIDDLE = 162  # Midway between the trump and the pot.
TITLE_ROOM = 110

NAME = Type(13.5, 650)
NOTE = Type(11.5, 500)
TITLE = Type(16, 800)
FIGURE = Type(17, 800)

_RAIL = 4
_RADIUS = 14
_RING = 2
_DUSK = "#94a49c"  # The tint that dims the cards of those who are out.
# Turns a stencil into a mask that is fully on or off, because palette indexes cannot be blended.
_INKED = bytes([0] * 16 + [255] * 240)


class Felt:
    """A picture in progress. Its pixels are indexes into `palette.PALETTE`."""

    def __init__(self, height: int) -> None:
        self.height = height
        self._image = _cloth().crop((0, 0, *_scaled(WIDTH, height)))
        self._draw = ImageDraw.Draw(self._image)

    def plate(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        """Draw a filled rectangle with rounded corners."""
        self._rounded(x, y, width, height, min(7, width / 4, height / 2), colour)

    def card(self, x: float, y: float, size: Size, face: Face | None, *, dim: bool = False) -> None:
        """Draw a card with its top left corner at (x, y). With no `face` it lies face down."""
        width, height, radius = size.width, size.height, size.width * deck.CORNER
        art = deck.front(face.suit, face.rank, face.label, size) if face else deck.back(size)
        if face and face.won:
            art = looked_up(art, palette.tinted(GILT, sparing=(palette.SKIN, palette.SILVER)))
            ring = x - _RING, y - _RING, width + 2 * _RING, height + 2 * _RING
            self._rounded(*ring, radius + _RING, GOLD)
        else:
            self._rounded(x - 0.6, y - 0.3, width + 1.2, height + 1.6, radius + 0.6, SHADOW)
        if dim:
            art = looked_up(art, palette.tinted(_DUSK))
        self._image.paste(art, _scaled(x, y), deck.silhouette(size))

    def text(
        self, x: float, y: float, text: str, style: Type, colour: str, room: float, align: float = 0
    ) -> float:
        """Write a line, cut to `room` and centred on the height `y`, and return its width.

        `align` puts `x` at the text's left edge (0), its middle (0.5) or its right edge (1).
        """
        ink = _lettered(text, style, round(room))
        corner = round(x * DENSITY - ink.width * align), round(y * DENSITY - ink.height / 2)
        self._image.paste(looked_up(ink, palette.on_felt(colour)), corner, looked_up(ink, _INKED))
        return ink.width / DENSITY

    def name(
        self, x: float, y: float, name: str, alias: str, colour: str, room: float, align: float = 0
    ) -> float:
        """Write a player's name as `text` does, or `alias` if none of the name can be drawn."""
        return self.text(x, y, name if _can_draw(name) else alias, NAME, colour, room, align)

    def header(self, header: Header) -> None:
        """Draw the turned card on the left, and the pot on the right."""
        self.card(MARGIN + 1, 9, Size.TINY, header.turned)
        left, right = MARGIN + Size.TINY.width + 7, WIDTH - MARGIN - 2
        self.text(left, 21, header.trump.label, NOTE, MIST, 60)
        self.text(left, 36, header.trump.value, NAME, PAPER, 60)
        if header.pot:
            self.text(right, 19, header.pot.label, NOTE, MIST, 90, 1)
            width = self.text(right, 37, header.pot.value, FIGURE, PAPER, 60, 1)
            self._markers(right - width - 23, 45)

    def png(self) -> bytes:
        self._rail()
        self._image.putpalette(palette.PALETTE)
        png = BytesIO()
        self._image.save(png, "PNG", compress_level=2, transparency=palette.CLEAR)
        return png.getvalue()

    def _markers(self, x: float, bottom: float) -> None:
        """Draw a stack of three markers."""
        for lift, lean in enumerate((0, 1, -0.5)):
            for drop, colour in (0, palette.HAIR), (2, GOLD):
                y = bottom - 3.2 * lift - drop
                box = _scaled(x + lean, y - 8), _scaled(x + lean + 18, y)
                self._draw.ellipse(box, index_of(colour), index_of(palette.WOOD), 1)

    def _rail(self) -> None:
        """Draw the wooden edge. It comes last, so that it covers the edge of a replay's hand."""
        right, bottom = self._image.width - 1, self._image.height - 1
        for inset, width, index in (
            (-8, 8.5, palette.CLEAR),
            (_RAIL - 1, 1.7, index_of(SHADOW)),
            (0, _RAIL, index_of(palette.WOOD)),
            (1, 1.4, index_of(palette.WOOD_LIGHT)),
        ):
            edge, line = _scaled(inset, width)
            box = edge, edge, right - edge, bottom - edge
            self._draw.rounded_rectangle(box, _RADIUS * DENSITY - edge, None, index, line)

    def _rounded(
        self, x: float, y: float, width: float, height: float, radius: float, colour: str
    ) -> None:
        left, top = _scaled(x, y)
        box = left, top, left + round(width * DENSITY) - 1, top + round(height * DENSITY) - 1
        self._draw.rounded_rectangle(box, round(radius * DENSITY), index_of(colour))


def _scaled(x: float, y: float) -> tuple[int, int]:
    return round(x * DENSITY), round(y * DENSITY)


@cache
def _cloth() -> Image.Image:
    """Felt under a lamp: bright in the middle, and darker toward the edges."""
    shades = palette.FELT_SHADES
    glow = Image.radial_gradient("L").resize(_scaled(WIDTH, TALLEST), Image.Resampling.BILINEAR)
    return glow.point([shades[round(40 - 24 * (far / 255) ** 1.5)] for far in range(256)])


@lru_cache(maxsize=192)
def _lettered(text: str, style: Type, room: int) -> Image.Image:
    """The stencil of a line of text. A line that is too long is condensed first, and then cut."""
    style = style._replace(size=style.size * DENSITY)
    if length(text, style) > room * DENSITY:
        style = style._replace(size=style.size * 0.92, width=75)
    return stencil(text, style, room * DENSITY)


@lru_cache(maxsize=192)
def _can_draw(name: str) -> bool:
    return bool(drawable(name))
