"""The jack, the queen and the king: a bust of each, in a square of 100 by 100."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.images.inks import RED
from bot.images.palette import GOLD, HAIR, OUTLINE, PAPER, SILVER, SKIN
from engine.core.cards import JACK, KING, QUEEN

_OVERSAMPLING = 3  # Pillow draws shapes without smoothing their edges.
_LINE = 1.5
_LIPS = RED


class _Brush:
    """Draws outlined shapes. Points are given as a flat list: x, y, x, y..."""

    def __init__(self, image: Image.Image) -> None:
        self._draw = ImageDraw.Draw(image)
        self._unit = image.width / 100
        self._line = round(_LINE * self._unit)

    def shape(self, colour: str, *corners: float) -> None:
        self._draw.polygon(self._scaled(corners), colour)
        self.stroke(OUTLINE, *corners, *corners[:4])

    def pair(self, colour: str, *right_half: float) -> None:
        """Draw a shape that is symmetric about x = 50, given the points of its right half."""
        points = list(zip(right_half[::2], right_half[1::2], strict=True))
        left_half = [number for x, y in reversed(points) for number in (100 - x, y)]
        self.shape(colour, *right_half, *left_half)

    def oval(self, colour: str, x: float, y: float, across: float, down: float) -> None:
        box = self._scaled((x - across, y - down, x + across, y + down))
        self._draw.ellipse(box, colour, OUTLINE, self._line)

    def dot(self, colour: str, x: float, y: float, radius: float) -> None:
        self._draw.ellipse(self._scaled((x - radius, y - radius, x + radius, y + radius)), colour)

    def stroke(self, colour: str, *points: float) -> None:
        self._draw.line(self._scaled(points), colour, self._line, "curve")

    def _scaled(self, numbers: Sequence[float]) -> list[float]:
        return [number * self._unit for number in numbers]


def bust(rank: int, ink: str, side: int) -> Image.Image:
    """A court card's head and shoulders on a transparent ground, dressed in `ink`."""
    image = Image.new("RGBA", (side * _OVERSAMPLING,) * 2)
    paint = {JACK: _jack, QUEEN: _queen, KING: _king}[rank]
    paint(_Brush(image), ink)
    return image.reduce(_OVERSAMPLING)


def _robe(brush: _Brush, ink: str) -> None:
    brush.pair(ink, 62, 66, 80, 71, 91, 79, 96, 90, 97, 102)


def _face(brush: _Brush) -> None:
    brush.oval(SKIN, 50, 47, 18, 21)
    for x in 43, 57:
        brush.dot(OUTLINE, x, 45, 2.3)
    brush.stroke(HAIR, 50, 47, 48, 53, 51, 53)


def _jack(brush: _Brush, ink: str) -> None:
    _robe(brush, ink)
    brush.shape(GOLD, 17, 74, 28, 69, 74, 102, 54, 102)
    for x in 32, 68:
        brush.oval(HAIR, x, 47, 8, 15)
    brush.pair(PAPER, 50, 62, 66, 63, 72, 74, 58, 80, 50, 72)
    _face(brush)
    brush.stroke(OUTLINE, 44, 58, 48, 60, 52, 60, 56, 58)
    brush.shape(GOLD, 58, 24, 62, 12, 73, 4, 92, 2, 86, 12, 76, 21, 66, 26)
    brush.shape(ink, 30, 33, 20, 27, 22, 19, 34, 13, 50, 11, 64, 15, 74, 23, 70, 33)
    brush.pair(GOLD, 50, 28, 70, 30, 70, 37, 50, 35)


def _queen(brush: _Brush, ink: str) -> None:
    _robe(brush, ink)
    brush.pair(HAIR, 62, 25, 72, 34, 75, 48, 75, 60, 81, 72, 76, 81, 62, 80)
    brush.pair(GOLD, 58, 66, 70, 74, 64, 89, 50, 98)
    brush.pair(SKIN, 57, 62, 58, 71, 63, 75, 59, 84, 50, 89)
    _face(brush)
    brush.pair(HAIR, 50, 25, 64, 26, 70, 36, 69, 46, 60, 38, 50, 32)
    brush.shape(_LIPS, 45, 59, 50, 58, 55, 59, 50, 62)
    brush.pair(GOLD, 50, 9, 57, 20, 69, 14, 65, 29, 50, 27)
    for x, y in (31, 13), (50, 7), (69, 13):
        brush.oval(PAPER, x, y, 4.4, 4.4)
    brush.dot(ink, 50, 21, 2.8)


def _king(brush: _Brush, ink: str) -> None:
    _robe(brush, ink)
    brush.pair(GOLD, 58, 80, 58, 102)
    brush.pair(PAPER, 62, 65, 82, 71, 79, 84, 66, 91, 50, 92)
    for x, y in (26, 77), (35, 84), (65, 84), (74, 77):
        brush.dot(OUTLINE, x, y, 1.9)
    for x in 31, 69:
        brush.oval(SILVER, x, 48, 8, 17)
    _face(brush)
    brush.pair(SILVER, 50, 55, 59, 55, 68, 50, 67, 66, 60, 78, 50, 86)
    brush.stroke(OUTLINE, 39, 63, 45, 62, 50, 59, 55, 62, 61, 63)
    brush.dot(_LIPS, 50, 65, 2.4)
    brush.pair(GOLD, 50, 2, 57, 17, 64, 7, 68, 19, 78, 9, 71, 35)
    brush.stroke(OUTLINE, 28, 26, 72, 26)
    for x in 38, 50, 62:
        brush.dot(ink, x, 30.5, 2.6)
