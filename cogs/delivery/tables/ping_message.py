"""The messages that notify players: the invitation to a table, and the ping for a turn."""

from functools import partial

from bot.domain.posts import Ping
from bot.domain.tables import clock, gathering, pauses
from bot.domain.tables.table import Stage, Table, TurnKey
from bot.runtime.clock import now
from bot.services.posts import PostService
from bot.services.preferences import PreferenceService
from cogs.delivery.api import Outgoing
from cogs.delivery.live.message import LiveMessage
from cogs.delivery.tables.drawing import TableDrawing
from cogs.delivery.tables.hand_messages import HandMessages
from cogs.screens.components import Screen
from cogs.screens.tables.table import invitation, ping

_STALE_AFTER_SECONDS = 60
# Calls before the first deal are stored as the pings for these turns, which no deal has.
_INVITATION = (0, 0)
_GATHERING = (0, 1)


class PingMessage:
    """Sends a table's invitation and pings, and deletes each when it no longer applies."""

    def __init__(
        self,
        table: Table,
        message: LiveMessage,
        posts: PostService,
        hands: HandMessages,
        preferences: PreferenceService,
        *,
        is_new: bool,
    ) -> None:
        self.invited: list[int] = []  # Those who are still to be called to the lobby.
        self._message = message
        self._posts = posts
        self._hands = hands
        self._preferences = preferences
        self._is_loaded = is_new
        self._latest: Ping | None = None  # Kept after its deletion, for the next one's nonce.
        self._is_shown = False
        self._sent_at = table.turn.started_at if table.turn else 0

    async def update(self, drawing: TableDrawing) -> None:
        """Delete the messages that no longer apply, and send those that are due."""
        if not self._is_loaded:
            self._latest = await self._posts.find_ping(self._message.source.item)
            self._is_loaded, self._is_shown = True, self._latest is not None
        # Delete first: only one ping's id is stored, so the next would overwrite it.
        table = drawing.snapshot.table
        if self._latest and self._is_shown and not self._is_current(table, self._latest):
            self._is_shown = False
            await self._message.placement.delete(self._latest.message_id)
        if not self._message.placement.keeps_vanishing:
            await self._invite(drawing)
            await self._call_to_turn(drawing)

    async def _invite(self, drawing: TableDrawing) -> None:
        """Ping those who are invited to the lobby, or for whom the first deal is waiting."""
        snapshot, sender = drawing.snapshot, self._message.sender
        table = snapshot.table
        if table.stage is not Stage.LOBBY or self._is_shown:
            return
        if table.is_gathering:
            awaited = (snapshot.members[person] for person in gathering.awaited(table))
            self.invited = [each.user_id for each in awaited if each.can_be_mentioned]
        if self.invited and not sender.sends_denied:
            screen = invitation(drawing.context(), self.invited)
            await self._send(_call_in(table), screen, self.invited)
            self.invited = []

    async def _call_to_turn(self, drawing: TableDrawing) -> None:
        """Ping the player on turn if they are slow, want pings, or cannot see their hand."""
        snapshot, sender = drawing.snapshot, self._message.sender
        table, turn = snapshot.table, snapshot.table.awaited
        if turn is None or table.is_paused or not clock.keeps_others_waiting(table):
            return
        if self._is_shown or sender.sends_denied or pauses.halted(table):
            return
        member = snapshot.members[turn.player]
        user_id = member.user_id
        at_once = table.options.slow or self._preferences.get(table.guild_id, user_id).ping_at_once
        due = turn.hurried or (at_once and not turn.own_tap) or not self._hands.is_live(user_id)
        if not (due and member.can_be_mentioned):
            return
        await self._send(turn.key, ping(drawing.context(), turn), [user_id])

    async def _send(self, turn: TurnKey, screen: Screen, user_ids: list[int]) -> None:
        call = partial(Outgoing, screen, pinged=user_ids)
        if message_id := await self._message.sender.send(call, (turn, self._latest)):
            self._latest, self._is_shown, self._sent_at = Ping(turn, message_id), True, now()
            await self._posts.save_ping(self._message.source.item, self._latest)

    def _is_current(self, table: Table, sent: Ping) -> bool:
        """Whether a ping still applies. After a long pause the player is pinged again."""
        if table.stage is Stage.LOBBY:
            return sent.turn == _call_in(table)
        turn = table.awaited
        if turn is None or turn.key != sent.turn or table.is_paused:
            return False
        return table.options.is_leisurely or turn.started_at < self._sent_at + _STALE_AFTER_SECONDS


def _call_in(lobby: Table) -> TurnKey:
    return _GATHERING if lobby.seating.gathering else _INVITATION
