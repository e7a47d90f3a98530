"""The typefaces: Roboto, and one for each script that it lacks. Each is opened on first use."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

import uharfbuzz as hb
from PIL import ImageFont

EM = 1000  # Units to the em. Every font is scaled to it, so that their glyphs can share a line.


class Typeface(NamedTuple):
    package: str
    file: str
    thin: bool = False  # It comes in one light weight, and is thickened to match the others.


ROBOTO = Typeface("fontpkg_roboto", "files/Roboto[wdth,wght].ttf")
_TYPEFACES = (
    ROBOTO,
    Typeface("fontpkg_heebo", "files/Heebo[wght].ttf"),  # Hebrew.
    Typeface("fontpkg_noto_sans_arabic", "files/NotoSansArabic[wdth,wght].ttf"),
    Typeface("fontpkg_noto_sans_devanagari", "files/NotoSansDevanagari[wdth,wght].ttf"),
    Typeface("fontpkg_hind_siliguri", "files/HindSiliguri-SemiBold.ttf"),  # Bengali.
    Typeface("fontpkg_noto_sans_tamil", "files/NotoSansTamil[wdth,wght].ttf"),
    Typeface("fontpkg_noto_sans_telugu", "files/NotoSansTelugu[wdth,wght].ttf"),
    Typeface("fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf"),
    Typeface("fontpkg_noto_sans_khmer", "files/NotoSansKhmer[wdth,wght].ttf"),
    Typeface("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf", thin=True),
)


@lru_cache(maxsize=1024)
def typeface_of(character: str) -> Typeface | None:
    """The first typeface that can draw a character."""
    return next((typeface for typeface in _TYPEFACES if covers(typeface, character)), None)


def covers(typeface: Typeface, text: str) -> bool:
    """Whether a typeface has a glyph for every character of the text."""
    font = shaping_font(typeface, 400, 100)
    return all(font.get_nominal_glyph(ord(character)) for character in text)


@cache
def shaping_font(typeface: Typeface, weight: int, width: int) -> hb.Font:
    """A HarfBuzz font at a weight of 100 to 900 and a width of 75 to 100 per cent."""
    font = hb.Font(_face(typeface))
    font.scale = (EM, EM)
    font.set_variations({"wght": weight, "wdth": width})
    if typeface.thin:
        font.synthetic_bold = max(weight - 400, 0) / 8_000
    return font


@cache
def roboto(size: int, *, weight: int, width: int = 100) -> ImageFont.FreeTypeFont:
    """Roboto as a Pillow font, for the ranks on cards."""
    source = BytesIO((files(ROBOTO.package) / ROBOTO.file).read_bytes())
    # The other layout engine needs a system library, so pictures would differ between hosts.
    font = ImageFont.FreeTypeFont(source, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([weight, width])
    return font


@cache
def _face(typeface: Typeface) -> hb.Face:
    # The file is mapped, not read, so only the glyphs that are drawn take memory.
    return hb.Face(hb.Blob.from_file_path(str(files(typeface.package) / typeface.file)))
