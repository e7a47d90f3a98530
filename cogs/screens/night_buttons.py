"""A card night's buttons, for its own message and for its tables."""

from enum import StrEnum

from bot.i18n.localizer import Localizer
from cogs.custom_ids import ButtonKind, custom_id
from cogs.screens.components import Part, Style, button


class NightTask(StrEnum):
    """What a button does. The values are in buttons' ids."""

    SIGN_UP = "sign_up"
    WITHDRAW = "withdraw"
    WITHDRAW_CONFIRMED = "withdraw_confirmed"
    START = "start"
    MY_PLACE = "my_place"
    PAUSE = "pause"
    RESUME = "resume"
    CANCEL = "cancel"
    CANCEL_CONFIRMED = "cancel_confirmed"
    REMATCH = "rematch"


def night_button(tr: Localizer, night_id: int, task: NightTask, style: Style = Style.PLAIN) -> Part:
    return button(tr(f"button-{task}"), custom_id(ButtonKind.NIGHT, night_id, task), style)
