"""The buttons of a member's own profile. Each acts for whoever taps it."""

from dataclasses import dataclass

from cogs.buttons.base import Button
from cogs.buttons.field_types import GameName, Tag


@dataclass(frozen=True)
class ProfileButton(Button):
    """Shows the profile, in private."""

    kind = "profile"
    game: GameName | None = None  # Whose leaks to show. Without one, it is the latest played.


class ShareProfileButton(Button):
    """Posts the profile as others see it."""

    kind = "share_profile"


@dataclass(frozen=True)
class HistoryButton(Button):
    """Shows a page of the member's payments."""

    kind = "history"
    page_number: int


@dataclass(frozen=True)
class DealsButton(Button):
    """Shows a page of the member's deals."""

    kind = "deals"
    page_number: int


@dataclass(frozen=True)
class OwnReplayButton(Button):
    """Shows a step of one of the member's deals."""

    kind = "own_replay"
    table_id: int  # Or the id of a daily.
    deal_number: int
    page_number: int  # Of the list of deals, to go back to.
    step: int
    tag: Tag


class ChannelDealsButton(Button):
    """Replays the channel's latest deal, whoever played it."""

    kind = "channel_deals"
