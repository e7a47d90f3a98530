"""Each pupil's latest drill, and the positions that are kept to be asked."""

import logging

from pydantic import TypeAdapter

from bot.domain.coach.drills import MOST_POSITIONS, Drill, Position
from bot.storage.coach.pupils import PUPIL, Pupil
from bot.storage.transaction import UNREADABLE, Reader, Transaction
from engine.ai.habits import Habit
from engine.ai.puzzles import Trap
from engine.record import from_record

_DRILL, _TRAP = TypeAdapter(Drill), TypeAdapter(Trap)
COLUMNS = "id, trap, habits, is_own, missed_in NOT NULL, successes"

log = logging.getLogger(__name__)


async def latest(reader: Reader, pupil: Pupil) -> Drill | None:
    """The pupil's latest drill, unless they have none or it is damaged."""
    rows = await reader.rows(
        f"SELECT drill FROM pupils WHERE id = {PUPIL} AND drill NOT NULL", *pupil
    )
    try:
        return load_drill(rows[0][0]) if rows else None
    except UNREADABLE:
        log.error("A drill in server %d is damaged; its player can begin another", pupil.guild_id)
        return None


def save(tx: Transaction, pupil: Pupil, drill: Drill) -> None:
    sql = f"UPDATE pupils SET drill = ?4 WHERE id = {PUPIL}"
    tx.write(sql, *pupil, _DRILL.dump_json(drill).decode())


async def due(reader: Reader, pupil: Pupil, drill_id: int, now: float) -> list[Position]:
    """The positions that may be asked now, leaving out any that this drill has asked."""
    rows = await reader.rows(
        f"SELECT {COLUMNS} FROM drill_positions"
        f" WHERE pupil = {PUPIL} AND due_at <= ?4 AND missed_in IS NOT ?5",
        *pupil,
        now,
        drill_id,
    )
    positions = []
    for row in rows:
        try:
            positions.append(load_position(*row))
        except UNREADABLE:
            log.error("A drill's position in server %d is damaged", pupil.guild_id)
    return positions


def keep(
    tx: Transaction,
    pupil: Pupil,
    trap: Trap,
    habits: tuple[Habit, ...],
    *,
    is_own: bool,
    missed_in: int | None = None,
) -> None:
    """Keep a position that is due at once, in place of the oldest if there are too many."""
    tx.write(
        "INSERT INTO drill_positions (pupil, trap, habits, is_own, missed_in)"
        f" VALUES ({PUPIL}, ?4, ?5, ?6, ?7)",
        *pupil,
        _TRAP.dump_json(trap).decode(),
        " ".join(habits),
        is_own,
        missed_in,
    )
    tx.write(
        f"DELETE FROM drill_positions WHERE id IN (SELECT id FROM drill_positions"
        f" WHERE pupil = {PUPIL} ORDER BY id DESC LIMIT -1 OFFSET ?4)",
        *pupil,
        MOST_POSITIONS,
    )


def postpone(tx: Transaction, position: Position, until: float) -> None:
    tx.write("UPDATE drill_positions SET due_at = ? WHERE id = ?", until, position.id)


def note_success(tx: Transaction, position: Position, until: float) -> None:
    """Count one more success at a position, and postpone it."""
    tx.write(
        "UPDATE drill_positions SET missed_in = NULL, successes = successes + 1, due_at = ?"
        " WHERE id = ?",
        until,
        position.id,
    )


def drop(tx: Transaction, position: Position) -> None:
    tx.write("DELETE FROM drill_positions WHERE id = ?", position.id)


def load_drill(stored: str) -> Drill:
    """Raises one of `UNREADABLE` if the drill is damaged."""
    drill = _DRILL.validate_json(stored)
    from_record(drill.question.puzzle.trap.record)
    return drill


def load_position(
    number: int, trap: str, habits: str, is_own: int, was_missed: int, successes: int
) -> Position:
    """Build a position from a row of `COLUMNS`. Raises one of `UNREADABLE` if it is damaged."""
    shown = tuple(map(Habit, habits.split()))
    return Position(
        number, _TRAP.validate_json(trap), shown, bool(is_own), bool(was_missed), successes
    )
