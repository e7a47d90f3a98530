"""Tables at which a turn can last for hours: those with no clock, and slow ones."""

import pytest

from bot.domain.tables import actions
from bot.domain.tables.clock import HOUR
from bot.domain.tables.options import NO_CLOCK, SLOW_CLOCK
from bot.domain.tables.table import Ending, Stage
from tests.support.bare_table import ANN, BO, CLEO, DAG, lobby, swedish_table


def test_with_no_clock_nobody_is_moved_for_until_the_table_has_been_idle_for_three_hours():
    table = swedish_table(clock=NO_CLOCK)
    table.wait(59)
    assert not table.is_hurried
    table.wait(1)
    assert table.is_hurried
    table.wait(3 * HOUR - 61)
    assert (table.moves, table.present) == ([], [ANN, BO, CLEO])
    table.wait(1)
    assert table.ending is Ending.IDLE


def test_a_lobby_with_no_clock_keeps_its_idle_host():
    table = lobby(ANN, clock=NO_CLOCK)
    table.wait(HOUR)
    table.submit(BO, actions.SitDown())
    table.wait(3 * HOUR - 1)
    assert (table.people, table.stage) == ((ANN, BO), Stage.LOBBY)


def test_after_ten_minutes_the_others_may_call_a_stand_in_who_keeps_the_seat():
    table = swedish_table(clock=NO_CLOCK)
    table.wait(599)
    assert table.refusal(BO, actions.CallStandIn(ANN)) == "no-stand-in-needed"
    table.wait(1)
    assert table.refusal(BO, actions.CallStandIn(CLEO)) == "no-stand-in-needed"
    table.submit(DAG, actions.SitDown())
    assert table.refusal(DAG, actions.CallStandIn(ANN)) == "no-stand-in-needed"
    table.submit(DAG, actions.Leave())
    table.submit(BO, actions.CallStandIn(ANN))
    assert table.awaited == BO
    assert table.refusal(BO, actions.AddDeals()) == "somebody-is-away"
    table.play_deal()
    table.next_deal()
    assert (table.lineup, table.present) == ((ANN, BO, CLEO), [BO, CLEO])
    table.submit(ANN, actions.ComeBack())
    assert table.present == [ANN, BO, CLEO]


def test_no_stand_in_can_be_called_where_there_is_a_clock():
    table = swedish_table(clock=SLOW_CLOCK)
    table.wait(6 * HOUR)
    assert table.refusal(BO, actions.CallStandIn(ANN)) == "no-stand-in-needed"


@pytest.mark.parametrize(("clock", "awaited"), [(SLOW_CLOCK, ANN), (60, BO), (NO_CLOCK, BO)])
def test_a_forced_card_plays_itself_only_at_a_slow_table(clock, awaited):
    table = swedish_table(clock=clock)
    table.play("join, join, fold, AH")  # Bo has one heart.
    assert table.awaited == awaited


def test_a_slow_lobby_lasts_a_day():
    table = lobby(ANN, clock=SLOW_CLOCK)
    table.wait(24 * HOUR - 1)
    assert table.stage is Stage.LOBBY
    table.wait(1)
    assert table.stage is Stage.CLOSED
