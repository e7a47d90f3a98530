"""Checks each card night against those of its tables that are still stored."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from bot.domain.nights.scoring import scores_at
from bot.domain.nights.state import Night, NightTable, Score
from bot.domain.tables.table import Stage, Table
from bot.storage import nights
from bot.storage.tables import tables
from bot.storage.transaction import UNREADABLE

_SOUND_TABLE = (
    "SELECT state FROM tables WHERE id = ? AND id NOT IN (SELECT table_id FROM damaged_tables)"
)


def faults(database: sqlite3.Connection) -> Iterator[str]:
    for row in database.execute(f"SELECT {nights.COLUMNS} FROM nights"):
        if night := nights.load(row):
            yield from _score_faults(database, night)
        else:
            yield f"night {row[0]}: it cannot be read"


def _score_faults(database: sqlite3.Connection, night: Night) -> Iterator[str]:
    for noted in (table for each in night.rounds for table in each):
        for (state,) in database.execute(_SOUND_TABLE, (noted.table_id,)):
            with suppress(*UNREADABLE):  # The audit of the tables names that.
                table = tables.load(state)
                if noted.ending and not _agrees(noted, table):
                    yield f"night {night.id}: its points are not those of table {table.id}"
                if table.stage is Stage.CLOSED and not (noted.ending or night.ending):
                    yield f"night {night.id}: it still waits for table {table.id}, which is closed"


def _agrees(noted: NightTable, table: Table) -> bool:
    """Whether a night has a table's scores. Tallies are compared only once they are final."""

    def comparable(scores: dict[int, Score]) -> dict[int, Score]:
        if not noted.awaits_verdict:
            return scores
        return {person: Score(each.points, each.result) for person, each in scores.items()}

    return comparable(noted.scores) == comparable(scores_at(table))
