"""What happens at a table with no tap: its one next wake-up, its pauses, and retried steps."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.domain.tables import clock, pauses
from bot.domain.tables.actions import Action, EndStall, Wake
from bot.domain.tables.dealing import by_turn
from bot.domain.tables.players import is_person
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import Mover, Pause, Stage, TurnKey
from bot.errors import Busy, Refused, StorageError
from bot.runtime.fair_queue import TABLE
from bot.services.expert import ExpertService
from bot.services.scheduler import RETRY_SECONDS, Scheduler
from bot.services.tables.live_tables import LiveTables
from bot.services.tables.service import TableService
from engine.core.moves import Move
from engine.core.views import seat_view

_OVERSLEPT_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass
class TableTimers:
    """Gives the scheduler each table's next deadline, which follows from its stored state."""

    _tables: TableService
    _live: LiveTables
    _expert: ExpertService
    _scheduler: Scheduler
    _now: Callable[[], float]
    _move_delay: float

    def __post_init__(self) -> None:
        self._waking: set[int] = set()
        self._retiring: set[int] = set()
        self._live.changed.add(self._arm)
        self._live.changed.add(self._arm_retirement)
        self._scheduler.clock_set.add(self._follow_clock)

    async def submit_with_retry(self, table_id: int, action: Action) -> None:
        """Submit one of the bot's own actions, and retry it until the database takes it.

        It replaces any retry of the same kind of action that is still waiting, which would
        otherwise run later and undo it.
        """
        self._scheduler.call_off(("retry", table_id, type(action).__name__))
        try:
            await self._tables.submit(table_id, action)
        except Refused:
            return
        except StorageError as error:
            log.warning("Table %d could not be saved: %s", table_id, error)
            self.stall(table_id, None if isinstance(action, Wake) else action)

    def stall(self, table_id: int, action: Action | None = None) -> None:
        """Stop a table's clocks while its steps fail, and try again shortly."""
        if self._live.get(table_id):
            self._pause(table_id, Pause.STALLED, self._now())
            action = action or EndStall()
            name = "retry", table_id, type(action).__name__
            retry = partial(self.submit_with_retry, table_id, action)
            self._scheduler.run_after(name, RETRY_SECONDS, retry)

    def _follow_clock(self, before: float) -> None:
        """Move every deadline along with the machine's clock, which has been set."""
        table_ids = [each.table.id for each in self._live]
        for table_id in table_ids:
            self._pause(table_id, Pause.STALLED, before)

        async def resume() -> None:
            for table_id in table_ids:
                await self.submit_with_retry(table_id, EndStall())

        self._scheduler.run_after("resume tables", 0, resume)

    def disconnect(self, table_id: int) -> None:
        """Stop a table's clocks, since no tap can reach it."""
        self._pause(table_id, Pause.DISCONNECTED, self._now())

    def reconnect(self, table_id: int) -> None:
        """Note that taps can reach a table again. Its clocks start at its next step."""
        self._live.change_pauses(table_id, partial(pauses.reconnect, now=self._now()))

    def _pause(self, table_id: int, cause: Pause, since: float) -> None:
        self._live.change_pauses(table_id, partial(pauses.begin, cause=cause, since=since))

    def _due(self, table_id: int) -> float | None:
        snapshot = self._live.get(table_id)
        return clock.next_wake(snapshot.table, self._move_delay) if snapshot else None

    def _arm(self, table_id: int) -> None:
        """Schedule a table's next wake-up, or cancel it if none is needed."""
        now = self._now()
        if (due := self._due(table_id)) is None:
            self._scheduler.call_off(("wake", table_id))
        elif table_id not in self._waking:
            wake = partial(self._wake, table_id, max(due, now))
            self._scheduler.run_after(("wake", table_id), due - now - clock.TIMER_SLACK / 2, wake)

    def _arm_retirement(self, table_id: int) -> None:
        """Schedule a closed table's retirement, in case its summary is never shown."""
        snapshot = self._live.get(table_id)
        if snapshot is None:
            self._retiring.discard(table_id)
            self._scheduler.call_off(("retire", table_id))
        elif snapshot.table.stage is Stage.CLOSED and table_id not in self._retiring:
            self._retiring.add(table_id)
            self._scheduler.run_after(
                ("retire", table_id),
                clock.RESULT_PATIENCE_SECONDS,
                partial(self._tables.retire, snapshot.table),
                needs=snapshot.table.guild_id,
            )

    async def _wake(self, table_id: int, due: float) -> None:
        """Submit a `Wake` to a table whose deadline has come, and schedule the next one."""
        now, snapshot = self._now(), self._live.get(table_id)
        if snapshot is None or self._due(table_id) is None or table_id in self._waking:
            return
        self._waking.add(table_id)
        try:
            if now - due > _OVERSLEPT_SECONDS:  # The machine slept, or the process froze.
                self._pause(table_id, Pause.STALLED, due)
            await self.submit_with_retry(table_id, Wake(await self._expert_moves(snapshot)))
        except Exception:
            log.exception("Table %d deal %d could not go on", table_id, snapshot.table.deal_number)
            self.stall(table_id)
        finally:
            self._waking.discard(table_id)
        self._arm(table_id)

    async def _expert_moves(self, snapshot: TableSnapshot) -> dict[TurnKey, Move]:
        """Have the expert think, if it is on turn. The result is empty if it does not answer."""
        table, deal = snapshot.table, snapshot.deal
        if table.turn is None or deal is None or table.turn.mover is not Mover.EXPERT:
            return {}
        if not table.winding_up:
            move = await self._expert.choose(seat_view(deal, deal.on_turn))
            return {table.turn.key: move} if move else {}
        stand_ins = {seat for seat, player in enumerate(table.lineup) if is_person(player)}
        experts = set(range(len(table.lineup))) - stand_ins
        try:
            moves = await self._expert.play_on(TABLE, deal, experts, stand_ins)
        except Busy:
            return {}
        return by_turn(table, deal, moves)
