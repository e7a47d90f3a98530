"""The buttons of a card night."""

from dataclasses import dataclass
from enum import StrEnum

from cogs.buttons.base import Button
from cogs.buttons.field_types import GameName
from cogs.buttons.rules_editor import RulesEditField


class NightTask(StrEnum):
    """What a `NightButton` does. The values are part of its id."""

    SIGN_UP = "sign_up"
    HERE = "here"
    WITHDRAW = "withdraw"
    WITHDRAW_CONFIRMED = "withdraw_confirmed"
    START = "start"
    MY_PLACE = "my_place"
    MENU = "manage"
    PAUSE = "pause"
    RESUME = "resume"
    CANCEL = "cancel"
    CANCEL_CONFIRMED = "cancel_confirmed"
    END_EARLY = "end_early"
    END_EARLY_CONFIRMED = "end_early_confirmed"
    STOP_WEEKLY = "stop_weekly"
    STOP_WEEKLY_CONFIRMED = "stop_weekly_confirmed"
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
class NightMoveButton(Button):
    """Shows a Unix time that a planned night could move to or, once `confirmed`, moves it."""

    kind = "night_move"
    night_id: int
    starts_at: int
    confirmed: bool | None = None


@dataclass(frozen=True)
class NightEntrantsButton(Button):
    """Shows a page of the entrants, of whom one is to be removed."""

    kind = "night_entrants"
    night_id: int
    page: int


@dataclass(frozen=True)
class NightRemoveButton(Button):
    """Asks whether to remove an entrant or, once `confirmed`, does it."""

    kind = "night_remove"
    night_id: int
    account: int
    confirmed: bool | None = None


@dataclass(frozen=True)
class NewNightButton(Button):
    """Calls a card night."""

    kind = "new_night"
    game: GameName
