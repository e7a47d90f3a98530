"""The host's powers in play, none of which is a way out of a loss."""

from bot.domain.tables.actions import (
    AddComputer,
    AddDeals,
    Leave,
    PauseGame,
    RemovePlayer,
    SetLocked,
    SitDown,
    Unpause,
)
from tests.support.bare_table import ANN, BO, CLEO, COMPUTER, ZOE, russian_table, swedish_table
from tests.support.trouble import HOUR


def test_a_computer_added_in_play_is_in_from_the_next_deal_and_does_not_put_off_the_hosts():
    table = swedish_table()
    table.submit(ANN, AddComputer())
    assert COMPUTER not in table.seated
    table.fold_deal()
    table.next_deal()
    assert table.seated == [COMPUTER, ANN, BO, CLEO]
    assert table.dealer == ANN


def test_removing_the_leader_of_a_russian_game_does_not_take_it_from_them():
    table = russian_table(("7C 8C 9C 7D 8D", "AH KH QH JH AS"), rules={"start": 5})
    table.submit(ANN, RemovePlayer(BO))
    table.play_deal()
    assert table.winner == BO
    assert table.balances[BO] == 110


def test_a_pause_ends_by_itself_after_two_hours():
    table = swedish_table()
    table.submit(ANN, PauseGame())
    table.wait(2 * HOUR - 1)
    assert table.pauses
    table.wait(1)
    assert not table.pauses
    assert table.seconds_left == 60


def test_a_table_has_five_pauses():
    table = swedish_table()
    for _ in range(5):
        table.submit(ANN, PauseGame())
        table.submit(ANN, Unpause())
    assert table.refusal(ANN, PauseGame()) == "too-many-pauses"


def test_a_lock_lets_back_only_somebody_who_has_played_at_the_table():
    table = swedish_table()
    table.submit(ANN, SetLocked(True))
    table.fold_deal()
    table.submit(BO, Leave(confirmed=True))
    assert table.refusal(ZOE, SitDown()) == "table-locked"
    table.submit(BO, SitDown())
    assert BO in table.present


def test_a_round_of_deals_is_added_once_for_a_double_tap():
    table = swedish_table()
    table.submit(ANN, AddDeals(beyond=12))
    assert table.refusal(ANN, AddDeals(beyond=12)) == "deals-added"
    assert table.options.deals == 15
