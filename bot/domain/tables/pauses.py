"""Stopped clocks. Whatever the cause, a pause is an entry in `Table.pauses`.

When one ends, every moment that the table counts from moves on by as long as it lasted.
"""

from dataclasses import replace

from bot.domain.tables.table import Pause, Table, Timing

_GRACE_SECONDS = 30  # The least that the player on turn has left afterwards.
_ROUTINE_RECONNECT_SECONDS = 3  # Not worth giving back, since that redraws every table.


def halted(table: Table) -> bool:
    """Whether nothing may happen by itself. A table that merely cannot post lets computers move."""
    return Pause.STALLED in table.pauses or Pause.DISCONNECTED in table.pauses


def begin(table: Table, cause: Pause, since: float) -> Table:
    return table if cause in table.pauses else replace(table, pauses={**table.pauses, cause: since})


def end(table: Table, cause: Pause, now: float) -> Table:
    if cause not in table.pauses:
        return table
    lasted = max(0, now - table.pauses[cause])

    def shifted(moment: float) -> float:
        return min(now, moment + lasted)

    if turn := table.turn:
        started_at = shifted(turn.started_at)
        if len(table.pauses) == 1 and table.options.has_clock:
            started_at = max(started_at, now + _GRACE_SECONDS - table.options.clock)
        turn = replace(turn, started_at=started_at, hurried=False)
    timing = Timing(
        touched_at=shifted(table.timing.touched_at),
        host_touched_at=shifted(table.timing.host_touched_at),
        rested_at=shifted(table.timing.rested_at),
        hurried_at=table.timing.hurried_at and shifted(table.timing.hurried_at),
    )
    others = {other: shifted(at) for other, at in table.pauses.items() if other is not cause}
    return replace(table, turn=turn, timing=timing, pauses=others)


def reconnect(table: Table, now: float) -> Table:
    """Turn a disconnection into a stall, so that the next step gives the lost time back."""
    pauses = dict(table.pauses)
    since = pauses.pop(Pause.DISCONNECTED, now)
    if now - since >= _ROUTINE_RECONNECT_SECONDS:
        pauses[Pause.STALLED] = min(since, pauses.get(Pause.STALLED, since))
    return replace(table, pauses=pauses)


def after_restart(table: Table, saved_at: float, alive_at: float) -> Table:
    """Stall a table from when it was last looked after."""
    if alive_at > saved_at:  # The bot was connected since, so a stored disconnection is over.
        table = reconnect(table, table.pauses.get(Pause.DISCONNECTED, 0))
    return begin(table, Pause.STALLED, max(saved_at, alive_at))
