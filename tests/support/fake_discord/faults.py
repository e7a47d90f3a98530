"""Trouble to order: slow answers, errors and dropped connections."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import TypedDict, Unpack

from tests.support.fake_discord.channels import MessageChannel
from tests.support.fake_discord.limits import too_many_requests
from tests.support.fake_discord.routes import ROUTES
from tests.support.fake_discord.wire import ApiError, refusal

DROPPED = 0
"""The status that is logged for a request whose connection was cut."""


class When(TypedDict, total=False):
    times: int | None
    after: bool
    channel: MessageChannel


@dataclass(slots=True)
class Fault:
    route: str
    error: Callable[[], ApiError]
    times: int | None = 1
    """None is until `Faults.clear`."""
    after: bool = False
    """Whether the request takes effect first."""
    channel: MessageChannel | None = None
    hits: int = 0

    def applies(self, route: str, channel: MessageChannel | None) -> bool:
        spent = self.times is not None and self.hits >= self.times
        return not spent and self.route in ("*", route) and self.channel in (None, channel)


class Faults:
    """A route is given by its name, or as "*" for all."""

    def __init__(self) -> None:
        self._latency: dict[str, float] = {}
        self._faults: list[Fault] = []
        self.gates: dict[str, asyncio.Event] = {}

    def slow(self, route: str, seconds: float) -> None:
        """Add to the round trip: half before the request takes effect and half after."""
        self._latency[_known(route)] = seconds

    def hold(self, route: str) -> asyncio.Event:
        """Keep requests from taking effect until the event is set."""
        return self.gates.setdefault(_known(route), asyncio.Event())

    def fail(self, route: str, status: int, **when: Unpack[When]) -> Fault:
        phrase = HTTPStatus(status).phrase
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            return self.throttle(route, **when)
        return self._add(route, lambda: ApiError(status, f"{status}: {phrase}"), when)

    def refuse(self, route: str, code: int, **when: Unpack[When]) -> Fault:
        """Answer with one of Discord's JSON codes, such as 50035."""
        refusal(code)  # An unknown code should fail here, not in the server.
        return self._add(route, lambda: refusal(code), when)

    def throttle(
        self, route: str, retry_after: float = 0.1, *, is_global: bool = False, **when: Unpack[When]
    ) -> Fault:
        return self._add(route, lambda: too_many_requests(retry_after, is_global=is_global), when)

    def ban(self, route: str, seconds: int, **when: Unpack[When]) -> Fault:
        """Answer 429 as the proxy in front of Discord does, with no `Via` header."""
        error = ApiError(429, "You are being blocked from accessing our API temporarily.")
        error.headers = {"Retry-After": str(seconds)}
        return self._add(route, lambda: error, when)

    def drop(self, route: str, **when: Unpack[When]) -> Fault:
        return self._add(route, lambda: ApiError(DROPPED, "connection dropped"), when)

    def clear(self) -> None:
        self._latency.clear()
        self._faults.clear()
        while self.gates:
            self.gates.popitem()[1].set()

    def latency(self, route: str) -> float:
        return self._latency.get(route, self._latency.get("*", 0.0))

    def take(self, route: str, channel: MessageChannel | None) -> Fault | None:
        for fault in self._faults:
            if fault.applies(route, channel):
                fault.hits += 1
                return fault
        return None

    def _add(self, route: str, error: Callable[[], ApiError], when: When) -> Fault:
        fault = Fault(_known(route), error, **when)
        self._faults.append(fault)
        return fault


def _known(route: str) -> str:
    if route != "*" and route not in ROUTES:
        raise LookupError(f"no route {route!r}; there are {', '.join(ROUTES)}")
    return route
