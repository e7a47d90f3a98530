"""Finding out that a player has left the server, of which Discord tells the bot nothing."""

from functools import partial

from bot.domain.tables.actions import LeftServer
from bot.domain.tables.clock import HOUR
from bot.domain.tables.snapshot import TableSnapshot
from bot.runtime.allowance import Allowance
from bot.runtime.background import Background
from bot.services.tables.timers import TableTimers
from cogs.delivery.api import Api
from cogs.delivery.failures import FAILURES, Failure, failure_kind


class Leavers:
    """Asks whether the player on turn is still a member, where no short clock would tell.

    It asks when they are pinged, at the others' taps at most once a minute, and every hour.
    """

    def __init__(self, api: Api, timers: TableTimers, background: Background) -> None:
        self._api = api
        self._timers = timers
        self._background = background
        self._questions = Allowance(1, seconds=60)

    def follow(self, snapshot: TableSnapshot) -> None:
        options, turn = snapshot.table.options, snapshot.table.awaited
        if not (turn and options.is_leisurely and (options.slow or turn.hurried)):
            self._background.unschedule(self)
        elif snapshot.members[turn.player].can_be_mentioned and self._questions.take(turn.key):
            self._background.schedule(self, HOUR, partial(self._look_again, snapshot))
            self._background.spawn(self._ask(snapshot, turn.player))

    async def _look_again(self, snapshot: TableSnapshot) -> None:
        self.follow(snapshot)

    async def _ask(self, snapshot: TableSnapshot, player: int) -> None:
        table = snapshot.table
        try:
            await self._api.check_member(table.guild_id, snapshot.members[player].user_id)
        except FAILURES as error:
            if failure_kind(error) is Failure.MEMBER_GONE:
                await self._timers.submit_with_retry(table.id, LeftServer(player))

    def stop(self) -> None:
        self._background.unschedule(self)
