"""How a chart tells its lines apart: each has a colour, a marker and dashes of its own."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from bot.images.canvas import Point


class Pen(NamedTuple):
    colour: str
    marker: Sequence[Point]
    dashes: Sequence[float] = ()

    def marker_at(self, centre: Point, radius: float) -> list[Point]:
        return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in self.marker]


def _ring(radii: Sequence[float], turn: float = 0) -> list[Point]:
    """A marker's corners: one for each radius, evenly spaced from `turn` degrees past the top."""
    angles = (radians(turn + 360 * index / len(radii)) for index in range(len(radii)))
    return [(r * sin(angle), -r * cos(angle)) for r, angle in zip(radii, angles, strict=True)]


_CROSS = [1.2, 1.2, 0.5] * 4

PENS = (
    Pen("#ffd23f", _ring([1.4, 0.62] * 5)),
    Pen("#5cc0ff", _ring([0.95] * 24)),
    Pen("#ff8570", _ring([1.25] * 3), (8, 2)),
    Pen("#55dda0", _ring([1.15] * 4, 45), (2, 1.5)),
    Pen("#f2f3f5", _ring([1.2] * 4), (4.5, 2)),
    Pen("#ff8ad8", _ring([1.25] * 3, 180), (8, 1.5, 2, 1.5)),
    Pen("#ffa733", _ring(_CROSS, -15), (14, 2.5)),
    Pen("#a99cff", _ring(_CROSS, 30), (5, 1.5, 1.5, 1.5, 1.5, 1.5)),
)
