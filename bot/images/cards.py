"""Card faces for application emojis, drawn to be read at 22 pixels."""

from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.images.fonts import roboto
from bot.images.inks import DeckColours
from bot.images.suits import OUTLINES

ART_VERSION = 1
"""Raise this whenever a face changes, so that the emojis are uploaded again."""

_SIDE = 128
_OVERSAMPLING = 4  # Pillow draws shapes without smoothing their edges.
_PAPER = "#ffffff"
_EDGE = "#747880"

_RANK_CORNER = (8, 9)
_TALL_RANK = (49, 78)  # The box for a rank of one character, beside the suit.
_WIDE_RANK = (70, 56)  # The box for a rank of two characters, above the suit.
_SUIT_CORNER = (60, 59)
_SUIT_SIDE = 63


@lru_cache(maxsize=128)
def card_png(rank: str, suit: str, colours: DeckColours = DeckColours.FOUR) -> bytes:
    """A 128 by 128 face. `rank` is the text to show; `suit` is C, D, H or S."""
    if suit not in OUTLINES:
        raise ValueError(f"A suit is C, D, H or S, not {suit!r}.")
    if not (rank.isalnum() and len(rank) <= 2):
        raise ValueError(f"A rank is one or two letters or digits, not {rank!r}.")
    face = _blank_face().copy()
    face.paste(colours.ink(suit), _RANK_CORNER, _rank_stencil(rank))
    face.paste(colours.ink(suit), _SUIT_CORNER, suit_stencil(suit, _SUIT_SIDE))
    png = BytesIO()
    face.save(png, "PNG")
    return png.getvalue()


@cache
def _blank_face() -> Image.Image:
    """White paper, which stands out on every button, with an edge for the light theme."""
    side = _SIDE * _OVERSAMPLING
    face = Image.new("RGBA", (side, side))
    ImageDraw.Draw(face).rounded_rectangle(
        (0, 0, side - 1, side - 1), 14 * _OVERSAMPLING, _PAPER, _EDGE, 3 * _OVERSAMPLING
    )
    return face.reduce(_OVERSAMPLING)


@lru_cache(maxsize=32)
def _rank_stencil(rank: str) -> Image.Image:
    """A rank's shape. A broad letter is squeezed, since height is what keeps it legible."""
    width, height = _TALL_RANK if len(rank) == 1 else _WIDE_RANK
    stencil = Image.new("L", (3 * _SIDE, 2 * _SIDE))
    ImageDraw.Draw(stencil).text((8, 8), rank, 255, roboto(160, weight=800, width=80), "lt")
    stencil = stencil.crop(stencil.getbbox())
    return stencil.resize((min(width, stencil.width * height // stencil.height), height))


@lru_cache(maxsize=128)
def suit_stencil(suit: str, pixels: int) -> Image.Image:
    """A suit's shape, in a square of so many pixels."""
    side = pixels * _OVERSAMPLING
    stencil = Image.new("L", (side, side))
    for outline in OUTLINES[suit]:
        ImageDraw.Draw(stencil).polygon([(x * side / 100, y * side / 100) for x, y in outline], 255)
    return stencil.reduce(_OVERSAMPLING)
