"""The one typeface, and how to fit anybody's text to what it can draw."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import ImageFont

Font = ImageFont.FreeTypeFont

_ELLIPSIS = "…"
_LONGEST_TEXT = 256  # Characters looked at; a Discord name has at most 32.
_NOT_IN_ANY_FONT = "\uffff"


@cache
def roboto(size: int, *, weight: int, width: int = 100) -> Font:
    """Roboto at a weight of 100 to 900 and a width of 75 to 100 per cent."""
    source = files("fontpkg_roboto") / "files" / "Roboto[wdth,wght].ttf"
    # The other layout engine needs a system library, so pictures would differ between hosts.
    font = Font(BytesIO(source.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([weight, width])
    return font


def fit(text: str, font: Font, width: float) -> str:
    """What can be drawn of `text` on one line of `width` pixels; it may be nothing."""
    text = _drawable(text)
    if font.getlength(text) <= width:
        return text
    kept = 0
    while font.getlength(text[: kept + 1] + _ELLIPSIS) <= width:
        kept += 1
    return text[:kept].rstrip(" " + _ELLIPSIS) + _ELLIPSIS


def _drawable(text: str) -> str:
    composed = unicodedata.normalize("NFC", text[:_LONGEST_TEXT])
    drawn = " ".join("".join(map(_substitute, composed)).split())
    if _ELLIPSIS in drawn and not any(map(str.isalnum, drawn)):
        return ""
    return re.sub(f"{_ELLIPSIS}[ {_ELLIPSIS}]*{_ELLIPSIS}", _ELLIPSIS, drawn)


@lru_cache(maxsize=1024)
def _substitute(character: str) -> str:
    """The character, its plain form (𝓐 is A), an ellipsis for a missing letter, or nothing."""
    if character.isspace():
        return " "
    if unicodedata.category(character)[0] in "CM":  # Controls, and marks that stack.
        return ""
    if _has_glyph(character):
        return character
    plain = unicodedata.normalize("NFKC", character)
    if plain != character:
        return "".join(map(_substitute, plain))
    return _ELLIPSIS if character.isalnum() else ""


def _has_glyph(character: str) -> bool:
    # Pillow hides the character map, but everything missing is drawn as the same box.
    font = roboto(24, weight=400)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NOT_IN_ANY_FONT))
