"""How a Russian game is won at a table: the call, the clock and the limit on deals."""

import pytest

from bot.domain.tables.actions import Leave, MakeMove
from engine.core.moves import Move, Verb
from tests.support.bare_table import ANN, BO, russian_table
from tests.support.tables import RUSSIAN_HANDS, RUSSIAN_TRICKS

BOTH_KEEP = "keep, keep, leave"
ALL_FIVE = ("AH KH QH 10H AS", "7S 8S 9C 7C 8D")
FOUR_TRICKS = "AH, 7S, KH, 8S, QH, 9C, 10H, 7C"
CALL_IN_SECOND_DEAL = MakeMove(2, None, Move(Verb.PARTY))


def call_is_due(**options):
    """Ann, on lead with three cards left, has just reached zero."""
    table = russian_table(rules={"start": 5}, **options)
    table.play(f"{BOTH_KEEP}, {RUSSIAN_TRICKS}")
    table.next_deal(*RUSSIAN_HANDS)
    table.play(f"{BOTH_KEEP}, 8H, AH")
    assert table.refusal(ANN, CALL_IN_SECOND_DEAL) == "refusal-call_not_due"
    table.play("KH, 9H")
    return table


def last_call_is_due():
    """Ann has reached zero with the fifth trick."""
    table = russian_table(ALL_FIVE, rules={"start": 5})
    table.play(f"{BOTH_KEEP}, {FOUR_TRICKS}")
    return table


def test_a_call_wins_on_the_spot_and_takes_the_stakes():
    table = call_is_due(stake=20)
    assert table.balances_of(ANN, BO) == [80, 80]
    table.play("party")
    assert table.ending == "won"
    assert table.balances_of(ANN, BO) == [120, 80]


def test_playing_on_misses_the_call_and_an_early_one_is_not_remembered():
    table = call_is_due()
    table.play("AS")
    assert table.refusal(ANN, CALL_IN_SECOND_DEAL) == "refusal-call_not_due"
    table.play("7S, 7C, AC")
    assert table.scores == [4, 1]


def test_the_fifth_trick_waits_while_a_call_is_due():
    table = russian_table(rules={"start": 7})
    table.play(f"{BOTH_KEEP}, {RUSSIAN_TRICKS}")
    table.next_deal(*ALL_FIVE)
    table.play(f"{BOTH_KEEP}, 9C, AH, KH, 7S, QH, 8S, 10H, 7C")
    assert table.awaited == ANN
    assert len(table.deal.hands[0]) == 1
    table.play("party")
    assert table.winner == ANN


@pytest.mark.parametrize("scene", [call_is_due, last_call_is_due])
def test_a_call_left_to_the_clock_is_missed_but_is_no_time_out(scene):
    table = scene()
    table.wait(59)
    assert table.deal.call_due
    table.wait(1)
    assert not table.deal.call_due
    assert table.winner is None
    assert table.timeouts_of(ANN) == 0


def test_a_stand_in_always_calls():
    table = call_is_due()
    table.submit(ANN, Leave(confirmed=True))
    assert table.moves[-1] == "party"
    assert table.balances[ANN] == 110


def test_when_the_deals_run_out_the_lowest_score_wins():
    table = russian_table(deals=1)
    table.play("pass")
    assert table.ending == "played_out"
    assert table.balances_of(ANN, BO) == [90, 110]


def test_a_deal_knows_how_many_may_follow_it():
    table = russian_table(deals=2)
    assert table.record["deals_left"] == 1
    table.play("pass")
    table.next_deal()
    assert table.record["deals_left"] == 0
