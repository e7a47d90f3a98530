"""The buttons that look something up: rules, balances, ratings and past deals."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from cogs.buttons.base import Button
from cogs.buttons.field_types import GameName, Tag

ManualPage = Literal["short", "details"]


@dataclass(frozen=True)
class ManualButton(Button):
    """Shows a page of the rules of a game."""

    kind = "manual"
    game: GameName
    page: ManualPage


class Tab(StrEnum):
    """The rankings that the leaderboard can show."""

    MARKERS = "markers"
    RATINGS = "ratings"
    SEASON = "season"
    DAILIES = "dailies"
    LAST_DAILIES = "last_dailies"


class HowToPlayButton(Button):
    """Shows the rules of the channel's table, or else of the usual game of whoever taps."""

    kind = "how_to_play"


@dataclass(frozen=True)
class LeaderboardButton(Button):
    """Shows a page of the leaderboard."""

    kind = "leaderboard"
    caller: int  # The Discord id of the person who asked for the leaderboard.
    account: int  # The account in focus, or 0 for none.
    season: int  # 0 is the running one.
    page: int
    tag: Tag
    tab: Tab | None = None  # Without one, it is the markers.
    game: GameName | None = None  # Of the ratings. Without one, it is the usual game.


SEASON_TAB = LeaderboardButton(caller=0, account=0, season=0, page=0, tag="open", tab=Tab.SEASON)
"""Shows the running season, in private, to whoever taps."""


@dataclass(frozen=True)
class RatingButton(Button):
    """Opens the leaderboard on a game's ratings, in a private message of its own."""

    kind = "rating"
    game: GameName
    account: int | None = None  # The account in focus. Without one, it is that of whoever taps.


@dataclass(frozen=True)
class ReplayButton(Button):
    """Shows a step of a kept deal."""

    kind = "replay"
    deal_id: int
    step: int
    tag: Tag
