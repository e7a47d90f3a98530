"""The message that calls the player on turn: one at a time, and only when it is needed."""

from collections.abc import Callable
from functools import partial

from bot.domain import clock, pauses
from bot.domain.posts import Ping
from bot.domain.snapshot import TableSnapshot
from bot.domain.table import Table
from bot.runtime.clock import now
from bot.services.posts import PostService
from cogs.delivery.api import Outgoing
from cogs.delivery.channel_sender import ChannelSender
from cogs.delivery.hand_messages import HandMessages
from cogs.screens.renderer import RenderContext
from cogs.screens.table import ping

_STALE_AFTER_SECONDS = 60


class PingMessage:
    def __init__(
        self, table: Table, sender: ChannelSender, posts: PostService, hands: HandMessages
    ) -> None:
        self._sender = sender
        self._posts = posts
        self._hands = hands
        self._sent = posts.get(table.id).ping
        self._sent_at = table.turn.started_at if table.turn else 0

    def take_spent(self, table: Table) -> int | None:
        """The id of a ping that has served, for the caller to delete."""
        sent = self._sent
        if sent is None or self._is_current(table, sent):
            return None
        self._sent = None
        return sent.message_id

    async def send_if_needed(
        self, snapshot: TableSnapshot, context: Callable[[], RenderContext]
    ) -> None:
        table, turn = snapshot.table, snapshot.table.awaited
        if turn is None or not clock.is_timed(table):
            return
        if self._sent or self._sender.sends_denied or pauses.halted(table):
            return
        user_id = snapshot.members[turn.player].user_id
        if self._hands.is_live(user_id) and not (turn.hurried or table.options.slow):
            return
        posted = self._posts.get(table.id)
        call = partial(Outgoing, ping(context(), turn), pinged=[user_id])
        if message_id := await self._sender.send(call, (table.id, turn.key, posted.ping)):
            self._sent, self._sent_at = Ping(turn.key, message_id), now()
            await self._posts.save(table, posted._replace(ping=self._sent))

    def _is_current(self, table: Table, sent: Ping) -> bool:
        """Whether a ping still serves. After a long pause the player is called afresh."""
        turn = table.awaited
        if turn is None or turn.key != sent.turn:
            return False
        return table.options.slow or turn.started_at < self._sent_at + _STALE_AFTER_SECONDS
