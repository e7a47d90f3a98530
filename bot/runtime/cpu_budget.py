"""The expert's allowance as CPU time. The engine itself has no clock."""

from time import process_time

from engine.ai.budget import Budget, OutOfTime

# Set before numpy is loaded. The expert's matrices are so small that more threads only burn CPU.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}


class CpuBudget(Budget):
    """Stops a search that takes longer than planned, as it may on a slow machine."""

    def __init__(self, milliseconds: float) -> None:
        super().__init__(milliseconds)
        self._asked_at = process_time()
        self._ends_at = self._asked_at + milliseconds / 1000
        self._longest_step = 0.0

    def check(self) -> None:
        """Raise `OutOfTime` if another step of the search might overrun the budget."""
        now = process_time()
        self._longest_step = max(self._longest_step, now - self._asked_at)
        self._asked_at = now
        # One step to take, and one to spare for summing up.
        if now + 2 * self._longest_step >= self._ends_at:
            raise OutOfTime
