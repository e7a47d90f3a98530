"""Draws one line of untrusted text as a stencil, shortened to fit a given width."""

import re
from bisect import bisect_right
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image, ImageDraw

from bot.images.fonts import EM, ROBOTO
from bot.images.shaping import Shaped, shaped
from bot.images.spelling import ELLIPSIS, Letter, Letters, letters

_ROBOT = "🤖"
_ROBOT_WIDTH = 1.25  # In ems, with the gap before it.
_LINE_HEIGHT = 1.6  # In ems. Ink beyond it is cut off, so no name can cover another.
_BASELINE = 1.15  # Puts the middle of a capital at the middle of the line.
_NAMESAKE = re.compile(r"(.*?)( №\d{1,2})?", re.DOTALL)  # Players with one name are numbered.


class Type(NamedTuple):
    """A size in pixels, a weight of 100 to 900, and a width of 75 to 100 per cent."""

    size: float
    weight: int
    width: int = 87


def stencil(text: str, style: Type, room: float) -> Image.Image:
    """Draw a line of text, at most `room` pixels wide and vertically centred in its image.

    Shortening keeps the robot at the end of a computer's name, and the number that tells two
    players of one name apart.
    """
    robot = _robot_width(text, style)
    kept = fitted(text, style, room - robot)
    line = _rendered(shaped(kept, style.weight, style.width), style.size, robot)
    if robot:
        head = _robot(round(style.size))
        line.paste(head, (line.width - head.width, round(0.25 * style.size)))
    return line


def fitted(text: str, style: Type, room: float) -> Letters:
    """The letters that fit in `room` pixels, with an ellipsis where some were cut."""
    whole = letters(text)
    if _length(whole, style) <= room:
        return whole
    match = _NAMESAKE.fullmatch("".join(letter.text for letter in whole))
    suffix = match[2] if match and match[2] else ""
    number = [Letter(each, ROBOTO) for each in suffix]

    def cut(kept: int) -> Letters:
        while kept and whole[kept - 1].text in (" ", ELLIPSIS):
            kept -= 1
        return (*whole[:kept], Letter(ELLIPSIS, ROBOTO), *number)

    # A binary search for the most letters that fit.
    counts = range(1, len(whole) - len(number))
    return cut(bisect_right(counts, room, key=lambda kept: _length(cut(kept), style)))


@lru_cache(maxsize=1024)
def room_needed(text: str, style: Type) -> float:
    """The fewest pixels in which `stencil` draws the whole text."""
    return length(text, style) + _robot_width(text, style)


def _robot_width(text: str, style: Type) -> int:
    return ceil(_ROBOT_WIDTH * style.size) if text.endswith(_ROBOT) else 0


def length(text: str, style: Type) -> float:
    """How many pixels wide the text is, uncut."""
    return _length(letters(text), style)


def _length(line: Letters, style: Type) -> float:
    return shaped(line, style.weight, style.width).width * style.size / EM


def _rendered(line: Shaped, size: float, spare: int) -> Image.Image:
    """Rasterise glyphs into a stencil, with `spare` empty pixels at the right."""
    scale = size / EM
    width, height = ceil(line.width * scale) + spare + 1, ceil(_LINE_HEIGHT * size)
    baseline = round(_BASELINE * size)
    raster = hb.RasterDraw()
    raster.extents = hb.RasterExtents(0, 0, width, height, 0)
    for font, glyph, x, y in line.glyphs:
        raster.transform = (scale, 0, 0, -scale, x * scale, baseline - y * scale)
        raster.draw_glyph(font, glyph)
    ink = raster.render()
    return Image.frombytes("L", (width, height), ink.buffer, "raw", "L", ink.extents.stride)


@lru_cache(maxsize=16)
def _robot(side: int) -> Image.Image:
    """A robot's head, which marks a computer player. No typeface here has emojis."""
    head = Image.new("L", (200, 200))
    draw = ImageDraw.Draw(head)
    draw.ellipse((82, 0, 118, 36), 255)
    draw.rectangle((93, 20, 107, 60), 255)
    draw.rounded_rectangle((0, 95, 199, 145), 10, 255)
    draw.rounded_rectangle((22, 54, 178, 190), 32, 255)
    for x in 67, 133:
        draw.ellipse((x - 19, 86, x + 19, 124), 0)
    draw.rounded_rectangle((62, 146, 138, 164), 8, 0)
    return head.resize((side, side), Image.Resampling.BOX)
