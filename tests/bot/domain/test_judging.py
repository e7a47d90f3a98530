"""Which deals and moves count towards a rating."""

from bot.domain.tables.actions import ComeBack, Leave
from tests.support.bare_table import BO, russian_table


def test_a_deal_is_unfinished_if_its_player_came_back_after_a_stand_in_had_moved():
    table = russian_table()
    table.play("pass")
    table.submit(BO, Leave(confirmed=True))
    table.next_deal("AH KH AS 7C 7D", "8H 9H QH AC AD")
    assert table.deal.moves_made[1]
    table.submit(BO, ComeBack())
    assert not table.judged[BO].finished
