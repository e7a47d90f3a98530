"""Forms (Discord's modals) as plain JSON, and what was filled in.

A form is routed as a button is: its id is that of a `Button`. Its pickers are new each time that it
opens, whereas those in a message misbehave when they are used twice.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from cogs.buttons.base import Button
from cogs.screens.components import Part

Form = dict[str, Any]

# The channels that hold messages: text, voice, news, the three kinds of thread, and stage.
MESSAGE_CHANNEL_TYPES = [0, 2, 5, 10, 11, 12, 13]
_TEXT_CHANNEL_TYPES = [0, 5]  # Text and news.


def form(title: str, target: Button, fields: Iterable[Part]) -> Form:
    """Build a form of at most five fields, which goes to the handler of `target`."""
    return {"title": title, "custom_id": target.custom_id, "components": list(fields)}


def field(label: str, about: str, control: Part) -> Part:
    """Put a label, and perhaps a line of explanation, over a control."""
    part = {"type": 18, "label": label, "component": control}
    return part | {"description": about} if about else part


def text_box(name: str, value: str, longest: int) -> Part:
    return {"type": 4, "custom_id": name, "style": 1, "value": value, "max_length": longest}


def choice_picker(name: str, labels: Mapping[str, str], chosen: str) -> Part:
    """Build a list from which one value is picked. `labels` has the text for each value."""
    options = [
        {"value": value, "label": label, "default": value == chosen}
        for value, label in labels.items()
    ]
    return {"type": 3, "custom_id": name, "options": options}


def role_picker(name: str, role_id: int | None) -> Part:
    return _optional_picker(6, name, "role", role_id)


def channel_picker(name: str, channel_id: int | None) -> Part:
    return _optional_picker(8, name, "channel", channel_id) | {
        "channel_types": MESSAGE_CHANNEL_TYPES
    }


def text_channel_picker(name: str, channel_id: int | None) -> Part:
    """Build a picker that must be given a channel which can have threads."""
    required = {"required": True, "min_values": 1, "channel_types": _TEXT_CHANNEL_TYPES}
    return channel_picker(name, channel_id) | required


def filled_in(submitted: Mapping[str, Any]) -> dict[str, str]:
    """What a sent form holds, by the name of each control. One left empty has an empty string."""
    controls = (
        each["component"] for each in submitted.get("components", ()) if "component" in each
    )
    return {
        control["custom_id"]: control.get("value") or next(iter(control.get("values") or ()), "")
        for control in controls
    }


def _optional_picker(part_type: int, name: str, picks: str, chosen: int | None) -> Part:
    part = {"type": part_type, "custom_id": name, "required": False, "min_values": 0}
    return part | {"default_values": [{"id": str(chosen), "type": picks}]} if chosen else part
