"""A cache for images, bounded by the memory that they take."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import Generic, TypeVar, TypeVarTuple

Value = TypeVar("Value")
Key = TypeVarTuple("Key")

OVERHEAD = 2_000  # Roughly the bytes that an entry's objects and its key take, besides the pixels.


class PixelCache(Generic[Value, *Key]):
    """Keeps what was used last, up to `budget` bytes at one byte a pixel.

    A limit on the entries would not do: a long name has thirty times the pixels of a digit.
    """

    def __init__(
        self, draw: Callable[[*Key], Value], pixels: Callable[[Value], int], budget: int
    ) -> None:
        self._draw = draw
        self._pixels = pixels
        self._spare = budget
        self._kept: OrderedDict[tuple[*Key], Value] = OrderedDict()
        self._lock = Lock()

    def get(self, *key: *Key) -> Value:
        """What `draw` makes from these arguments. It is shared, so it must not be changed."""
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
            drawn = self._kept[key] = self._draw(*key)
            self._spare -= self._pixels(drawn) + OVERHEAD
            while self._spare < 0:
                _, oldest = self._kept.popitem(last=False)
                self._spare += self._pixels(oldest) + OVERHEAD
            return drawn
