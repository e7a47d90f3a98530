"""Members' names and notes, made harmless: no markdown, mention, link or direction mark works."""

import re
import unicodedata
from functools import lru_cache

NAME_WIDTH = 18

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:./@+-]")
_MOST_MARKS = 2
_JOINERS = "\u200c\u200d"  # Part of the spelling in Persian and Indic scripts, and of emojis.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def plain(raw: str, width: int) -> str:
    """Printable, on one line, and no wider than so many narrow letters. Good for a label."""
    kept: list[str] = []
    used = marks = 0
    for char in " ".join(unicodedata.normalize("NFC", raw).split()):
        category = unicodedata.category(char)
        if category.startswith("M") or char in _JOINERS:
            marks += 1
            if marks > _MOST_MARKS or not kept:
                continue
        elif category in ("Cc", "Cf", "Cs") or char in _BLANKS:
            continue
        else:
            marks = 0
            used += 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if used > width or len(kept) >= 2 * width:
            return "".join(kept).strip() + "…"
        kept.append(char)
    return "".join(kept).strip() or "?"


@lru_cache(maxsize=8192)
def escaped(raw: str, width: int = NAME_WIDTH) -> str:
    """For the text of a message."""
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
        while candidate.casefold() in taken:
            copy += 1
            candidate = f"{name} №{copy}"
        taken.add(candidate.casefold())
        distinct[key] = candidate
    return distinct
