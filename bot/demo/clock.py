"""A simulated Discord on real time. simcord's own clock stands still until a test winds it on.

simcord has no setting for this, so this module leans on two of its undocumented parts.
"""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import discord
import simcord

# simcord shows a tap's result only when the bot is idle, and waits this long for that.
_LONGEST_TAP_SECONDS = 15


class _RealClock:
    """Stands in for simcord's clock."""

    @property
    def elapsed(self) -> float:
        return time.perf_counter()  # `time.monotonic` is simcord's by now, and would ask us.

    def now(self) -> datetime:
        return datetime.now(UTC)

    def advance(self, seconds: float) -> None:
        """Do nothing, since real time passes by itself."""


class _RealTimeEnv(simcord.Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, settle_timeout=_LONGEST_TAP_SECONDS)
        self.backend.clock = _RealClock()  # type: ignore[assignment]

    def _schedule_timer(self, *timer: object) -> None:
        """Leave the bot's timer to fire when simcord finds it due.

        simcord would also set a real timer, and then wait for it before it answered a tap. A
        turn's last seconds would swallow every tap made in them.
        """


@asynccontextmanager
async def run_in_real_time(bot: discord.Client) -> AsyncIterator[simcord.Env]:
    """Like `simcord.run`. The bot's timers fire during a tap, and in `fire_due_timers`."""
    env = _RealTimeEnv(bot)
    await env.start()
    try:
        with env.time_context():
            yield env
    finally:
        await env.shutdown()
    env.raise_errors()


async def fire_due_timers(env: simcord.Env) -> None:
    """Run what has fallen due, and return when the bot is idle. No tap may be in progress."""
    await env.advance_time(0)
