"""The buttons that lead to a member's profile and to their preferences."""

from bot.i18n.localizer import Localizer
from cogs.buttons.personal import PreferencesButton
from cogs.buttons.profile import ProfileButton
from cogs.screens.components import Part, button


def preferences_button(tr: Localizer) -> Part:
    return button(tr("button-preferences"), PreferencesButton())


def back_to_profile(tr: Localizer) -> Part:
    return button(tr("button-back"), ProfileButton())
