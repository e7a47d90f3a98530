"""A season: its weeks, its end and its champion.

A *week* is the ordinal of its Monday, in the server's time zone.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.domain.reports import Standing
from bot.domain.tables.clock import DAY

WEEK = 7
# A week closes at this hour on the next Monday, which leaves room for a late night on Sunday.
CLOSING_HOUR = 8
SEASONS_KEPT_WHOLE = 12  # Of an older one, only the champion is kept.
SEASON_OVER = "season_over"  # The name of the notice. Its occasion is the season's number.
NEWS_KEEPS = 14 * DAY  # How long a notice about a season waits for a channel that denies it.


@dataclass(frozen=True, slots=True)
class Season:
    """One season of one server."""

    guild_id: int
    number: int
    counts_from: float = 0  # A daily that was finished no later than this earns nothing.
    open_week: int = 0  # The first week whose points can still change.
    weeks_scored: int = 0  # How many of the earlier weeks gave anybody points.
    first_week: int | None = None  # Where its length is measured from, if it has one.
    last_week: int | None = None
    ends_at: float | None = None
    ended_at: float | None = None
    kept_balances: bool = False  # It ended by itself, and so archived no markers.
    champion: int | None = None
    champion_points: int | None = None

    def is_overdue(self, now: float) -> bool:
        return self.ends_at is not None and self.ends_at <= now


class Champion(NamedTuple):
    season: int
    account: int
    user_id: int
    name: str
    points: int


class SeasonTable(NamedTuple):
    """A season with its listed members who have points, best first."""

    season: Season
    standings: list[Standing]


@dataclass(frozen=True, slots=True)
class SeasonEnded:
    """The event of a season's end, with or without a champion."""

    season: Season


def week_of(day: int) -> int:
    return day - (day - 1) % WEEK  # Day 1 is a Monday.


def with_length(season: Season, weeks: int | None, this_week: int) -> Season:
    """Give a season its last week. The week in which it first gets a length is week one.

    A season that is already longer than that ends with this week.
    """
    if weeks is None:
        return replace(season, first_week=None, last_week=None)
    first_week = min(season.first_week or this_week, this_week)
    no_sooner_than = min(season.last_week or this_week, this_week)
    last_week = max(first_week + (weeks - 1) * WEEK, no_sooner_than)
    return replace(season, first_week=first_week, last_week=last_week)
