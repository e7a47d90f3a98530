"""Every kind of button that `cogs.buttons` declares."""

import importlib
import pkgutil

import cogs.buttons
from cogs.buttons.base import Button


def _declared():
    for found in pkgutil.walk_packages(cogs.buttons.__path__, "cogs.buttons."):
        for value in vars(importlib.import_module(found.name)).values():
            is_button = isinstance(value, type) and issubclass(value, Button)
            if is_button and value.__module__ == found.name and hasattr(value, "kind"):
                yield value


BUTTON_TYPES = list(_declared())
