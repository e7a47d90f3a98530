"""Checks that private games, dailies and ratings can be read, and match their stored results."""

import sqlite3
from collections.abc import Iterator

from bot.domain.learning import dailies
from bot.domain.learning.daily_scores import score_of
from bot.domain.tables.table import Stage
from bot.storage import deals_to_judge, ratings
from bot.storage.learning import private_games
from bot.storage.learning.dailies import load_marks
from bot.storage.transaction import UNREADABLE
from engine.record import from_json


def faults(database: sqlite3.Connection) -> Iterator[str]:
    yield from _game_faults(database)
    yield from _rating_faults(database)


def _game_faults(database: sqlite3.Connection) -> Iterator[str]:
    games = database.execute(
        f"SELECT {private_games.COLUMNS}, result FROM private_games LEFT JOIN dailies USING (id)"
    )
    for *row, result in games:
        try:
            table = private_games.load(row).table
            if result is not None and (
                table.stage is not Stage.CLOSED or dailies.progress(table)[-1] != result
            ):
                yield f"daily {row[0]}: its result is not that of its game"
        except UNREADABLE:
            yield f"private game {row[0]}: it cannot be read"
    scored = "SELECT id, marks, score FROM dailies WHERE coalesce(marks, score) NOT NULL"
    for daily, stored, score in database.execute(scored):
        marks = load_marks(stored)
        if marks is None or score_of(marks) != score:
            yield f"daily {daily}: its score does not follow from its marks"
    for daily, number, record in database.execute("SELECT * FROM daily_deals"):
        try:
            from_json(record)
        except UNREADABLE:
            yield f"daily {daily} deal {number}: its record does not replay"


def _rating_faults(database: sqlite3.Connection) -> Iterator[str]:
    for number, stored in database.execute("SELECT id, deal FROM deals_to_judge"):
        if deals_to_judge.load(stored) is None:
            yield f"deal {number} in the queue for the expert: it cannot be read"
    for account, game, stored, *filed in database.execute(
        "SELECT account, game, skill, rating, low_end, lapses_at FROM ratings"
    ):
        try:
            _, expected = ratings.load(stored, game)
            if tuple(filed) != expected:
                yield f"account {account}: its rating does not follow from its deals"
        except UNREADABLE:
            yield f"account {account}: its rating cannot be read"
