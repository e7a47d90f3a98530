"""Keeps requests on the bot's token under Discord's global limit, which discord.py does not."""

import asyncio
import time


class Pace:
    """Evenly spaced and first come, first served. A rate of 0 turns it off."""

    def __init__(self, per_second: float) -> None:
        self._interval = 1 / per_second if per_second else 0
        self._next_free = 0.0

    async def wait(self) -> None:
        now = time.monotonic()
        slot = max(now, self._next_free)
        self._next_free = slot + self._interval
        if slot > now:
            await asyncio.sleep(slot - now)
