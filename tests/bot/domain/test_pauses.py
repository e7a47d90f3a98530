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


@pytest.mark.parametrize(("alive_at", "given_back"), [(40_000, 10), (0, 40_009)])
async def test_a_stored_disconnection_is_over_if_the_bot_was_alive_since(
    room, alive_at, given_back
):
    await swedish(room, clock=43200)
    began, due = room.state.turn.started_at, clock.deadline(room.state)
    table = pauses.begin(room.state, Pause.DISCONNECTED, began + 1)
    table = pauses.reconnect(
        pauses.after_restart(table, began + 2, began + alive_at), began + 40_010
    )
    assert clock.deadline(pauses.end(table, Pause.STALLED, began + 40_010)) == due + given_back
