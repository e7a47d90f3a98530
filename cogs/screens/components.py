"""Components V2 as the plain JSON that Discord takes: cheap to build, and easy to compare."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any

from cogs.buttons.base import Button

Part = dict[str, Any]
Screen = list[Part]

_ROW_SIZE = 5
MOST_CHARACTERS = 4000


class Style(IntEnum):
    """Discord's button styles: blurple, grey, green and red."""

    PRIMARY = 1
    PLAIN = 2
    GOOD = 3
    RISKY = 4


class Accent(IntEnum):
    """The colours of the bar down a panel's side."""

    FELT = 0x2E8B57
    TURN = 0xF0B232
    QUIET = 0x80848E
    LESSON = 0x5865F2


def text(*lines: str) -> Part | None:
    """A block of text without its empty lines, or nothing if all are empty."""
    content = "\n".join(filter(None, lines))
    return {"type": 10, "content": content} if content else None


def button(label: str, target: Button, style: Style = Style.PLAIN, *, enabled: bool = True) -> Part:
    part: Part = {"type": 2, "style": style.value, "custom_id": target.custom_id}
    if label:
        part["label"] = label
    if not enabled:
        part["disabled"] = True
    return part


def rows(*buttons: Part | None) -> list[Part]:
    """Lay buttons out in action rows of up to five, skipping any None."""
    present = list(filter(None, buttons))
    return [
        {"type": 1, "components": present[first : first + _ROW_SIZE]}
        for first in range(0, len(present), _ROW_SIZE)
    ]


def section(lines: Part | None, accessory: Part) -> Part:
    """Build a block of text with an accessory, such as a button, beside it."""
    return {"type": 9, "components": [lines], "accessory": accessory}


def divider() -> Part:
    return {"type": 14, "divider": True, "spacing": 1}


def picture(filename: str, description: str) -> Part:
    item = {"media": {"url": f"attachment://{filename}"}, "description": description}
    return {"type": 12, "items": [item]}


def panel(*parts: Part | None, accent: Accent = Accent.FELT) -> Part:
    """Build a container with a coloured bar, skipping any part that is None."""
    return {"type": 17, "accent_color": accent.value, "components": list(filter(None, parts))}


def message(line: str, *buttons: Part) -> Screen:
    """Build a plain screen of one text, with any buttons below it."""
    return [part for part in (text(line), *rows(*buttons)) if part]


def rewritten(screen: Screen, change: Callable[[Part], Part | None]) -> Screen:
    """Copy a screen, applying `change` to every part at any depth. None removes the part."""
    parts = filter(None, map(change, screen))
    return [
        part | {"components": rewritten(part["components"], change)}
        if "components" in part
        else part
        for part in parts
    ]


def fits(screen: Screen) -> bool:
    """Whether a screen's text is within Discord's limit, which may count in UTF-16."""

    def length(part: Part) -> int:
        own = len(part.get("content", "").encode("utf-16-le")) // 2
        return own + sum(map(length, part.get("components", ())))

    return sum(map(length, screen)) <= MOST_CHARACTERS
