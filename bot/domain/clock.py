"""When a table next needs attention without being tapped."""

from math import inf

from bot.domain import pauses
from bot.domain.table import Mover, Pause, Stage, Table

HURRY_SECONDS = 15
HOST_IDLE_SECONDS = 120
IDLE_SECONDS = 30 * 60
SLOW_LOBBY_SECONDS = 55 * 60
LONGEST_PAUSE_SECONDS = 2 * 3600
RULES_NOTICE_SECONDS = 10  # From a change of house rules until Start works.
HOUR = 3600
DAY = 24 * HOUR
SLOW_REST_SECONDS = 60  # How long a slow game shows its receipt before dealing again.
NIGHT_REST_SECONDS = 10  # The same, at a card night.
NIGHT_GATHERING_SECONDS = 120  # How long a night's table waits for its players.
NIGHT_PATIENCE_SECONDS = 10 * 60  # How long a night waits for a table.
RESULT_PATIENCE_SECONDS = HOUR  # How long the bot tries to show how a table or a night ended.
TIMER_SLACK = 0.005  # Timers and the wall clock disagree by a hair.


def is_timed(table: Table) -> bool:
    """Whether a clock runs. Alone with computers one keeps nobody waiting, but for a night."""
    return len(table.people) > 1 or table.night is not None


def deadline(table: Table) -> float | None:
    """When the person on turn is timed out, if a clock is running."""
    turn = table.awaited
    if turn is None or Pause.CANNOT_POST in table.pauses or table.is_paused:
        return None
    return turn.started_at + table.options.clock if is_timed(table) else None


def deals_by_itself(table: Table) -> bool:
    unattended = table.stage is Stage.RESTING and bool(table.options.slow or table.night)
    return unattended and not {Pause.CANNOT_POST, Pause.HOST} & {*table.pauses}


def next_deal_at(table: Table) -> float:
    """For a table that deals by itself, or a night's before its first deal."""
    if table.stage is Stage.LOBBY:
        return table.rested_at + NIGHT_GATHERING_SECONDS
    return table.rested_at + (NIGHT_REST_SECONDS if table.night else SLOW_REST_SECONDS)


def out_of_time_at(table: Table) -> float:
    """When stand-ins finish a night's table for which the others are waiting."""
    return inf if table.hurried_at is None else table.hurried_at + NIGHT_PATIENCE_SECONDS


def next_wake(table: Table, move_delay: float) -> float | None:
    if table.winding_up and Pause.STALLED not in table.pauses:
        return table.rested_at
    if table.stage is Stage.CLOSED or pauses.halted(table):
        return None
    if table.is_paused:
        return table.pauses[Pause.HOST] + LONGEST_PAUSE_SECONDS
    return min(_own_next_wake(table, move_delay), out_of_time_at(table))


def _own_next_wake(table: Table, move_delay: float) -> float:
    turn = table.turn
    if turn and turn.mover is not Mover.PERSON:
        return turn.started_at + move_delay
    if Pause.CANNOT_POST in table.pauses:
        return table.pauses[Pause.CANNOT_POST] + (NIGHT_PATIENCE_SECONDS if table.night else DAY)
    if turn and (due := deadline(table)) is not None:
        return due if turn.hurried else due - HURRY_SECONDS
    if table.night or deals_by_itself(table):
        return next_deal_at(table)
    if table.stage is Stage.LOBBY:
        return table.host_touched_at + (SLOW_LOBBY_SECONDS if table.options.slow else IDLE_SECONDS)
    return table.touched_at + (DAY if table.options.slow else IDLE_SECONDS)
