"""Which deals and moves count towards a rating."""

from bot.domain.tables.actions import ComeBack, End, Leave
from bot.domain.tables.clock import VERDICT_PATIENCE_SECONDS
from tests.support.bare_table import ANN, BO, CLEO, lobby, russian_table


def test_a_deal_is_unfinished_if_its_player_came_back_after_a_stand_in_had_moved():
    table = russian_table()
    table.play("pass")
    table.submit(BO, Leave(confirmed=True))
    table.next_deal("AH KH AS 7C 7D", "8H 9H QH AC AD")
    assert table.deal.moves_made[1]
    table.submit(BO, ComeBack())
    assert not table.judged[BO].finished


def test_a_table_that_is_ended_after_a_long_rest_still_waits_for_its_verdict():
    table = lobby(ANN, BO, CLEO)
    table.start("7C 8C 9C 7D 8D", "AC KC QC AD KD", "AS KS QS JS AH")
    table.play("fold, fold")
    table.wait(2 * VERDICT_PATIENCE_SECONDS)
    table.submit(ANN, End(confirmed=True))
    table.wait(VERDICT_PATIENCE_SECONDS - 1)
    assert table.state.awaits_verdict
    table.wait(1)
    assert not table.state.awaits_verdict
