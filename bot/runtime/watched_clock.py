"""A wall clock that notices when it has been set."""

import logging
import time
from collections.abc import Callable

_LEAST_STEP_SECONDS = 2

log = logging.getLogger(__name__)


class WatchedClock:
    """A wall clock that notices when it has been set, or the machine has slept."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self.on_step: Callable[[float], None] = lambda _: None  # Given the time before the step.
        self._wall = wall
        self._ahead_by: float | None = None

    def __call__(self) -> float:
        wall = self._wall()
        ahead_by = wall - time.monotonic()
        step = 0 if self._ahead_by is None else ahead_by - self._ahead_by
        self._ahead_by = ahead_by
        if abs(step) > _LEAST_STEP_SECONDS:
            log.warning("The machine's clock has moved by %+.0f s; nobody is charged for it", step)
            self.on_step(wall - step)
        return wall
