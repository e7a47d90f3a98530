"""The clock that the services read. It never jumps by itself."""

import time
from collections.abc import Callable

_LEAST_STEP_SECONDS = 2


class SteadyClock:
    """Unix time, as the machine tells it.

    If the machine's clock is set, this one goes on as before until the scheduler calls `catch_up`,
    so that the scheduler can move every wait at the same moment.
    """

    def __init__(self, machine_clock: Callable[[], float]) -> None:
        self._machine_clock = machine_clock
        self._ahead_of_timer: float | None = None  # Unix time minus `time.monotonic()`.

    def __call__(self) -> float:
        machine_time = self._machine_clock()
        return machine_time - self._step(machine_time)

    def catch_up(self) -> float:
        """Take on the machine's time. Returns the seconds by which that had jumped, or 0."""
        machine_time = self._machine_clock()
        step = self._step(machine_time)
        self._ahead_of_timer = machine_time - time.monotonic()
        return step

    def _step(self, machine_time: float) -> float:
        """How far the machine's clock has jumped since `catch_up`. Small drift counts as 0."""
        if self._ahead_of_timer is None:
            return 0
        step = machine_time - (time.monotonic() + self._ahead_of_timer)
        return step if abs(step) > _LEAST_STEP_SECONDS else 0
