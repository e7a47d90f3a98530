"""The event loop's real timers, adjusted for a bot that runs under simcord."""

import asyncio
from contextlib import contextmanager
from time import monotonic  # Imported by name, since simcord replaces `time.monotonic`.

import simcord

_NEVER = 24 * 3600
_SIMCORDS_POLL_SECONDS = 0.05  # The default `idle` of `Env.settle`, which a tap cannot set.
_QUICK_POLL_SECONDS = 0.001


@contextmanager
def adjusted_timers(longest_wait):
    """Keep the bot's long timers from firing in real time, and shorten simcord's polling.

    simcord fires the bot's timers when a test winds the clock on, and also in real time, so in a
    slow test a player's clock would run out in mid-tap. And if the bot's last task ends just before
    simcord looks, simcord sleeps through a whole poll for nothing.

    Enter it before the `Env` starts, which then calls these two in place of the loop's own.
    """
    loop = asyncio.get_running_loop()
    usual_call_at, usual_call_later = loop.call_at, loop.call_later

    def call_at(when, callback, *args, context=None):
        # simcord sets the real timers for the bot. A test's own must still fire.
        is_the_bots = getattr(callback, "__module__", None) == simcord.Env.__module__
        if is_the_bots and when - monotonic() > longest_wait:
            when += _NEVER
        return usual_call_at(when, callback, *args, context=context)

    def call_later(delay, callback, *args, context=None):
        # While the bot has a task, simcord polls with `asyncio.wait`, which that task cuts short.
        # Otherwise it polls with `asyncio.sleep`, whose callback is in `asyncio.futures`.
        if delay == _SIMCORDS_POLL_SECONDS and callback.__module__ == asyncio.futures.__name__:
            delay = _QUICK_POLL_SECONDS
        return usual_call_later(delay, callback, *args, context=context)

    loop.call_at, loop.call_later = call_at, call_later
    try:
        yield
    finally:
        loop.call_at, loop.call_later = usual_call_at, usual_call_later
