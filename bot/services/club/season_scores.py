"""Adding a season's weeks up, from the stored dailies and nights.

What counts is decided by when it happened, and not by when it is added up. A week or a season thus
comes out the same if the bot was down when it closed.
"""

from dataclasses import replace
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.domain.club.season_points import SeasonScore, season_standings, week_table, with_week
from bot.domain.club.seasons import CLOSING_HOUR, WEEK, Season, SeasonTable, week_of
from bot.domain.reports import Standing
from bot.runtime.days import day_at, moment_of
from bot.storage import lists
from bot.storage.club import seasons
from bot.storage.learning import dailies
from bot.storage.transaction import Reader, Transaction


class Scored(NamedTuple):
    """A season and its scores, after some more weeks have been added."""

    season: Season
    scores: dict[int, SeasonScore]

    async def table(self, reader: Reader) -> SeasonTable:
        names = await lists.names(reader, self.scores)
        standings = season_standings(self.scores, self.season.weeks_scored, names)
        return SeasonTable(self.season, standings)

    def store(self, tx: Transaction) -> None:
        seasons.save(tx, self.season)
        seasons.save_scores(tx, self.season, self.scores)
        seasons.drop_night_points(tx, self.season.guild_id, self.season.open_week - WEEK)


def closing_of(week: int, zone: ZoneInfo) -> float:
    return moment_of(week + WEEK, zone, CLOSING_HOUR)


def week_at(moment: float, zone: ZoneInfo) -> int:
    """The week of a moment's date."""
    return week_of(day_at(moment, zone))


def first_unclosed_week(moment: float, zone: ZoneInfo) -> int:
    """The week of a moment, or early on a Monday the week before."""
    week = week_at(moment, zone)
    return week if closing_of(week - WEEK, zone) <= moment else week - WEEK


async def dailies_of_week(
    reader: Reader, guild_id: int, week: int, zone: ZoneInfo, counts_from: float = -1
) -> list[Standing]:
    """The table of the dailies that were finished before their week closed."""
    closing = closing_of(week, zone)
    orders = [
        await dailies.day_order(reader, guild_id, game, day, finished_before=closing)
        for day, game in await dailies.days_played(reader, guild_id, week, week + WEEK - 1)
    ]
    return week_table(orders, counts_from)


async def weeks_played(reader: Reader, season: Season, last_week: int) -> list[int]:
    """A season's open weeks, up to one, that have a finished daily or a weekly night."""
    guild_id, last_day = season.guild_id, last_week + WEEK - 1
    days = await dailies.days_played(reader, guild_id, season.open_week, last_day)
    weeks = {week_of(day) for day, _ in days} | {*await seasons.night_points(reader, guild_id)}
    return sorted(week for week in weeks if week <= last_week)


async def add_up(reader: Reader, season: Season, last_week: int, zone: ZoneInfo) -> Scored:
    """Add a season's open weeks, up to one but never past its end, to its stored scores."""
    last_week = min(last_week, season.last_week or last_week)
    guild_id, weeks_scored = season.guild_id, season.weeks_scored
    scores = await seasons.scores(reader, season)
    nights = await seasons.night_points(reader, guild_id)
    for week in await weeks_played(reader, season, last_week):
        table = await dailies_of_week(reader, guild_id, week, zone, season.counts_from)
        if table or week in nights:
            scores = with_week(scores, table, nights.get(week, {}))
            weeks_scored += 1
    open_week = max(season.open_week, last_week + WEEK)
    return Scored(replace(season, open_week=open_week, weeks_scored=weeks_scored), scores)
