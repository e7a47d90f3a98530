"""Sharing out the requests that the tables leave unused, among work that can wait."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from itertools import cycle

_TIMER_SLACK = 0.001
_FEWEST_SLOTS = 2  # Between two turns, since a turn's request reaches the queue a moment later.
_MOST_SLOTS = 20  # So that even tables that never let up keep nothing waiting for ever.


class Lane(Enum):
    """A kind of work that can wait. Each has its own queue, so that none holds another up."""

    STARTS = auto()  # Card nights that begin or end.
    NOTICES = auto()
    SIGN_UPS = auto()
    PANELS = auto()
    ROLES = auto()
    EVENTS = auto()


# The lanes that people are most likely to be waiting for have more of the turns.
_TURNS = (
    *(Lane.STARTS, Lane.NOTICES, Lane.SIGN_UPS),
    *(Lane.STARTS, Lane.NOTICES, Lane.PANELS),
    *(Lane.STARTS, Lane.NOTICES, Lane.ROLES),
    *(Lane.STARTS, Lane.NOTICES, Lane.EVENTS),
)


class Leisure:
    """Gives out a turn whenever no request is queued, to each lane in rotation.

    A turn that leads to many requests, as a night's start does, thus delays the next turn and not
    the tables. `clear_at` says when the limiter's queue will be empty, by `time.monotonic`.
    """

    def __init__(self, seconds_a_slot: float, clear_at: Callable[[], float]) -> None:
        self._slot = seconds_a_slot
        self._clear_at = clear_at
        self._waiting: dict[Lane, deque[asyncio.Future[None]]] = {lane: deque() for lane in Lane}
        self._rotation = cycle(_TURNS)
        self._last_turn_at = float("-inf")
        self._timer: asyncio.TimerHandle | None = None

    async def wait_for_turn(self, lane: Lane) -> None:
        if not self._slot:
            return
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting[lane].append(turn)
        if self._timer is None:
            self._give_turns()
        await turn

    def _give_turns(self) -> None:
        """Give a turn if one is due, and set the timer for the next while anything waits."""
        self._timer = None
        while any(self._waiting.values()):
            if (wait := self._next_turn_at() - time.monotonic()) > _TIMER_SLACK:
                self._timer = asyncio.get_running_loop().call_later(wait, self._give_turns)
                return
            turn = next(filter(None, map(self._waiting.get, self._rotation))).popleft()
            if not turn.cancelled():
                turn.set_result(None)
                self._last_turn_at = time.monotonic()

    def _next_turn_at(self) -> float:
        earliest = self._last_turn_at + _FEWEST_SLOTS * self._slot
        latest = self._last_turn_at + _MOST_SLOTS * self._slot
        return min(max(earliest, self._clear_at()), latest)
