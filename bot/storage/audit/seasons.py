"""Checks that seasons can be read, have possible points, and name nobody who is erased."""

import sqlite3
from collections.abc import Iterator

from bot.domain.club.season_points import POINTS_BY_PLACE, SeasonScore
from bot.domain.club.seasons import Season
from bot.storage.club import seasons
from bot.storage.transaction import UNREADABLE

_NO_MEMBER = "NOT EXISTS (SELECT 1 FROM members m WHERE m.guild_id = t.guild_id AND m.{})"
_STRAYS = {
    "has season points of somebody who is no member": (
        f"season_scores t WHERE {_NO_MEMBER.format('account = t.account')}"
    ),
    "has a night's season points of somebody who is no member": (
        f"night_points t WHERE {_NO_MEMBER.format('account = t.account')}"
    ),
    "has a champion who is no member": (
        f"seasons t WHERE champion NOT NULL AND {_NO_MEMBER.format('account = champion')}"
    ),
    "keeps the id of a role's holder who is no member": (
        f"role_holders t WHERE erased_at IS NULL AND {_NO_MEMBER.format('user_id = t.user_id')}"
    ),
    "has points in a season that is not on record": (
        "season_scores WHERE (guild_id, season) NOT IN (SELECT guild_id, number FROM seasons)"
    ),
}


def faults(database: sqlite3.Connection) -> Iterator[str]:
    sql = "SELECT servers.season, seasons.* FROM seasons JOIN servers USING (guild_id)"
    for running, *row in database.execute(sql):
        try:
            found = list(_season_faults(database, seasons.load(row), running))
        except UNREADABLE:
            found = ["it cannot be read"]
        yield from (f"server {row[0]} season {row[1]}: {fault}" for fault in found)
    for fault, rows in _STRAYS.items():
        for (guild_id,) in database.execute(f"SELECT DISTINCT guild_id FROM {rows}"):
            yield f"server {guild_id}: {fault}"


def _season_faults(database: sqlite3.Connection, season: Season, running: int) -> Iterator[str]:
    if season.number > running or (season.ended_at is None) != (season.number == running):
        yield f"its end does not agree with the server, which is in season {running}"
    for account, *stored in database.execute(
        "SELECT account, total, worst_week, weeks, from_nights FROM season_scores"
        " WHERE guild_id = ? AND season = ?",
        (season.guild_id, season.number),
    ):
        score = SeasonScore(*stored)
        if not _is_possible(score, season.weeks_scored):
            yield f"account {account} has points that its weeks cannot give"
        points = score.points(season.weeks_scored)
        if account == season.champion and points != season.champion_points:
            yield "its champion's points are not those of its table"


def _is_possible(score: SeasonScore, weeks_scored: int) -> bool:
    from_dailies = score.total - score.from_nights
    return (
        0 < score.weeks <= weeks_scored
        and 0 < score.worst_week * score.weeks <= score.total
        and 0 <= from_dailies <= score.weeks * max(POINTS_BY_PLACE)
    )
