"""No table waits for ever, and no way of leaving escapes a loss."""

import pytest

from bot.domain.tables.actions import End, Leave, WindUp
from bot.domain.tables.table import Ending
from tests.support.bare_table import ANN, BO, CLEO, POT, lobby
from tests.support.trouble import HOUR, MINUTE


def table_where_ann_can_take_no_trick(**options):
    table = lobby(ANN, BO, CLEO, **options)
    table.start("7C 8C 9C 7D 8D", "AC KC QC AD KD", "AS KS QS JS AH")
    return table


@pytest.mark.parametrize("game", ["swedish", "russian"])
def test_a_table_that_everybody_walks_away_from_settles_and_closes(game):
    table = table_where_ann_can_take_no_trick(game=game)
    table.wait(HOUR)
    assert table.stage == "closed"
    assert table.sheet
    assert table.balances[POT] == 0
    assert sum(table.balances_of(ANN, BO, CLEO)) == 300


@pytest.mark.parametrize(
    ("escape", "ending"),
    [
        (lambda table: table.submit(ANN, Leave(confirmed=True)), None),
        (lambda table: table.wait(MINUTE), None),
        (lambda table: table.submit(ANN, End(confirmed=True)), "host"),
        (lambda table: table.submit(None, WindUp(Ending.ADMIN)), "admin"),
    ],
    ids=["leaves", "idles", "presses End", "has the table wound up"],
)
def test_a_failing_rams_is_paid_for_though_the_bidder(escape, ending):
    table = table_where_ann_can_take_no_trick()
    table.play("rams")
    escape(table)
    table.play_deal()
    assert table.amounts_paid("rams_failed") == [5, 5, 5]  # The pot, and each opponent.
    assert table.sheet[0][ANN] == -15
    assert table.balances[ANN] <= 89  # With her share of the pot, if that was shared out.
    assert table.ending == ending
