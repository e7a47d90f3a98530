"""Pauses that overlap give back their time once."""

from itertools import permutations

import pytest

from bot.domain.tables import pauses
from bot.domain.tables.options import SLOW_CLOCK
from bot.domain.tables.table import Pause
from tests.support.bare_table import START, swedish_table


@pytest.mark.parametrize(("first", "second"), list(permutations(Pause, 2)))
@pytest.mark.parametrize("nested", [False, True])
def test_two_pauses_cost_the_time_that_either_lasted(first, second, nested):
    table, began = swedish_table(clock=120), START + 10
    ends_first, ends_last = (second, first) if nested else (first, second)
    table.state = pauses.begin(table.state, first, began)
    table.state = pauses.begin(table.state, second, began + 100)
    table.state = pauses.end(table.state, ends_first, began + 300)
    table.state = pauses.end(table.state, ends_last, began + 700)
    assert table.pauses == {}
    assert table.seconds_left == 120 + 700


@pytest.mark.parametrize(("seconds", "owed"), [(2, {}), (4, {Pause.STALLED: START})])
def test_only_a_disconnection_of_some_length_is_given_back(seconds, owed):
    table = swedish_table()
    table.state = pauses.begin(table.state, Pause.DISCONNECTED, START)
    assert table.next_wake is None
    table.state = pauses.reconnect(table.state, START + seconds)
    assert table.pauses == owed


@pytest.mark.parametrize(("alive_at", "given_back"), [(40_000, 10), (0, 40_009)])
def test_a_stored_disconnection_is_over_if_the_bot_was_alive_since(alive_at, given_back):
    table, back_at = swedish_table(clock=SLOW_CLOCK), START + 40_010
    table.state = pauses.begin(table.state, Pause.DISCONNECTED, START + 1)
    table.state = pauses.after_restart(table.state, START + 2, START + alive_at)
    table.state = pauses.reconnect(table.state, back_at)
    table.state = pauses.end(table.state, Pause.STALLED, back_at)
    assert table.seconds_left == SLOW_CLOCK + given_back
