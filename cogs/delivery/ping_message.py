"""The messages that call people: to a new table, and to their turn when that is needed."""

from collections.abc import Callable
from functools import partial

from bot.domain import clock, pauses
from bot.domain.posts import Ping
from bot.domain.seating import present
from bot.domain.snapshot import TableSnapshot
from bot.domain.table import Stage, Table
from bot.runtime.clock import now
from bot.services.posts import PostService
from bot.services.preferences import PreferenceService
from cogs.delivery.api import Outgoing
from cogs.delivery.channel_sender import ChannelSender
from cogs.delivery.hand_messages import HandMessages
from cogs.screens.renderer import RenderContext
from cogs.screens.table import invitation, ping

_STALE_AFTER_SECONDS = 60


class PingMessage:
    def __init__(
        self,
        table: Table,
        sender: ChannelSender,
        posts: PostService,
        hands: HandMessages,
        preferences: PreferenceService,
    ) -> None:
        self.invited: list[int] = []  # Those who are still to be called to the lobby.
        self._invitation: int | None = None
        self._preferences = preferences
        self._sender = sender
        self._posts = posts
        self._hands = hands
        self._sent = posts.get(table.id).ping
        self._sent_at = table.turn.started_at if table.turn else 0

    def take_spent(self, table: Table) -> list[int]:
        """The ids of the messages that have served, for the caller to delete."""
        spent = []
        if self._invitation and table.stage is not Stage.LOBBY:
            spent.append(self._invitation)
            self._invitation = None
        if self._sent and not self._is_current(table, self._sent):
            spent.append(self._sent.message_id)
            self._sent = None
        return spent

    async def send_if_needed(
        self, snapshot: TableSnapshot, context: Callable[[], RenderContext]
    ) -> None:
        table, turn = snapshot.table, snapshot.table.awaited
        if table.night and table.stage is Stage.LOBBY and self._invitation is None:
            self.invited = [snapshot.members[person].user_id for person in present(table)]
        if self.invited and table.stage is Stage.LOBBY and not self._sender.sends_denied:
            call = partial(Outgoing, invitation(context(), self.invited), pinged=self.invited)
            self._invitation = await self._sender.send(call, (table.id, "invitation"))
            self.invited = []
        if turn is None or table.is_paused or not clock.is_timed(table):
            return
        if self._sent or self._sender.sends_denied or pauses.halted(table):
            return
        user_id = snapshot.members[turn.player].user_id
        at_once = table.options.slow or self._preferences.get(table.guild_id, user_id).ping_at_once
        due = turn.hurried or (at_once and not turn.own_tap) or not self._hands.is_live(user_id)
        if not due or user_id <= 0:  # An id that was lost to damage is negative.
            return
        posted = self._posts.get(table.id)
        call = partial(Outgoing, ping(context(), turn), pinged=[user_id])
        if message_id := await self._sender.send(call, (table.id, turn.key, posted.ping)):
            self._sent, self._sent_at = Ping(turn.key, message_id), now()
            await self._posts.save(table, posted._replace(ping=self._sent))

    def _is_current(self, table: Table, sent: Ping) -> bool:
        """Whether a ping still serves. After a long pause the player is called afresh."""
        turn = table.awaited
        if turn is None or turn.key != sent.turn or table.is_paused:
            return False
        return table.options.slow or turn.started_at < self._sent_at + _STALE_AFTER_SECONDS
