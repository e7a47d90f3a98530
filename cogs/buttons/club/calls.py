"""The buttons for finding opponents."""

from dataclasses import dataclass

from cogs.buttons.base import Button


@dataclass(frozen=True)
class NotifyButton(Button):
    """Puts the member among those whom a lobby can call, or takes them off."""

    kind = "notify"
    on: bool


@dataclass(frozen=True)
class CallPlayersButton(Button):
    """Pings those who have asked for it, to come to a lobby."""

    kind = "call_players"
    table_id: int
