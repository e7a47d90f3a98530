"""A card night's buttons, for its own message and for its tables."""

from bot.i18n.localizer import Localizer
from cogs.buttons.nights import NightButton, NightTask
from cogs.screens.components import Part, Style, button


def night_button(tr: Localizer, night_id: int, task: NightTask, style: Style = Style.PLAIN) -> Part:
    return button(tr(f"button-{task}"), NightButton(night_id, task), style)
