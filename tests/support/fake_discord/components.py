"""Reading a tree of message components, and holding it to Discord's limits."""

from collections.abc import Collection
from dataclasses import dataclass

from tests.support.fake_discord.wire import Json, refusal

ACTION_ROW, BUTTON, SECTION, TEXT_DISPLAY, MEDIA_GALLERY, CONTAINER = 1, 2, 9, 10, 12, 17
_MOST_CHILDREN = {ACTION_ROW: 5, SECTION: 3, CONTAINER: 40}


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    emoji: str
    """The emoji's name, or nothing."""
    custom_id: str
    disabled: bool


def flatten(components: list[Json]) -> list[Json]:
    """Every component, nested ones too, in reading order."""
    found = []
    for component in components:
        found.append(component)
        if "components" in component:
            found += flatten(component["components"])
        if "accessory" in component:
            found.append(component["accessory"])
    return found


def texts(parts: list[Json]) -> list[str]:
    return [part["content"] for part in parts if part["type"] == TEXT_DISPLAY]


def buttons(parts: list[Json]) -> list[Button]:
    """The buttons that reach the bot, which link buttons do not."""
    return [
        Button(
            label=part.get("label") or "",
            emoji=(part.get("emoji") or {}).get("name", ""),
            custom_id=part["custom_id"],
            disabled=part.get("disabled", False),
        )
        for part in parts
        if part["type"] == BUTTON and "custom_id" in part
    ]


def check(parts: list[Json], filenames: Collection[str]) -> None:
    """Refuse flattened components that Discord would refuse."""
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    _require(len(parts) <= 40, "more than 40 components")
    _require(sum(map(len, texts(parts))) <= 4000, "more than 4000 characters")
    _require(len(ids) == len(set(ids)), "a custom_id is repeated")
    _require(all(0 < len(each) <= 100 for each in ids), "a custom_id needs 1 to 100 characters")
    for part in parts:
        _check_part(part, filenames)


def _check_part(part: Json, filenames: Collection[str]) -> None:
    kind = part["type"]
    if kind == BUTTON:
        _require(len(part.get("label") or "") <= 80, "a label is over 80 characters")
        _require(part.get("label") or part.get("emoji"), "a button needs a label or an emoji")
    elif kind == TEXT_DISPLAY:
        _require(part["content"], "a text display is empty")
    elif kind in _MOST_CHILDREN:
        fits = 0 < len(part["components"]) <= _MOST_CHILDREN[kind]
        _require(fits, "a row, section or container is empty or too full")
    elif kind == MEDIA_GALLERY:
        for item in part["items"]:
            scheme, _, name = item["media"]["url"].partition("://")
            _require(scheme != "attachment" or name in filenames, f"{name} is not attached")


def _require(condition: object, complaint: str) -> None:
    if not condition:
        raise refusal(50035, complaint)
