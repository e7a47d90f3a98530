"""The bot as a process: from logging in to a clean stop."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.app import RamsBot
from bot.errors import CommandError
from bot.runtime.login import REFUSED_TOKEN

_AUTHENTICATION_FAILED = 4004

log = logging.getLogger(__name__)


async def serve(bot: RamsBot, token: str) -> None:
    """Run until SIGTERM or Ctrl-C. Raises `CommandError`."""
    stop = asyncio.Event()
    _on_stop_signal(stop.set)
    told_to_stop = asyncio.create_task(stop.wait())
    session = asyncio.create_task(_session(bot, token))
    await asyncio.wait((session, told_to_stop), return_when=asyncio.FIRST_COMPLETED)
    if not bot.services.heartbeat.has_gateway:
        # Nothing is being played yet. Stop the login first, so that it does not race with `close`.
        session.cancel()
        await asyncio.wait((session,))
    await bot.close()
    session.cancel()  # It may be waiting to connect a shard.
    with suppress(asyncio.CancelledError):
        await session
    log.info("Stopped")


async def _session(bot: RamsBot, token: str) -> None:
    """Log in and stay connected. Raises `CommandError` if Discord ends the connection."""
    try:
        await bot.start(token)
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise CommandError(REFUSED_TOKEN) from None
        raise CommandError(f"Discord closed the connection with code {closed.code}") from None


def _on_stop_signal(stop: Callable[[], object]) -> None:
    loop = asyncio.get_running_loop()
    for number in signal.SIGINT, signal.SIGTERM:
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
