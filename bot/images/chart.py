"""A line chart with one line for each player, deal by deal, sized for a phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil

from bot.i18n.localizer import numeral
from bot.images.canvas import Canvas, Point, text_width
from bot.images.layout import Axis, spread
from bot.images.pens import PENS

# The chart brings its own background, so it reads the same in every theme.
_BACKGROUND = "#1e1f22"
_GRID = "#383a40"
_ZERO = "#80848e"
_CAPTION = "#c4c9ce"

_WIDTH = 300
_MARGIN = 6
_PLOT_TOP = 30
_PLOT_RIGHT = 204  # Fixed, so that no name can move the plot.
_PLOT_HEIGHT = 176
_FOOTER = 36
_LABEL_LEFT = _PLOT_RIGHT + 17
_LABEL_HEIGHT = 17  # Clears the tallest accent and the deepest tail in the font.
_MARKERS_PER_LINE = 8
_MOST_VALUES = 8

_Path = list[Point | None]


@dataclass(frozen=True)
class Line:
    """A player's values: `values[0]` before the first deal, and `values[i]` after deal i.

    A value is `None` while the player is not at the table.
    """

    label: str
    values: Sequence[int | None]

    def __post_init__(self) -> None:
        # A tuple, so that a line can be part of a cache's key.
        object.__setattr__(self, "values", tuple(self.values))


def chart_png(
    lines: Sequence[Line],
    places: Sequence[int] = (),
    *,
    x_label: str,
    y_label: str,
    from_zero: bool = True,
) -> bytes:
    """Draw the lines, numbered with any `places`. Past eight, the styles repeat."""
    if not lines:
        raise ValueError("A chart needs at least one line.")
    x, y = _axes(lines, from_zero)
    canvas = Canvas(_WIDTH, round(y.start) + _FOOTER, _BACKGROUND)
    _draw_grid(canvas, x, y)
    room = _WIDTH - 2 * _MARGIN
    canvas.text((_MARGIN, 12), y_label, _CAPTION, room=room)
    middle = (x.start + x.end) / 2
    canvas.text((middle, y.start + 26), x_label, _CAPTION, align=0.5, room=x.end - x.start)
    paths = [_path(lines, index, x, y) for index in range(len(lines))]
    for index in reversed(range(len(lines))):  # The winner's line lies on top.
        _draw_path(canvas, paths[index], index)
    _draw_labels(canvas, lines, places, paths, y)
    return canvas.png()


def _axes(lines: Sequence[Line], from_zero: bool) -> tuple[Axis, Axis]:
    """The x and y axes. With `from_zero`, y includes zero: breaking even, or the Russian goal."""
    values = [value for line in lines for value in line.values if value is not None]
    values += [0] if from_zero else []
    air = 1 + (max(values) - min(values)) // 30
    height = max(_PLOT_HEIGHT, len(lines) * _LABEL_HEIGHT)
    y = Axis(min(values) - air, max(values) + air, _PLOT_TOP + height, _PLOT_TOP)
    left = _MARGIN + max(text_width(numeral(tick)) for tick in y.ticks(_MOST_VALUES)) + 6
    deals = max(len(line.values) for line in lines) - 1
    return Axis(0, max(deals, 1), left, _PLOT_RIGHT), y


def _draw_grid(canvas: Canvas, x: Axis, y: Axis) -> None:
    for deal in x.ticks(most=9):
        across = x.pixel(deal)
        canvas.line([(across, y.end), (across, y.start + 3)], _GRID, 0.5)
        canvas.text((across, y.start + 11), str(deal), _CAPTION, align=0.5, room=_WIDTH)
    for value in y.ticks(_MOST_VALUES):
        height = y.pixel(value)
        colour, width = (_GRID, 0.5) if value else (_ZERO, 1)
        canvas.line([(x.start, height), (x.end, height)], colour, width)
        canvas.text((x.start - 6, height), numeral(value), _CAPTION, align=1, room=_WIDTH)


def _path(lines: Sequence[Line], index: int, x: Axis, y: Axis) -> _Path:
    """A line's points. Players with equal values are nudged apart, so that all stay visible."""
    path: _Path = []
    for deal, value in enumerate(lines[index].values):
        if value is None:
            path.append(None)
            continue
        # A slice, because another line may be shorter than this one.
        tied = [i for i, line in enumerate(lines) if value in line.values[deal : deal + 1]]
        gap = min(2.5, abs(y.unit) / len(tied))  # Together they span less than one unit.
        nudge = (tied.index(index) - (len(tied) - 1) / 2) * gap
        path.append((x.pixel(deal), y.pixel(value) + nudge))
    return path


def _draw_path(canvas: Canvas, path: _Path, index: int) -> None:
    """Draw a line, with a marker at each end of a stay and at intervals between.

    Each line's markers begin at another deal, so that they do not cover each other.
    """
    pen = PENS[index % len(PENS)]
    stride = ceil(len(path) / _MARKERS_PER_LINE) or 1
    markers = [point for point in path[index % stride :: stride] if point]
    for seated, points in groupby(path, key=bool):
        if seated:
            stay = [point for point in points if point]
            canvas.line(stay, pen.colour, 1.5 if index else 2.2, pen.dashes)
            markers += [stay[0], stay[-1]]
    for point in markers:
        canvas.shape(pen.marker_at(point, 2.9), pen.colour)


def _draw_labels(
    canvas: Canvas, lines: Sequence[Line], places: Sequence[int], paths: Sequence[_Path], y: Axis
) -> None:
    """Write each player's number and name to the right of the plot, near their line's end."""
    ends = [next(filter(None, reversed(path)), (0, y.start)) for path in paths]
    heights = spread([height for _, height in ends], _LABEL_HEIGHT, y.end, y.start)
    for index, (line, end, height) in enumerate(zip(lines, ends, heights, strict=True)):
        pen = PENS[index % len(PENS)]
        if round(end[0]) == _PLOT_RIGHT:  # A line that stopped early must not seem to go on.
            canvas.line([(end[0] + 3, end[1]), (_LABEL_LEFT - 4, height)], pen.colour, 0.6)
        canvas.shape(pen.marker_at((_LABEL_LEFT, height), 4), pen.colour)
        left = _LABEL_LEFT + 8.0
        if places:
            number = f"{places[index]}."
            canvas.text((left, height), number, pen.colour, room=_WIDTH)
            left += text_width(number) + 3
        canvas.text((left, height), line.label, pen.colour, room=_WIDTH - 3 - left)
