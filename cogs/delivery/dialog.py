"""The host's private dialog in a lobby. Left open, it would bury the table and the hand."""

from bot.background import Background
from cogs.delivery.reply import Reply, remove_private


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
