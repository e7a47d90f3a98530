"""Who may play for what."""

from bot.domain.tables.actions import Leave, SitDown, Start, WindUp
from bot.domain.tables.table import Ending
from tests.support.bare_table import ANN, BO, CLEO, HOUSE, POT, lobby, russian_table, swedish_table
from tests.support.tables import SWEDISH_HANDS
from tests.support.trouble import DAY


def test_a_member_short_of_ten_is_topped_up_to_fifty_once_a_day():
    table = lobby(ANN)
    table.balances[BO] = 9
    table.submit(BO, SitDown())
    assert table.balances[BO] == 50
    table.submit(BO, Leave())
    table.balances[BO] = 9
    table.now += DAY - 1
    assert table.refusal(BO, SitDown()) == "short-until"
    table.now += 1
    table.submit(BO, SitDown())
    assert table.balances[BO] == 50


def test_ten_markers_are_enough_to_play():
    table = lobby(ANN, BO, CLEO)
    table.balances[ANN] = 10
    table.start(*SWEDISH_HANDS)
    assert table.record["scores"] == [10, 100, 100]


def test_a_seated_player_is_topped_up_and_the_second_time_unseated():
    table = swedish_table()
    table.fold_deal()
    table.balances[BO] = 5
    table.next_deal()
    assert table.record["scores"][1] == 50
    table.fold_deal()
    table.balances[BO] = 5  # The ante that he owes the round.
    table.next_deal()
    assert BO not in table.seated
    assert table.deal_number == 3
    assert table.refusal(BO, SitDown()) == "short-until"


def test_the_stake_is_checked_again_at_start():
    table = lobby(ANN, BO, CLEO, game="russian", stake=50)
    assert table.ledger == []
    table.balances[ANN] = table.balances[BO] = 49
    assert table.refusal(ANN, Start()) == "short-of-stake"
    table.balances[ANN] = 50
    table.submit(ANN, Start())
    assert table.seated == [ANN, CLEO]
    assert table.balances_of(ANN, BO, CLEO) == [0, 49, 50]


def test_a_russian_game_for_no_stake_moves_no_markers_and_is_left_unasked():
    table = russian_table(stake=0, deals=2)
    table.submit(ANN, Leave())
    assert table.present == [BO]
    table.submit(None, WindUp(Ending.ADMIN))
    table.wait(0)
    assert table.winner
    assert table.ledger == []


def test_computers_play_with_the_houses_markers():
    table = lobby(ANN)
    table.start(*SWEDISH_HANDS)
    assert table.record["scores"] == [100] * 3
    assert table.balances_of(ANN, HOUSE, POT) == [100, -5, 5]


def test_a_practice_seat_is_funded_again_when_it_is_short():
    hands = ("7S 8S 9S 7C 8C", "AH KH QH JH 10H", "7D 8D 9D 9C 10S")
    table = swedish_table(hands, markers=False)
    for before_ann, score in ("", 85), ("join, join, ", 55), ("join, ", 10):
        table.play(f"{before_ann}rams, 7C, 10H, 9C")
        table.next_deal(*hands)
        assert table.record["scores"][0] == score
    table.fold_deal()
    table.next_deal(*hands)
    table.play("join, join, fold")
    table.play_deal()
    assert table.scores[0] == 5
    table.next_deal()
    assert table.record["scores"][0] == 100
    assert table.ledger == []
