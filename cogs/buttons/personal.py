"""The buttons for a person's own preferences, data and dialogs."""

from dataclasses import dataclass
from typing import Annotated

from bot.domain.members import Preferences
from cogs.buttons.base import Button
from cogs.buttons.field_types import one_of


class PreferencesButton(Button):
    """Shows the preferences."""

    kind = "preferences"


@dataclass(frozen=True)
class PreferenceButton(Button):
    """Turns a preference on or off."""

    kind = "preference"
    name: Annotated[str, one_of(Preferences._fields)]
    on: bool


class ForgetButton(Button):
    """Erases what the bot knows about the person."""

    kind = "forget"


class DismissButton(Button):
    """Removes a private dialog."""

    kind = "dismiss"
