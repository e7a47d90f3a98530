"""The buttons of a card night."""

from dataclasses import dataclass
from enum import StrEnum

from cogs.buttons.base import Button
from cogs.buttons.field_types import GameName
from cogs.buttons.rules_editor import RulesEditField


class NightTask(StrEnum):
    """What a `NightButton` does. The values are part of its id."""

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


@dataclass(frozen=True)
class NightButton(Button):
    """Carries out a task at a card night."""

    kind = "night"
    night_id: int
    task: NightTask


@dataclass(frozen=True)
class NightRulesButton(Button):
    """Opens or uses the editor of the night's house rules."""

    kind = "night_rules"
    night_id: int
    edit: RulesEditField | None = None


@dataclass(frozen=True)
class NewNightButton(Button):
    """Calls a card night."""

    kind = "new_night"
    game: GameName
