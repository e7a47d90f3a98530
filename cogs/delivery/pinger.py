"""The message that calls the player on turn: one at a time, and only when it is needed."""

from collections.abc import Callable

from bot.app import RamsBot, now
from bot.tables import clock
from bot.tables.commands import Pinged
from bot.tables.sitting import Sitting
from bot.tables.table import Ping, Table
from cogs.delivery.outlet import Outlet
from cogs.screens.look import Scene
from cogs.screens.table import ping

_STALE_AFTER_SECONDS = 60


class Pinger:
    def __init__(
        self, bot: RamsBot, outlet: Outlet, table: Table, has_live_hand: Callable[[int], bool]
    ) -> None:
        self._bot = bot
        self._outlet = outlet
        self._has_live_hand = has_live_hand
        self._sent = table.ping
        self._sent_at = table.turn.started_at if table.turn else 0

    def take_spent(self, table: Table) -> int | None:
        """The id of a ping that has served, for the caller to delete."""
        sent = self._sent
        if sent is None or self._is_current(table, sent):
            return None
        self._sent = None
        return sent.message_id

    async def ping(self, sitting: Sitting, scene: Callable[[], Scene]) -> None:
        """Most turns need no ping, so the scene is made only for those that do."""
        table, turn = sitting.table, sitting.table.awaited
        if turn is None or not clock.is_timed(table):
            return
        if self._sent or self._outlet.sends_refused or table.id in self._bot.tables.suspended:
            return
        user_id = sitting.members[turn.player].user_id
        if self._has_live_hand(user_id) and not (turn.hurried or table.options.slow):
            return
        screen, purpose = ping(scene(), turn), (table.id, turn.key, table.ping)
        if message_id := await self._outlet.send(lambda: screen, purpose, mention=user_id):
            self._sent, self._sent_at = Ping(turn.key, message_id), now()
            await self._bot.timekeeper.insist(table.id, Pinged(self._sent))

    def _is_current(self, table: Table, sent: Ping) -> bool:
        """After a long stoppage the player has stopped looking, and is called afresh."""
        turn = table.awaited
        if turn is None or turn.key != sent.turn:
            return False
        return table.options.slow or turn.started_at < self._sent_at + _STALE_AFTER_SECONDS
