"""Seasons, their scores and their champions."""

import logging
from collections.abc import Mapping
from dataclasses import astuple

from pydantic import TypeAdapter

from bot.domain.club.season_points import SeasonScore
from bot.domain.club.seasons import Champion, Season
from bot.storage.lists import on_the_lists
from bot.storage.transaction import Reader, Row, Transaction

_SEASON = TypeAdapter(Season)

log = logging.getLogger(__name__)


def load(row: Row) -> Season:
    """Raises `ValueError` if the row is damaged."""
    return _SEASON.validate_python(dict(zip(Season.__match_args__, row, strict=True)))


async def find(reader: Reader, guild_id: int, number: int) -> Season:
    """A server's season. One without a row is a season of which there is nothing to say."""
    sql = "SELECT * FROM seasons WHERE guild_id = ? AND number = ?"
    for row in await reader.rows(sql, guild_id, number):
        try:
            return load(row)
        except ValueError:
            log.error("Server %d: season %d is damaged; run `rams audit`", guild_id, number)
    return Season(guild_id, number)


def save(tx: Transaction, season: Season) -> None:
    tx.write("REPLACE INTO seasons VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *astuple(season))


async def scores(reader: Reader, season: Season) -> dict[int, SeasonScore]:
    rows = await reader.rows(
        "SELECT account, total, worst_week, weeks, from_nights FROM season_scores"
        " WHERE guild_id = ? AND season = ?",
        season.guild_id,
        season.number,
    )
    return {account: SeasonScore(*score) for account, *score in rows}


def save_scores(tx: Transaction, season: Season, by_account: Mapping[int, SeasonScore]) -> None:
    sql = "REPLACE INTO season_scores VALUES (?, ?, ?, ?, ?, ?, ?)"
    for account, score in by_account.items():
        tx.write(sql, season.guild_id, season.number, account, *score)


def drop_scores(tx: Transaction, guild_id: int, up_to_season: int) -> None:
    tx.write("DELETE FROM season_scores WHERE guild_id = ? AND season <= ?", guild_id, up_to_season)


async def night_points(reader: Reader, guild_id: int) -> dict[int, dict[int, int]]:
    """The points from nights in the open weeks, by week and account."""
    by_week: dict[int, dict[int, int]] = {}
    sql = "SELECT week, account, points FROM night_points WHERE guild_id = ?"
    for week, account, points in await reader.rows(sql, guild_id):
        by_week.setdefault(week, {})[account] = points
    return by_week


def add_night_points(tx: Transaction, week: int, account: int, points: int) -> None:
    """Note a member's points from a night, unless they have been erased.

    Only the week's best night counts, or a manager could hold more of them for their own gain.
    """
    tx.write(
        "INSERT INTO night_points SELECT guild_id, ?1, account, ?3 FROM members WHERE account = ?2"
        " ON CONFLICT DO UPDATE SET points = max(points, ?3)",
        week,
        account,
        points,
    )


def drop_night_points(tx: Transaction, guild_id: int, up_to_week: int) -> None:
    tx.write("DELETE FROM night_points WHERE guild_id = ? AND week <= ?", guild_id, up_to_week)


async def champions(reader: Reader, guild_id: int, up_to: int, most: int) -> list[Champion]:
    """The listed champions of the seasons up to one, the latest first."""
    rows = await reader.rows(
        "SELECT number, account, user_id, name, champion_points FROM seasons"
        " CROSS JOIN members ON account = champion"
        f" WHERE seasons.guild_id = ? AND number <= ? AND {on_the_lists('account')}"
        " ORDER BY number DESC LIMIT ?",
        guild_id,
        up_to,
        most,
    )
    return [Champion(*row) for row in rows]


async def won_by(reader: Reader, guild_id: int, account: int) -> tuple[int, ...]:
    """The numbers of the seasons of which a member is the champion, the latest first."""
    sql = "SELECT number FROM seasons WHERE guild_id = ? AND champion = ? ORDER BY number DESC"
    return tuple(number for (number,) in await reader.rows(sql, guild_id, account))


async def reigning_champion(reader: Reader, guild_id: int) -> Champion | None:
    """Whoever was crowned last. If they are erased or off the lists, nobody reigns."""
    sql = "SELECT max(number) FROM seasons WHERE guild_id = ? AND champion_points NOT NULL"
    ((latest,),) = await reader.rows(sql, guild_id)
    found = await champions(reader, guild_id, latest, most=1) if latest else []
    return found[0] if found and found[0].season == latest else None
