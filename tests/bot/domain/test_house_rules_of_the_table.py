"""The two Swedish rules that act between deals."""

from bot.domain.tables.actions import SitDown
from tests.support.bare_table import ANN, BO, CLEO, DAG, swedish_table
from tests.support.tables import ALL_JOIN, SWEDISH_HANDS, SWEDISH_TRICKS


def test_with_fresh_pot_what_a_deal_leaves_is_shared_from_the_dealers_left():
    table = swedish_table(rules={"fresh_pot": True})
    table.play(f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    assert table.balances_of(ANN, BO, CLEO) == [104 + 2, 95 + 2, 96 + 1]
    while table.stage == "resting":
        table.next_deal()
        assert table.record["pot"] == 0
        assert table.record["rules"] == {}
        table.play_deal()
    assert table.ending == "played_out"


def test_with_until_empty_an_empty_pot_ends_the_evening_once_all_have_dealt():
    table = swedish_table(rules={"until_empty": True})
    for _ in range(2):
        table.fold_deal()
        table.next_deal()
    table.fold_deal()
    assert table.ending == "empty_pot"


def test_with_until_empty_a_pot_that_is_left_keeps_it_going_up_to_the_last_deal():
    table = swedish_table(rules={"until_empty": True}, deals=4)
    for _ in range(2):
        table.fold_deal()
        table.next_deal(*SWEDISH_HANDS)
    table.play_deal()
    assert table.stage == "resting"
    assert table.pot > 0
    table.next_deal(*SWEDISH_HANDS)
    table.play_deal()
    assert table.ending == "played_out"


def test_with_until_empty_a_latecomer_begins_a_new_round():
    table = swedish_table(rules={"until_empty": True})
    for deal in range(1, 6):
        if deal == 2:
            table.submit(DAG, SitDown())
        table.fold_deal()
        table.next_deal()
    table.fold_deal()
    assert table.ending == "empty_pot"


def test_with_until_empty_no_antes_are_owed_when_the_pot_empties_in_mid_round():
    table = swedish_table(rules={"until_empty": True})
    for _ in range(2):
        table.fold_deal()
        table.next_deal(*SWEDISH_HANDS)
    table.play_deal()
    table.next_deal()
    table.fold_deal()
    assert table.ending == "empty_pot"
    assert table.deal_number == 4
    assert table.amounts_paid("round_ante") == []
