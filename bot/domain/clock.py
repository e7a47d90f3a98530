"""When a table next needs attention without being tapped."""

from bot.domain import pauses
from bot.domain.table import Mover, Pause, Stage, Table

HURRY_SECONDS = 15
HOST_IDLE_SECONDS = 120
IDLE_SECONDS = 30 * 60
SLOW_LOBBY_SECONDS = 55 * 60
LONGEST_PAUSE_SECONDS = 2 * 3600
RULES_NOTICE_SECONDS = 10  # From a change of house rules until Start works.
DAY = 24 * 3600
SLOW_REST_SECONDS = 60  # How long a slow game shows its receipt before dealing again.
TIMER_SLACK = 0.005  # Timers and the wall clock disagree by a hair.


def is_timed(table: Table) -> bool:
    """Whether a clock runs. Somebody alone with computers keeps nobody waiting."""
    return len(table.people) > 1


def deadline(table: Table) -> float | None:
    """When the person on turn is timed out, if a clock is running."""
    turn = table.awaited
    if turn is None or Pause.CANNOT_POST in table.pauses or table.is_paused:
        return None
    return turn.started_at + table.options.clock if is_timed(table) else None


def deals_by_itself(table: Table) -> bool:
    resting = table.stage is Stage.RESTING
    return resting and table.options.slow and not {Pause.CANNOT_POST, Pause.HOST} & {*table.pauses}


def next_wake(table: Table, move_delay: float) -> float | None:
    turn = table.turn
    if table.winding_up and Pause.STALLED not in table.pauses:
        return table.rested_at
    if table.stage is Stage.CLOSED or pauses.halted(table):
        return None
    if table.is_paused:
        return table.pauses[Pause.HOST] + LONGEST_PAUSE_SECONDS
    if turn and turn.mover is not Mover.PERSON:
        return turn.started_at + move_delay
    if Pause.CANNOT_POST in table.pauses:
        return table.pauses[Pause.CANNOT_POST] + DAY
    if turn and (due := deadline(table)) is not None:
        return due if turn.hurried else due - HURRY_SECONDS
    if table.stage is Stage.LOBBY:
        return table.host_touched_at + (SLOW_LOBBY_SECONDS if table.options.slow else IDLE_SECONDS)
    if deals_by_itself(table):
        return table.rested_at + SLOW_REST_SECONDS
    return table.touched_at + (DAY if table.options.slow else IDLE_SECONDS)
