"""`Allowance`: how often each member may do a thing."""

import time
from collections import Counter
from collections.abc import Hashable


class Allowance:
    """A fixed-window rate limiter: each key may be used `uses` times in `seconds`.

    All keys share one window and are forgotten when it ends, so memory does not grow.
    """

    def __init__(self, uses: int, *, seconds: float) -> None:
        self._uses = uses
        self._seconds = seconds
        self._used: Counter[Hashable] = Counter()
        self._renewed_at = float("-inf")

    @property
    def seconds_left(self) -> float:
        return self._renewed_at + self._seconds - time.monotonic()

    def take(self, key: Hashable = None) -> bool:
        """Count a use, and say whether it is within the allowance."""
        if self.seconds_left <= 0:
            self._used, self._renewed_at = Counter(), time.monotonic()
        self._used[key] += 1
        return self._used[key] <= self._uses

    def give_back(self, key: Hashable) -> None:
        """Reset a key's count, for when its uses achieved nothing."""
        self._used.pop(key, None)
