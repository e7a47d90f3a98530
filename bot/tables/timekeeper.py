"""Arms each table's one next wake-up, and fetches an expert's move when that is what is due."""

import logging
from collections.abc import Callable
from functools import partial

from bot.background import Background
from bot.refused import Refused
from bot.storage.database import StorageError
from bot.tables import clock
from bot.tables.commands import Command, Wake
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from bot.tables.table import Mover
from bot.thinker.client import Thinker
from engine.core.views import seat_view

_RETRY_SECONDS = 10
_OVERSLEPT_SECONDS = 5

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(
        self, tables: Tables, thinker: Thinker, background: Background, now: Callable[[], float]
    ) -> None:
        self._tables = tables
        self._thinker = thinker
        self._background = background
        self._now = now
        self._waking: set[int] = set()
        tables.subscribers.append(self._arm)

    async def insist(self, table_id: int, command: Command | None) -> None:
        """Submit a command that no member would repeat, until the database takes it.

        It replaces any of its kind that is still waiting, which would otherwise undo it.
        """
        self._background.unschedule(_retry_name(table_id, command))
        try:
            await self._tables.submit(table_id, command)
        except Refused:
            return
        except StorageError as error:
            log.warning("Table %d could not be saved: %s", table_id, error)
            self.hold(table_id, None if isinstance(command, Wake) else command)

    def hold(self, table_id: int, command: Command | None = None) -> None:
        """Stop a table's clocks while its moves cannot be saved, and try again shortly."""
        if self._tables.get(table_id):
            self._tables.suspended.begin(table_id)
            retry = partial(self.insist, table_id, command)
            self._background.schedule(_retry_name(table_id, command), _RETRY_SECONDS, retry)

    def _due(self, table_id: int) -> float | None:
        sitting = self._tables.get(table_id)
        if sitting is None or table_id in self._tables.suspended:
            return None
        return clock.next_wake(sitting.table, self._tables.pause)

    def _arm(self, table_id: int) -> None:
        if (due := self._due(table_id)) is None:
            self._background.unschedule(("wake", table_id))
        elif table_id not in self._waking:
            now = self._now()
            wake = partial(self._wake, table_id, max(due, now))
            self._background.schedule(("wake", table_id), due - now - clock.TIMER_SLACK / 2, wake)

    async def _wake(self, table_id: int, due: float) -> None:
        sitting = self._tables.get(table_id)
        if sitting is None or self._due(table_id) is None or table_id in self._waking:
            return
        self._waking.add(table_id)
        try:
            if self._now() - due > _OVERSLEPT_SECONDS:  # The machine slept, or the process froze.
                self._tables.suspended.begin(table_id, since=due)
            await self.insist(table_id, await self._think(sitting))
        except Exception:
            log.exception("Table %d deal %d could not go on", table_id, sitting.table.deal_number)
            self.hold(table_id)
        finally:
            self._waking.discard(table_id)
        self._arm(table_id)

    async def _think(self, sitting: Sitting) -> Wake:
        turn, deal = sitting.table.turn, sitting.deal
        if turn is None or deal is None or turn.mover is not Mover.EXPERT:
            return Wake()
        advice = await self._thinker.advise(seat_view(deal, deal.on_turn))
        return Wake((turn.key, advice.move) if advice else None)


def _retry_name(table_id: int, command: Command | None) -> tuple[str, int, str]:
    return "retry", table_id, type(command).__name__
