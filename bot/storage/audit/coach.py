"""Checks that what the coach keeps can be read, and is within its bounds."""

import sqlite3
from collections.abc import Iterator

from bot.domain.coach.drills import MOST_POSITIONS
from bot.domain.coach.leaks import DEALS_REMEMBERED
from bot.storage.coach import drills, mistakes
from bot.storage.transaction import UNREADABLE
from engine.record import from_record


def faults(database: sqlite3.Connection) -> Iterator[str]:
    for pupil, deals, drill in database.execute("SELECT id, deals, drill FROM pupils"):
        made = database.execute("SELECT deal, mistake FROM mistakes WHERE pupil = ?", [pupil])
        kept = f"SELECT {drills.COLUMNS} FROM drill_positions WHERE pupil = ?"
        positions = database.execute(kept, [pupil]).fetchall()
        try:
            if drill is not None:
                drills.load_drill(drill)
            for row in positions:
                from_record(drills.load_position(*row).trap.record)
            numbers = [deal for deal, stored in made if mistakes.MISTAKE.validate_json(stored)]
        except UNREADABLE:
            yield f"pupil {pupil}: its drill, a position or a mistake cannot be read"
            continue
        if any(not deals - DEALS_REMEMBERED < number <= deals for number in numbers):
            yield f"pupil {pupil}: a mistake is not from one of its latest deals"
        if len(positions) > MOST_POSITIONS:
            yield f"pupil {pupil}: it has more than {MOST_POSITIONS} positions to drill"
