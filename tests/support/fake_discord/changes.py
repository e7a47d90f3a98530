"""Waiting for something to happen."""

import asyncio
import time
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Signal(Generic[T]):
    """Hands its next value to everyone who has asked for it."""

    __slots__ = ("_waiting",)

    def __init__(self) -> None:
        self._waiting: list[asyncio.Future[T]] = []

    def next(self) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(future)
        return future

    def fire(self, value: T) -> None:
        for future in self._waiting:
            if not future.done():
                future.set_result(value)
        self._waiting.clear()


async def until(predicate: Callable[[], T | None], timeout: float = 5.0) -> T:  # noqa: ASYNC109
    """Poll until the predicate gives something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (result := predicate()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still false after {timeout} s: {predicate}")
        await asyncio.sleep(0.005)
    return result
