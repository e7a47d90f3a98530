"""Discord's rate limits, as fixed windows that open at their first request."""

import math
import time
from dataclasses import dataclass
from typing import NamedTuple

from tests.support.fake_discord.wire import ApiError

_SWEEP_SECONDS = 10.0


class Rate(NamedTuple):
    requests: int
    seconds: float


_AMPLE = Rate(10_000, 1.0)


@dataclass(slots=True)
class _Window:
    closes_at: float
    used: int = 0


def too_many_requests(retry_after: float, *, is_global: bool) -> ApiError:
    error = ApiError(429, "You are being rate limited.")
    error.body |= {"retry_after": retry_after, "global": is_global}
    error.headers = {
        "Via": "1.1 google",  # Without it discord.py takes a 429 for a ban, and does not retry.
        "Retry-After": str(math.ceil(retry_after)),
        "X-RateLimit-Scope": "global" if is_global else "user",
    }
    if is_global:
        error.headers["X-RateLimit-Global"] = "true"
    return error


class Limits:
    """Every attribute can be changed at any time."""

    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self.bot = Rate(50, 1.0)
        self.channel = Rate(5, 5.0)
        """Sends and edits together, the stricter reading."""
        self.token = Rate(5, 2.0)
        self._windows: dict[tuple[str, str, Rate], _Window] = {}
        self._sweep_at = 0.0

    def spend_global(self) -> None:
        if self.enabled:
            left, wait = self._spend("global", "", self.bot)
            if left < 0:
                raise too_many_requests(wait, is_global=True)

    def spend_shared(self, key: str, rate: Rate) -> None:
        """Count a request against a limit that no header foretells."""
        left, wait = self._spend("shared", key, rate)
        if left < 0:
            raise too_many_requests(wait, is_global=False)

    def spend(self, bucket: str, key: str) -> dict[str, str]:
        """Count a request and give its headers, or raise the 429.

        Headers go out with the limits off too: without them discord.py sends one at a time.
        """
        rate = {"channel": self.channel, "token": self.token}.get(bucket) if self.enabled else None
        left, wait = self._spend(bucket, key, rate) if rate else (_AMPLE.requests - 1, 1.0)
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str((rate or _AMPLE).requests),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if left < 0:
            error = too_many_requests(wait, is_global=False)
            error.headers |= headers
            raise error
        return headers

    def _spend(self, bucket: str, key: str, rate: Rate) -> tuple[int, float]:
        """The requests left in the window, and the seconds until it closes."""
        now = time.monotonic()
        if now > self._sweep_at:
            self._windows = {k: each for k, each in self._windows.items() if each.closes_at > now}
            self._sweep_at = now + _SWEEP_SECONDS
        window = self._windows.get((bucket, key, rate))
        if window is None or window.closes_at <= now:
            window = self._windows[bucket, key, rate] = _Window(now + rate.seconds)
        window.used += 1
        return rate.requests - window.used, math.ceil((window.closes_at - now) * 1000) / 1000
