"""When a table next needs attention without being tapped."""

from math import inf

from bot.domain.tables import pauses
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import Mover, Pause, Stage, Table

HOUR = 3600
DAY = 24 * HOUR
HURRY_SECONDS = 15
HOST_IDLE_SECONDS = 120
IDLE_SECONDS = 30 * 60
LONGEST_PAUSE_SECONDS = 2 * HOUR
RULES_NOTICE_SECONDS = 10  # From a change of the options until Start works.
NO_CLOCK_PING_SECONDS = 60
NO_CLOCK_STAND_IN_SECONDS = 10 * 60  # After this wait, the others may call a stand-in.
NO_CLOCK_IDLE_SECONDS = 3 * HOUR
ABSENT_AFTER_SECONDS = 5 * 60  # Whoever has not tapped for so long is waited for at the start.
GATHERING_SECONDS = 120  # How long a first deal waits for its players.
SLOW_REST_SECONDS = 60  # How long a slow game shows its receipt before dealing again.
NIGHT_REST_SECONDS = 10  # The same, at a card night.
NIGHT_PATIENCE_SECONDS = 10 * 60  # How long a night waits for a table.
RESULT_PATIENCE_SECONDS = HOUR  # How long the bot tries to show how a table ended.
VERDICT_PATIENCE_SECONDS = 30  # How long a closed table waits for its last deals to be judged.
TIMER_SLACK = 0.005  # A timer may fire this much before the wall clock says that it is due.


def keeps_others_waiting(table: Table) -> bool:
    """Whether a slow player holds anybody up. One person alone with computers does not."""
    return format_of(table).is_always_timed or len(table.people) > 1


def is_timed(table: Table) -> bool:
    """Whether turns have a time limit."""
    return table.options.has_clock and keeps_others_waiting(table)


def reminder_at(table: Table) -> float | None:
    """With no clock: when the player on turn is next pinged, or the others offered a stand-in."""
    turn = table.awaited
    if turn is None or table.options.has_clock or not keeps_others_waiting(table):
        return None
    if not turn.hurried:
        return turn.started_at + NO_CLOCK_PING_SECONDS
    return None if turn.overdue else turn.started_at + NO_CLOCK_STAND_IN_SECONDS


def deadline(table: Table) -> float | None:
    """When the person on turn is timed out, if a clock is running."""
    turn = table.awaited
    if turn is None or Pause.CANNOT_POST in table.pauses or table.is_paused:
        return None
    return turn.started_at + table.options.clock if is_timed(table) else None


def deals_by_itself(table: Table) -> bool:
    """Whether the table is counting down to its next deal."""
    if table.stage is not Stage.RESTING or table.is_paused or Pause.CANNOT_POST in table.pauses:
        return False
    return table.options.slow or format_of(table).deals_itself


def next_deal_at(table: Table) -> float:
    """When a table that deals by itself does so. In a lobby, that is its first deal."""
    if table.stage is Stage.LOBBY:
        return table.timing.rested_at + GATHERING_SECONDS
    rest = NIGHT_REST_SECONDS if format_of(table).deals_itself else SLOW_REST_SECONDS
    return table.timing.rested_at + rest


def out_of_time_at(table: Table) -> float:
    """When stand-ins finish a night's table for which the others are waiting."""
    return inf if table.hurried_at is None else table.hurried_at + NIGHT_PATIENCE_SECONDS


def next_wake(table: Table, move_delay: float) -> float | None:
    """When the table is next due a `Wake`, or None if nothing can happen by itself."""
    if table.winding_up and Pause.STALLED not in table.pauses:
        return table.timing.rested_at
    if table.awaits_verdict and Pause.STALLED not in table.pauses:
        return max(table.timing.rested_at, table.touched_at) + VERDICT_PATIENCE_SECONDS
    if table.stage is Stage.CLOSED or pauses.halted(table):
        return None
    if table.is_paused:
        return table.pauses[Pause.HOST] + LONGEST_PAUSE_SECONDS
    return min(_own_next_wake(table, move_delay), out_of_time_at(table))


def has_come(due: float | None, now: float) -> bool:
    """Whether the time for a `Wake` has come. A timer can fire early, or be out of date."""
    return due is not None and now >= due - TIMER_SLACK


def _own_next_wake(table: Table, move_delay: float) -> float:
    turn = table.turn
    if turn and turn.mover is not Mover.PERSON:
        return turn.started_at + move_delay
    if Pause.CANNOT_POST in table.pauses:
        patience = DAY if format_of(table).has_host else NIGHT_PATIENCE_SECONDS
        return table.pauses[Pause.CANNOT_POST] + patience
    if turn and (due := deadline(table)) is not None:
        return due if turn.hurried else due - HURRY_SECONDS
    if (due := reminder_at(table)) is not None:
        return due
    if table.is_gathering or deals_by_itself(table):
        return next_deal_at(table)
    if not table.options.has_clock:
        return table.touched_at + NO_CLOCK_IDLE_SECONDS
    since = table.timing.host_touched_at if table.stage is Stage.LOBBY else table.touched_at
    return since + (DAY if table.options.slow else IDLE_SECONDS)
