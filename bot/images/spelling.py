"""Reduces untrusted text, such as a member's name, to letters that the typefaces can draw."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from bot.images.fonts import ROBOTO, Typeface, covers, typeface_of

ELLIPSIS = "…"

_LONGEST_TEXT = 128  # Characters looked at; a Discord name has at most 32.
_MOST_MARKS = 3  # What a syllable of Hindi needs.
_JOINERS = "\u200c\u200d"  # Part of the spelling in Persian and Indic scripts.
_FILLERS = "\u115f\u1160\u3164\uffa0"  # Korean letters that draw nothing.
_SMALL_CAPITAL = "LETTER SMALL CAPITAL"


class Letter(NamedTuple):
    """A base character with its combining marks, which must stay together."""

    text: str
    typeface: Typeface


Letters = tuple[Letter, ...]


def drawable(text: str) -> str:
    """What can be drawn of `text`; it may be nothing."""
    return "".join(letter.text for letter in letters(text))


@lru_cache(maxsize=128)
def letters(text: str) -> Letters:
    """The drawable letters in reading order. An ellipsis stands for any that are missing."""
    composed = unicodedata.normalize("NFC", text[:_LONGEST_TEXT])
    kept = "".join(map(_substitute, composed))
    if ELLIPSIS in kept and not any(map(str.isalnum, kept)):
        return ()
    found: list[Letter] = []
    for character in kept:
        if not _is_mark(character):
            found.append(Letter(character, typeface_of(character) or ROBOTO))
        elif found and _bears(found[-1], character):
            found[-1] = found[-1]._replace(text=found[-1].text + character)
    return _tidied(found)


def _tidied(found: list[Letter]) -> Letters:
    """Drop outer and repeated spaces and repeated ellipses, which lost characters leave behind."""
    bases = "".join(letter.text[0] for letter in found)
    surplus = re.finditer(f"^ +| +$|(?<= ) +|(?<={ELLIPSIS})[ {ELLIPSIS}]*{ELLIPSIS}", bases)
    dropped = {index for match in surplus for index in range(*match.span())}
    return tuple(letter for index, letter in enumerate(found) if index not in dropped)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in _JOINERS


def _bears(letter: Letter, mark: str) -> bool:
    """Whether to keep one more combining mark on a letter."""
    if not letter.text[0].isalpha():
        return False
    # NFC has already composed most Latin, Greek and Cyrillic accents, so one more is enough.
    if letter.typeface == ROBOTO:
        return len(letter.text) == 1 and mark not in _JOINERS and covers(ROBOTO, mark)
    return len(letter.text) <= _MOST_MARKS and (mark in _JOINERS or covers(letter.typeface, mark))


@lru_cache(maxsize=1024)
def _substitute(character: str) -> str:
    """What to draw for a character.

    That is the character itself if possible, or its plain form (A for 𝓐). Failing that, a letter or
    digit becomes an ellipsis, and anything else is dropped.
    """
    if character.isspace():
        return " "
    if _is_mark(character):
        return character
    if unicodedata.category(character)[0] == "C" or character in _FILLERS:
        return ""
    if covers(ROBOTO, character):
        return character
    plain = _plain(character)
    if covers(ROBOTO, plain):
        return plain
    if typeface_of(character):
        return character
    if plain != character:
        return "".join(map(_substitute, plain))
    return ELLIPSIS if character.isalnum() else ""


def _plain(character: str) -> str:
    """A character without its styling: A for 𝓐, and m for the small capital ᴍ."""
    name = unicodedata.name(character, "")
    # Normalising leaves small capitals alone, so only their names tie them to their letters. They
    # become lower case, as that is what they stand for: Mᴏᴏɴ is Moon.
    if _SMALL_CAPITAL in name:
        with suppress(KeyError):
            return unicodedata.lookup(name.replace(_SMALL_CAPITAL, "SMALL LETTER"))
    return unicodedata.normalize("NFKC", character)
