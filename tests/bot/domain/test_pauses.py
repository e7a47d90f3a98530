"""Pauses that overlap give back their time once."""

from itertools import permutations

import pytest

from bot.domain import clock, pauses
from bot.domain.table import Pause
from tests.support.tables import swedish


@pytest.mark.parametrize(("first", "second"), list(permutations(Pause, 2)))
@pytest.mark.parametrize("nested", [False, True])
async def test_two_pauses_cost_the_time_that_either_lasted(room, first, second, nested):
    await swedish(room, clock=120)
    table = room.state
    began, due = table.turn.started_at + 10, clock.deadline(table)
    table = pauses.begin(pauses.begin(table, first, began), second, began + 100)
    for cause, after in zip(
        (second, first) if nested else (first, second), (300, 700), strict=True
    ):
        table = pauses.end(table, cause, began + after)
    assert (table.pauses, clock.deadline(table)) == ({}, due + 700)


@pytest.mark.parametrize(("seconds", "owed"), [(2, False), (4, True)])
async def test_only_a_disconnection_of_some_length_is_given_back(room, seconds, owed):
    await swedish(room)
    table = pauses.begin(room.state, Pause.DISCONNECTED, 1000)
    assert clock.next_wake(table, 0) is None
    assert pauses.reconnect(table, 1000 + seconds).pauses == ({Pause.STALLED: 1000} if owed else {})
