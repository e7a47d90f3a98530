"""The expert's allowance as CPU time. The engine itself has no clock."""

from time import process_time


class CpuBudget:
    """A `keep_thinking` that says no while there is still time for what has been begun."""

    def __init__(self, milliseconds: float) -> None:
        self._asked_at = process_time()
        self._ends_at = self._asked_at + milliseconds / 1000
        self._longest_step = 0.0

    def __call__(self, samples_done: int) -> bool:
        now = process_time()
        self._longest_step = max(self._longest_step, now - self._asked_at)
        self._asked_at = now
        # One step for the next sample, and one to spare for summing up.
        return now + 2 * self._longest_step < self._ends_at
