"""The buttons of `/rams-admin settings` and `/rams-admin season`."""

from dataclasses import dataclass
from enum import StrEnum

from cogs.buttons.base import Button
from cogs.buttons.field_types import GameName
from cogs.buttons.rules_editor import RulesEditField


class SettingsButton(Button):
    """Shows the server's settings."""

    kind = "settings"


class TableDefaultsButton(Button):
    """Shows the server's defaults for new tables."""

    kind = "table_defaults"


class SettingsForm(StrEnum):
    CLUB = "club"
    ROLES = "roles"
    TABLES = "tables"


@dataclass(frozen=True)
class SettingsFormButton(Button):
    """Opens a form that changes some of the server's settings."""

    kind = "settings_form"
    form: SettingsForm


@dataclass(frozen=True)
class SaveSettingsButton(Button):
    """The id of such a form, under which it comes back filled in."""

    kind = "save_settings"
    form: SettingsForm


class WeeklyNightButton(Button):
    """Opens the form that sets the weekly night."""

    kind = "weekly_form"


class SaveWeeklyNightButton(Button):
    """The id of that form, under which it comes back filled in."""

    kind = "save_weekly"


@dataclass(frozen=True)
class ServerRulesButton(Button):
    """Opens or uses the editor of the server's house rules for a game."""

    kind = "server_rules"
    game: GameName
    edit: RulesEditField | None = None


@dataclass(frozen=True)
class CloseSeasonButton(Button):
    """Closes a season, after the question."""

    kind = "close_season"
    season: int
