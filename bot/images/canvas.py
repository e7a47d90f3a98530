"""An antialiased RGB drawing surface for charts, measured in shown pixels."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import cycle, pairwise
from math import dist

from PIL import Image, ImageDraw

from bot.images.lettering import Type, length, stencil

Point = tuple[float, float]

_DENSITY = 3  # Pixels in the file to one pixel shown.
_OVERSAMPLING = 2  # Pillow draws shapes without smoothing their edges.
_SCALE = _DENSITY * _OVERSAMPLING
_TYPE = Type(12 * _SCALE, 550)


class Canvas:
    def __init__(self, width: int, height: int, background: str) -> None:
        self._background = background
        self._image = Image.new("RGB", (width * _SCALE, height * _SCALE), background)
        self._draw = ImageDraw.Draw(self._image)

    def line(
        self, points: Sequence[Point], colour: str, width: float, dashes: Sequence[float] = ()
    ) -> None:
        """`dashes` holds the lengths of dash, gap, dash, gap...; with none the line is solid."""
        for stroke in _dashed(points, dashes) if dashes else [points]:
            self._draw.line(_scaled(stroke), colour, round(width * _SCALE), "curve")

    def shape(self, corners: Sequence[Point], colour: str) -> None:
        """Draw a filled polygon, outlined in the background colour to set it off from lines."""
        points = _scaled(corners)
        self._draw.line([*points, points[0]], self._background, _SCALE)
        self._draw.polygon(points, colour)

    def text(self, at: Point, text: str, colour: str, *, room: float, align: float = 0) -> None:
        """Draw a line of text, cut to `room` pixels and centred on the height of `at`.

        `align` puts `at` at the text's left edge (0), its middle (0.5) or its right edge (1).
        """
        ink = stencil(text, _TYPE, room * _SCALE)
        corner = round(at[0] * _SCALE - ink.width * align), round(at[1] * _SCALE - ink.height / 2)
        self._image.paste(colour, corner, ink)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(_OVERSAMPLING).save(file, "PNG", compress_level=2)
        return file.getvalue()


def text_width(text: str) -> float:
    return length(text, _TYPE) / _SCALE


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


def _dashed(points: Sequence[Point], dashes: Sequence[float]) -> Iterator[Sequence[Point]]:
    """Split a path into its dashes. The pattern continues round the corners."""
    pattern = zip(cycle(dashes), cycle([True, False]))
    left, inked = next(pattern)
    stretch = [points[0]]
    for here, end in pairwise(points):
        while (span := dist(here, end)) > left:
            share = left / span
            here = (here[0] + (end[0] - here[0]) * share, here[1] + (end[1] - here[1]) * share)
            if inked:
                yield [*stretch, here]
            stretch = [here]
            left, inked = next(pattern)
        left -= span
        stretch.append(end)
    if inked:
        yield stretch
