"""Creating threads for tables, and archiving them afterwards."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot.runtime.background import Background
from cogs.delivery.api import Api
from cogs.delivery.failures import FAILURES
from cogs.delivery.live.registry import LiveMessages

_SLOW_AFTER_SECONDS = 3
_KEPT_FOR_A_REMATCH_SECONDS = 30 * 60


@dataclass(frozen=True)
class Threads:
    """Creates and archives the bot's threads. Discord limits a server's active threads."""

    _client: discord.Client
    _api: Api
    _messages: LiveMessages
    _background: Background

    async def create(
        self, parent_id: int, name: str, minutes: int, if_slow: Callable[[], Awaitable[object]]
    ) -> int:
        """Make a thread that Discord archives after so many silent minutes. Returns its id.

        Discord can hold the request back for minutes, so `if_slow` is called to tell people why.
        """
        making = asyncio.ensure_future(self._api.create_thread(parent_id, name, minutes))
        await asyncio.wait([making], timeout=_SLOW_AFTER_SECONDS)
        if not making.done():
            await if_slow()
        return await making

    async def archive(self, thread_id: int) -> None:
        """Archive a thread, unless it has a live message. If that fails, Discord does it later."""
        if not self._messages.in_channel(thread_id):
            with suppress(*FAILURES):
                await self._api.archive_thread(thread_id)

    def archive_when_unused(self, channel_id: int) -> None:
        """If a finished table's channel is one of the bot's threads, archive it in a while."""
        thread, bot = self._client.get_channel(channel_id), self._client.user
        if isinstance(thread, discord.Thread) and bot and thread.owner_id == bot.id:
            archive = partial(self.archive, channel_id)
            self._background.schedule(("archive", channel_id), _KEPT_FOR_A_REMATCH_SECONDS, archive)
