"""`Listeners`: the functions to call when something has happened."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Listeners(Generic[T]):
    """Lets a lower layer tell the layers above it of a change, without knowing them."""

    def __init__(self) -> None:
        self._functions: list[Callable[[T], object]] = []

    def add(self, function: Callable[[T], object]) -> None:
        self._functions.append(function)

    def tell(self, news: T) -> None:
        for function in self._functions:
            function(news)
