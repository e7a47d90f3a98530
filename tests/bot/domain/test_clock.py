"""A table never stalls: the clock, time-outs, stand-ins and idle tables."""

import pytest

from bot.domain.tables.actions import ComeBack, Leave, SitDown, Start, Touch
from bot.domain.tables.clock import DAY
from bot.domain.tables.options import SLOW_CLOCK
from tests.support.bare_table import (
    ANN,
    BO,
    CLEO,
    COMPUTER,
    lobby,
    russian_table,
    swedish_table,
)
from tests.support.tables import ALL_JOIN, SWEDISH_HANDS, SWEDISH_TRICKS
from tests.support.trouble import MINUTE

TOP_TRUMPS, WEAK, MIDDLING = "AH KH QH JH 10H", "7S 8S 9D 7C 8C", "9S 10S AD 8D 9C"


def solo(**options):
    """Ann, on turn, against two computers."""
    table = lobby(ANN, markers=False, **options)
    table.start(*SWEDISH_HANDS)
    return table


@pytest.mark.parametrize("clock", [30, 60, 120])
def test_a_player_is_hurried_with_fifteen_seconds_left_and_then_folded(clock):
    table = swedish_table(clock=clock)
    assert table.seconds_left == clock
    table.wait(clock - 16)
    assert not table.is_hurried
    table.wait(1)
    assert table.is_hurried
    table.wait(14)
    assert table.moves == []
    table.wait(1)
    assert table.moves == ["fold"]
    assert not table.is_hurried
    assert table.seconds_left == clock


def test_a_slow_game_waits_twelve_hours_unseats_at_one_time_out_and_deals_by_itself():
    table = swedish_table(clock=SLOW_CLOCK)
    table.play("fold")
    table.wait(SLOW_CLOCK - 1)
    assert table.awaited == BO
    table.wait(1)
    assert table.seated == [ANN, CLEO, COMPUTER]
    table.wait(MINUTE - 1)
    assert table.stage == "resting"
    table.wait(1)
    assert table.deal_number == 2


def test_one_person_has_no_clock():
    table = solo(clock=30)
    table.wait(29 * MINUTE)
    assert table.seconds_left is None
    assert table.moves == []


def test_a_newcomer_starts_a_whole_clock_for_somebody_who_had_none():
    table = solo()
    table.wait(10 * MINUTE)
    table.submit(BO, SitDown())
    assert table.seconds_left == 60
    table.wait(30)
    table.submit(CLEO, SitDown())
    assert table.seconds_left == 30


def test_a_player_who_cannot_pass_is_moved_for():
    table = russian_table()
    table.play("keep")
    table.wait(MINUTE)
    assert table.moves[1].split()[0] in ("keep", "exchange")
    table.play("leave")
    table.wait(MINUTE)
    assert table.moves[3].startswith("play")


def test_a_russian_time_out_is_a_pass():
    table = russian_table()
    table.wait(MINUTE)
    assert table.moves == ["pass"]


def test_a_swapper_who_times_out_joins():
    table = swedish_table()
    table.play("swap")
    table.wait(MINUTE)
    assert table.moves == ["swap", "join"]


def with_ann_timed_out_twice():
    table = swedish_table(("AS KS QS JS 7D", WEAK, MIDDLING))
    table.play("swap")
    table.wait(MINUTE)
    table.play("join, join")
    assert table.host == ANN
    table.wait(MINUTE)
    return table


def test_two_time_outs_running_make_a_player_away_and_pass_on_the_hosting():
    table = with_ann_timed_out_twice()
    assert table.present == [BO, CLEO]
    assert table.host == BO
    table.play("7C, 9C")
    assert table.awaited == BO  # Ann's stand-in has led again.
    table.play_deal()
    assert table.seated == [BO, CLEO, COMPUTER]
    assert table.sheet[0] == {ANN: 5, BO: -5, CLEO: -10}


def test_a_player_who_comes_back_has_their_turns_and_a_clean_count_but_not_the_hosting():
    table = with_ann_timed_out_twice()
    table.submit(ANN, ComeBack())
    table.play("7C, 9C")
    assert table.awaited == ANN
    assert table.host == BO
    table.wait(MINUTE)
    assert ANN in table.present


def test_a_move_between_two_time_outs_clears_the_count():
    table = swedish_table((TOP_TRUMPS, WEAK, MIDDLING))
    table.play(ALL_JOIN)
    table.wait(MINUTE)
    table.play("7S, 9S, QH, 8S, 10S")
    table.wait(MINUTE)
    assert ANN in table.present


def test_a_stand_in_never_bids_even_with_five_top_trumps():
    table = swedish_table((WEAK, TOP_TRUMPS, MIDDLING))
    table.submit(BO, Leave(confirmed=True))
    table.play("join")
    assert table.moves == ["join", "join"]


def test_a_step_with_no_choice_plays_itself():
    table = russian_table(rules={"no_exchange_at_five": True, "start": 5})
    table.play("keep")
    assert table.moves == ["keep", "keep", "leave"]


def test_computers_pause_before_each_move():
    table = lobby(ANN, game="russian", markers=False, move_delay=10)
    table.deck.first_dealer = 1
    table.submit(ANN, Start())
    table.play("keep")
    for seconds, moves_made in (9, 1), (1, 2), (10, 3):
        table.wait(seconds)
        assert len(table.moves) == moves_made


def test_the_fifth_trick_takes_one_pause():
    table = swedish_table(move_delay=10)
    table.play(f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    table.wait(9)
    assert table.stage == "playing"
    table.wait(1)
    assert table.stage == "resting"


def test_leaving_and_coming_back_buys_no_time():
    table = swedish_table(clock=30, move_delay=10)
    table.wait(20)
    table.submit(ANN, Leave(confirmed=True))
    assert table.next_wake < table.now, "the stand-in moves at once for a late leaver"


def test_when_everybody_is_away_stand_ins_finish_the_russian_game():
    table = russian_table(rules={"start": 10})
    table.submit(ANN, Leave(confirmed=True))
    assert table.refusal(ANN, Leave()) == "already-left"
    table.wait(2 * MINUTE)
    assert table.ending == "abandoned"
    assert sorted(table.balances_of(ANN, BO)) == [90, 110]


@pytest.mark.parametrize(("clock", "patience"), [(60, 30 * MINUTE), (SLOW_CLOCK, DAY)])
def test_an_untouched_lobby_closes(clock, patience):
    table = lobby(ANN, clock=clock)
    table.wait(patience - 1)
    assert table.stage == "lobby"
    table.wait(1)
    assert table.stage == "closed"


@pytest.mark.parametrize(("clock", "patience"), [(60, 30 * MINUTE), (SLOW_CLOCK, DAY)])
def test_a_deserted_lobby_passes_to_somebody_who_still_wants_a_game(clock, patience):
    table = lobby(ANN, clock=clock)
    table.wait(20 * MINUTE)
    table.submit(BO, SitDown())
    table.wait(patience - 18 * MINUTE)
    assert table.seated == [BO]
    assert table.host == BO
    assert table.stage == "lobby"


def test_a_forgotten_receipt_closes_a_russian_game_only_after_it_is_played_out():
    table = russian_table(rules={"start": 10})
    table.play("pass")
    table.wait(30 * MINUTE)
    assert table.ending == "idle"
    assert table.deal_number > 1
    assert sorted(table.balances_of(ANN, BO)) == [90, 110]


def test_walking_off_from_a_failing_bid_is_no_way_out():
    table = lobby(ANN)
    table.start(WEAK, TOP_TRUMPS, MIDDLING)
    table.play("rams")
    table.wait(30 * MINUTE)
    assert table.ending == "idle"
    assert table.sheet[0][ANN] == -15


def test_a_look_at_the_hand_keeps_a_table_open():
    table = solo()
    table.wait(29 * MINUTE)
    table.submit(ANN, Touch())
    table.wait(29 * MINUTE)
    assert table.stage == "playing"
    table.wait(MINUTE)
    assert table.ending == "idle"
