"""Coming and going between Swedish deals, and closing."""

import pytest

from bot.domain.tables.actions import AddComputer, End, Leave, SitDown, Start
from tests.support.bare_table import ANN, BO, CLEO, COMPUTER, DAG, lobby, swedish_table
from tests.support.tables import ALL_JOIN, SWEDISH_HANDS, SWEDISH_TRICKS

FOUR_HANDS = (*SWEDISH_HANDS, "QS JS KD QD JD")


def test_a_newcomer_waits_for_the_next_deal_and_deals_it():
    table = swedish_table()
    table.submit(DAG, SitDown())
    assert DAG not in table.seated
    table.fold_deal()
    table.next_deal()
    assert table.dealer == DAG
    assert table.balances[DAG] == 95
    table.fold_deal()
    table.next_deal()
    assert table.dealer == ANN


def test_leaving_and_coming_back_dodges_no_ante():
    table = swedish_table(FOUR_HANDS)
    table.fold_deal()
    table.submit(ANN, Leave(confirmed=True))
    table.submit(ANN, SitDown())
    table.next_deal()
    assert table.dealer == ANN
    assert table.balances[ANN] == 100 - 5 + 3 - 5  # The round's ante, her share, and a new ante.


def test_the_deal_passes_on_when_the_next_dealer_leaves():
    table = swedish_table(FOUR_HANDS)
    table.fold_deal()
    table.submit(ANN, Leave(confirmed=True))
    table.next_deal()
    assert table.seated == [BO, CLEO, DAG]
    assert table.dealer == BO


def test_a_newcomer_takes_a_computers_seat_at_a_full_table():
    table = lobby(ANN, markers=False)
    for _ in range(5):
        table.submit(ANN, AddComputer())
    table.submit(ANN, Start())
    table.submit(BO, SitDown())
    assert table.seated.count(COMPUTER) == 5
    table.play_deal()
    table.next_deal()
    assert table.seated.count(COMPUTER) == 4
    assert table.dealer == BO


def test_a_newcomer_may_change_their_mind():
    table = swedish_table()
    table.submit(DAG, SitDown())
    table.submit(DAG, Leave())
    assert DAG not in table.people


def test_nobody_is_promised_a_deal_after_the_last():
    assert swedish_table(deals=1).refusal(DAG, SitDown()) == "last-deal"


def test_leaving_is_confirmed_while_markers_ride_and_takes_effect_after_the_deal():
    table = swedish_table(FOUR_HANDS)
    table.play(f"{ALL_JOIN}, fold")
    assert table.refusal(BO, Leave()) == "leave-confirm-cash"
    table.submit(BO, Leave(confirmed=True))
    assert BO in table.seated
    table.play("AS, 9S, KS, 10S, AH, 9C, 7D, AD")
    assert table.seated == [ANN, CLEO, DAG]
    assert table.balances[BO] == 100 - 5 - 5 + 5  # No trick, his ante, and a quarter of the pot.
    assert table.stage == "resting"


@pytest.mark.parametrize("markers", [True, False])
def test_somebody_who_has_folded_and_owes_no_ante_is_asked_only_about_a_pot_of_markers(markers):
    table = swedish_table(FOUR_HANDS, markers=markers)
    table.fold_deal()
    table.next_deal()  # Ann deals.
    table.play(f"{ALL_JOIN}, fold")
    if markers:
        assert table.refusal(ANN, Leave()) == "leave-confirm-cash"
    table.submit(ANN, Leave(confirmed=markers))
    assert table.host == BO
    table.play_deal()
    assert ANN not in table.seated


def test_a_computer_takes_a_seat_that_the_game_needs_and_a_latecomer_takes_it_back():
    table = swedish_table()
    table.fold_deal()
    table.submit(ANN, Leave(confirmed=True))
    assert table.seated == [BO, CLEO, COMPUTER]
    table.next_deal()
    table.submit(DAG, SitDown())
    table.play_deal()
    table.next_deal()
    assert set(table.seated) == {BO, CLEO, DAG}


def test_a_newcomer_keeps_the_table_going_when_somebody_leaves():
    table = swedish_table()
    table.submit(DAG, SitDown())
    table.fold_deal()
    table.submit(ANN, Leave(confirmed=True))
    table.next_deal()
    assert set(table.seated) == {BO, CLEO, DAG}


def test_the_last_person_to_leave_closes_a_table_of_computers():
    table = lobby(ANN, markers=False)
    table.start(*SWEDISH_HANDS)
    assert table.refusal(ANN, Leave()) == "leave-final-cash"
    table.submit(ANN, Leave(confirmed=True))
    assert table.ending == "abandoned"
    assert len(table.finished_deals) == 1


def test_end_is_the_hosts_and_waits_for_the_deal_in_hand():
    table = swedish_table()
    assert table.refusal(BO, End(confirmed=True)) == "host-only"
    assert table.refusal(ANN, End()) == "end-confirm"
    table.submit(ANN, End(confirmed=True))
    assert table.refusal(ANN, End(confirmed=True)) == "last-deal"
    assert table.refusal(DAG, SitDown()) == "last-deal"
    table.play(f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    assert table.stage == "closed"
    assert table.ending == "host"
    assert table.balances_of(ANN, BO, CLEO) == [104, 95, 101]  # Ann and Bo anted for the round.


def test_a_newcomer_has_no_share_in_a_pot_that_others_built():
    table = swedish_table()
    table.submit(DAG, SitDown())
    table.play("fold, rams, 7S, 9S")
    assert table.pot == 10
    assert table.balances_of(ANN, BO, CLEO) == [100, 90, 100]
    table.next_deal()

    # Ann and Bo ante for the round, the 20 are split, and Dag antes for the first deal of the next.
    assert table.seated == [DAG, ANN, BO, CLEO]
    assert table.balances_of(ANN, BO, CLEO, DAG) == [102, 92, 106, 95]
