"""The outlines of the four suits, each in a square of 100 by 100."""

from collections.abc import Sequence
from math import cos, sin, tau

from bot.images.canvas import Point

Outline = list[Point]

_STEPS = 24


def _curve(start: Point, first: Point, second: Point, end: Point) -> Outline:
    """A cubic Bézier curve."""
    a, b, c, d = (complex(*point) for point in (start, first, second, end))
    times = (step / _STEPS for step in range(_STEPS + 1))
    points = ((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in times)
    return [(point.real, point.imag) for point in points]


def _mirrored(right_half: Sequence[Point]) -> Outline:
    return [*right_half, *((100 - x, y) for x, y in reversed(right_half))]


def _disc(x: float, y: float, radius: float) -> Outline:
    angles = (tau * step / (2 * _STEPS) for step in range(2 * _STEPS))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


_STEM = _mirrored([(54, 35), *_curve((54, 62), (54, 84), (59, 94), (69, 100))])
_HEART = _mirrored(
    _curve((50, 36), (58, 7), (97, 9), (97, 42)) + _curve((97, 42), (97, 64), (66, 79), (50, 100))
)
_DIAMOND = _mirrored(
    _curve((50, 0), (63, 19), (77, 35), (94, 50)) + _curve((94, 50), (77, 65), (63, 81), (50, 100))
)
# At emoji size a spade is known by its sharp point, and a club by the gaps between its leaves.
_SPADE = _mirrored(
    _curve((50, 0), (62, 24), (96, 42), (96, 63)) + _curve((96, 63), (96, 86), (62, 90), (50, 68))
)
_LEAVES = [_disc(50, 23, 21), _disc(21, 64, 21), _disc(79, 64, 21), _disc(50, 57, 11)]

OUTLINES: dict[str, list[Outline]] = {
    "C": [*_LEAVES, _STEM],
    "D": [_DIAMOND],
    "H": [_HEART],
    "S": [_SPADE, _STEM],
}
