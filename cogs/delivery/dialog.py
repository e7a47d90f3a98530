"""The host's private dialog in a lobby. Left open, it would bury the table and the hand."""

from contextlib import suppress

import discord

from bot.background import Background
from cogs.delivery.faults import FAILURES
from cogs.delivery.reply import Reply


class LobbyDialog:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._open: Reply | None = None

    def keep(self, reply: Reply) -> None:
        """One at a time: opening another closes the last."""
        if self._open and self._open.message_id != reply.message_id:
            self.close()
        self._open = reply

    def close(self) -> None:
        if self._open:
            self._background.spawn(remove_private(self._open.interaction))
            self._open = None


async def remove_private(token: discord.Interaction) -> None:
    """Delete a private message, unless it is dismissed already or its token has run out."""
    with suppress(*FAILURES):
        await token.delete_original_response()
