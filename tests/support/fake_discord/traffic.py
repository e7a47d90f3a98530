"""The record of the bot's requests."""

from collections import Counter
from dataclasses import dataclass

from tests.support.fake_discord.channels import MessageChannel


@dataclass(frozen=True, slots=True)
class Request:
    route: str
    path: str
    channel: MessageChannel | None
    status: int
    code: int
    """Discord's JSON error code, or 0."""
    at: float
    """When it arrived, by `time.monotonic`."""


class Traffic:
    """Counts every answered request, and lists them too while `keep` is true."""

    def __init__(self, *, keep: bool) -> None:
        self.keep = keep
        self.requests: list[Request] = []
        self.counts: Counter[tuple[str, int]] = Counter()

    def record(self, request: Request) -> None:
        self.counts[request.route, request.status] += 1
        if self.keep:
            self.requests.append(request)

    def count(self, route: str | None = None, status: int | None = None) -> int:
        return sum(
            count
            for (its_route, its_status), count in self.counts.items()
            if route in (None, its_route) and status in (None, its_status)
        )

    @property
    def failures(self) -> list[Request]:
        return [each for each in self.requests if not 200 <= each.status < 300]

    def clear(self) -> None:
        self.requests.clear()
        self.counts.clear()
