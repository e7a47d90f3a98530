"""The buttons of `/rams-admin settings` and `/rams-admin season`."""

from dataclasses import dataclass

from cogs.buttons.base import Button
from cogs.buttons.field_types import GameName
from cogs.buttons.rules_editor import RulesEditField


class SettingsButton(Button):
    """Shows the server's settings."""

    kind = "settings"


class StopMorningsButton(Button):
    """Stops the morning message about the daily."""

    kind = "stop_mornings"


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
