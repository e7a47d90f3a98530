"""Letters as placed glyphs: in the order of a line, and joined as their script requires."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb
from bidi import algorithm as bidi

from bot.images.fonts import Typeface, shaping_font
from bot.images.spelling import Letter


class Glyph(NamedTuple):
    font: hb.Font
    id: int
    x: int
    y: int


class Shaped(NamedTuple):
    """A line's glyphs from left to right, measured in font units."""

    glyphs: list[Glyph]
    width: int


def shaped(letters: Sequence[Letter], weight: int, width: int) -> Shaped:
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
    return Shaped(glyphs, pen)


def _runs(letters: Sequence[Letter]) -> Iterator[tuple[str, Typeface, bool]]:
    """Stretches of one typeface and direction from left to right, each in its reading order."""
    placed = groupby(_left_to_right(letters), lambda each: (each[0].typeface, each[1] % 2 == 1))
    for (typeface, backwards), run in placed:
        texts = [letter.text for letter, _ in run]
        yield "".join(reversed(texts) if backwards else texts), typeface, backwards


def _left_to_right(letters: Sequence[Letter]) -> list[tuple[Letter, int]]:
    """Each letter with its level in Unicode's bidirectional algorithm; an odd one runs leftward."""
    bases = "".join(letter.text[0] for letter in letters)
    if bases.isascii():
        return [(letter, 0) for letter in letters]
    # These are the steps of `get_display`, which would not tell the levels that shaping needs.
    line = bidi.get_empty_storage()
    line["base_level"] = bidi.get_base_level(bases)
    line["base_dir"] = "LR"[line["base_level"]]
    bidi.get_embedding_levels(bases, line)
    for entry, letter in zip(line["chars"], letters, strict=True):
        entry["letter"] = letter
        if unicodedata.category(entry["ch"]) in ("Ps", "Pe"):
            entry["type"] = line["base_dir"]  # The library does not keep a pair of brackets alike.
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
        bidi.reorder_resolved_levels,
    ):
        step(line, False)
    return [(entry["letter"], entry["level"]) for entry in line["chars"]]
