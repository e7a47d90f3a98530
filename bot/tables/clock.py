"""When a table next needs attention without being tapped."""

from bot.tables.table import Mover, Stage, Table

HURRY_SECONDS = 15
HOST_IDLE_SECONDS = 120
IDLE_SECONDS = 30 * 60
DAY = 24 * 3600
SLOW_REST_SECONDS = 60  # How long a slow game shows its receipt before dealing again.
TIMER_SLACK = 0.005  # Timers and the wall clock disagree by a hair.


def is_timed(table: Table) -> bool:
    """Somebody alone with computers keeps nobody waiting."""
    return len(table.people) > 1


def deadline(table: Table) -> float | None:
    """When the person on turn is timed out, if a clock is running."""
    turn = table.awaited
    if turn is None or table.blocked_since is not None:
        return None
    return turn.started_at + table.options.clock if is_timed(table) else None


def deals_by_itself(table: Table) -> bool:
    return table.stage is Stage.RESTING and table.options.slow and table.blocked_since is None


def next_wake(table: Table, pause: float) -> float | None:
    turn = table.turn
    if table.stage is Stage.CLOSED:
        return None
    if turn and turn.mover is not Mover.PERSON:
        return turn.started_at + pause
    if table.blocked_since is not None:
        return table.blocked_since + DAY
    if turn and (due := deadline(table)) is not None:
        return due if turn.hurried else due - HURRY_SECONDS
    if deals_by_itself(table):
        return table.rested_at + SLOW_REST_SECONDS
    return table.touched_at + (DAY if table.options.slow else IDLE_SECONDS)
