"""Members' names and notes, made harmless: no markdown, mention, link or direction mark works."""

import re
import unicodedata
from functools import lru_cache
from itertools import dropwhile

from confusable_homoglyphs.confusables import confusables_data

NAME_WIDTH = 18

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:./&+-]")
_MOST_MARKS = 3  # What a syllable of Hindi needs; a tower of them would cover the next line.
_JOINERS = "\u200c\u200d"  # Part of the spelling in Persian and Indic scripts, and of emojis.
_CONTROLS = ("Cc", "Cf", "Cs")
# These draw nothing, although Unicode does not class them as controls.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\uffa0\ufff0-\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)
_UNSEEN = re.compile(f"[{_JOINERS}\u180b-\u180f\ufe00-\ufe0f]")  # And variation selectors.


def plain(raw: str, width: int) -> str:
    """Reduce text to one printable line of at most `width` columns. Markdown is not escaped."""
    kept = ""
    used = marks = 0
    for char in _printable(raw):
        if _is_mark(char):
            marks += 1
            if marks > _MOST_MARKS:
                continue
        else:
            marks = 0
            used += 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if used > width or len(kept) >= 2 * width:
            return kept.rstrip() + "…"
        kept += char
    return kept or "?"


def is_blank(raw: str) -> bool:
    return not _printable(raw)


@lru_cache(maxsize=512)
def escaped(raw: str, width: int = NAME_WIDTH) -> str:
    """Shorten and escape a name or note for a message. No character becomes more than two."""
    shown = plain(raw, width)
    safe = _MARKUP.sub(r"\\\g<0>", shown).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in shown):
        # Isolated, so that it cannot reorder the numbers and names around it.
        return f"\u200e\u2068{safe}\u2069"
    return safe


def told_apart(names: dict[int, str]) -> dict[int, str]:
    """Number the second and later of names that read alike."""
    taken: set[str] = set()
    distinct = {}
    for key, name in names.items():
        candidate, copy = name, 1
        while taken & _readings(candidate):
            copy += 1
            candidate = f"{name} №{copy}"
        taken |= _readings(candidate)
        distinct[key] = candidate
    return distinct


def _printable(raw: str) -> str:
    """Words of visible characters, with one space between them and no mark left without a base."""
    words = []
    for word in unicodedata.normalize("NFC", _BLANKS.sub("", raw)).split():
        chars = (c for c in word if _is_mark(c) or unicodedata.category(c) not in _CONTROLS)
        words.append("".join(dropwhile(_is_mark, chars)))
    return " ".join(filter(None, words))


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M") or char in _JOINERS


@lru_cache(maxsize=512)
def _readings(name: str) -> frozenset[str]:
    """Return the normalised forms by which look-alike names are compared.

    Case is folded both before and after look-alikes are replaced, since I resembles both i and l.
    """
    seen = _UNSEEN.sub("", unicodedata.normalize("NFKD", name))
    return frozenset(_skeleton(each.casefold()) for each in (seen, _skeleton(seen)))


def _skeleton(name: str) -> str:
    return "".join(map(_prototype, name))


def _prototype(char: str) -> str:
    """Return the character that represents this one's group of Unicode confusables."""
    alike = [each["c"] for each in confusables_data.get(char, ())]
    if len(alike) != 1:
        return char
    return str(alike[0] if len(confusables_data[alike[0]]) > 1 else min(char, alike[0]))
