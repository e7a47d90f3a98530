"""`Painter`: draws pictures in a thread, so that the event loop does not."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from async_lru import alru_cache

from bot.runtime.fair_queue import TABLE, Claimant, FairQueue

_PATIENCE_SECONDS = 5.0
_PICTURES_REMEMBERED = 32
# Only one: the allocator keeps a whole canvas's memory for each thread that has ever drawn.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="images")


class Painter:
    """Draws the tables' pictures before members' own, and remembers the latest of those."""

    def __init__(self) -> None:
        self._queue = FairQueue(patience=_PATIENCE_SECONDS)
        self._remembered = alru_cache(_PICTURES_REMEMBERED, key=_what_is_drawn)(self._in_turn)

    async def paint(self, claimant: Claimant, draw: partial[bytes]) -> bytes:
        """Draw a picture as a PNG file. Raises `Busy` if its turn does not come soon."""
        if claimant is TABLE:
            return await self._in_turn(claimant, draw)
        return await self._remembered(claimant, draw)

    async def _in_turn(self, claimant: Claimant, draw: partial[bytes]) -> bytes:
        async with self._queue.turn(claimant):
            return await in_drawing_thread(draw)


async def in_drawing_thread(draw: Callable[[], bytes]) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, draw)


def _what_is_drawn(_claimant: Claimant, draw: partial[bytes]) -> str:
    """The key under which a picture is remembered. A scene is plain data, so its text says all."""
    return repr(draw)
