"""The time that the bot can be sure of, even if the machine's clock is wrong for a while.

The bot adds up its own *running time* over all of its runs, with a timer that cannot be set.
The *trusted time* moves on with that. It follows a jump of the machine's clock, or makes up for
time that the bot was down, only once the machine's clock has stood by it for a day of running.
"""

import time
from collections.abc import Callable
from typing import Self

from pydantic import BaseModel, ConfigDict

PROBATION_SECONDS = 24 * 3600
_TOLERANCE_SECONDS = 2


class ClockState(BaseModel):
    """What is stored between runs. All values are seconds."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    running: float
    trusted: float  # Unix time.
    machine: float  # What the machine's clock said at that moment.
    gap: float = 0  # How far ahead the machine's clock has been, at the least, since `gap_since`.
    gap_since: float = 0  # In running time. A negative gap is a clock that is behind.

    @classmethod
    def starting_at(cls, moment: float) -> Self:
        return cls(running=0, trusted=moment, machine=moment)

    def after(self, elapsed: float, machine: float) -> "ClockState":
        """The state after so much more running, when the machine's clock says `machine`."""
        running, trusted = self.running + elapsed, self.trusted + elapsed
        gap, gap_since = machine - trusted, running
        if abs(gap) <= _TOLERANCE_SECONDS:
            trusted, gap = machine, 0
        elif gap * self.gap > 0:  # It is still off in the same direction.
            least = min(gap, self.gap, key=abs)
            if running - self.gap_since >= PROBATION_SECONDS:
                trusted, gap = trusted + least, gap - least
            else:
                gap, gap_since = least, self.gap_since
        return ClockState(
            running=running, trusted=trusted, machine=machine, gap=gap, gap_since=gap_since
        )


class TrustedClock:
    """Gives bounds on the real time, from the trusted time and the machine's clock.

    Whatever is deleted for its age is dated by `latest` and judged by `earliest`, so that a wrong
    clock can only make it stay longer.
    """

    def __init__(self, machine_clock: Callable[[], float]) -> None:
        self._machine_clock = machine_clock
        self.resume(None)

    def resume(self, stored: ClockState | None) -> None:
        """Continue from the last run's state, or without one, trust the machine's clock."""
        self._state = stored or ClockState.starting_at(self._machine_clock())
        self._read_at = time.monotonic()

    def read(self) -> ClockState:
        """Bring the state up to the present, and return it."""
        previous, self._read_at = self._read_at, time.monotonic()
        self._state = self._state.after(max(0, self._read_at - previous), self._machine_clock())
        return self._state

    def running_time(self) -> float:
        """The seconds for which the bot has run, over all of its runs."""
        return self.read().running

    def earliest(self) -> float:
        state = self.read()
        return min(state.trusted, state.machine)

    def latest(self) -> float:
        state = self.read()
        return max(state.trusted, state.machine)

    def probation_left(self) -> float:
        """The seconds until a jump of the machine's clock is trusted, or 0 if there is none."""
        state = self.read()
        return state.gap_since + PROBATION_SECONDS - state.running if state.gap else 0
