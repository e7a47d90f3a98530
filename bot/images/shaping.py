"""Turns letters into positioned glyphs, with the direction and joining that their script needs."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb
from bidi import get_base_level, get_display

from bot.images.fonts import Typeface, shaping_font
from bot.images.spelling import Letter, Letters

_LEFT_TO_RIGHT_MARK = "\u200e"
_RIGHT_TO_LEFT_MARK = "\u200f"


class Glyph(NamedTuple):
    font: hb.Font
    id: int
    x: int
    y: int


class Shaped(NamedTuple):
    """A line's glyphs from left to right, measured in font units."""

    glyphs: tuple[Glyph, ...]
    width: int


@lru_cache(maxsize=16)  # A line is measured several times just before it is drawn.
def shaped(letters: Letters, weight: int, width: int) -> Shaped:
    """Lay a line out with HarfBuzz, at this weight and width of the typefaces."""
    glyphs, pen = [], 0
    for text, typeface, backwards in _runs(letters):
        font, buffer = shaping_font(typeface, weight, width), hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.language = "und"  # Otherwise the host's locale would choose among letter forms.
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(font, info.codepoint, pen + place.x_offset, place.y_offset))
            pen += place.x_advance
    return Shaped(tuple(glyphs), pen)


def _runs(letters: Letters) -> Iterator[tuple[str, Typeface, bool]]:
    """Split a line into runs of one typeface and one direction.

    The runs come from left to right, each as its text in reading order, its typeface, and whether
    it reads from right to left.
    """
    if not letters:
        return
    text = "".join(letter.text for letter in letters)
    line_is_backwards = get_base_level(text) == 1
    styles = {
        character: (letter.typeface, _is_backwards(letter, line_is_backwards))
        for letter in letters
        for character in letter.text
    }
    shown = _in_display_order(text, line_is_backwards)
    for (typeface, backwards), characters in groupby(shown, lambda character: styles[character]):
        run = "".join(characters)
        yield run[::-1] if backwards else run, typeface, backwards


def _is_backwards(letter: Letter, line_is_backwards: bool) -> bool:
    """Whether a letter is shaped from right to left, which also mirrors a bracket."""
    if unicodedata.mirrored(letter.text[0]):
        return line_is_backwards
    return unicodedata.bidirectional(letter.text[0]) in ("R", "AL")


def _in_display_order(text: str, line_is_backwards: bool) -> str:
    """The characters from left to right, by Unicode's bidirectional algorithm."""
    # `get_display` does not say which brackets to mirror. Direction marks round each bracket force
    # it to the line's direction, which is what `_is_backwards` assumes.
    mark = _RIGHT_TO_LEFT_MARK if line_is_backwards else _LEFT_TO_RIGHT_MARK
    marked = "".join(mark + sign + mark if unicodedata.mirrored(sign) else sign for sign in text)
    shown: str = get_display(marked)
    return shown.replace(mark, "")
