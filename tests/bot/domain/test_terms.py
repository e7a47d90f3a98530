"""A table's options: their defaults, their changes in the lobby, and the others' consent."""

import pytest

from bot.domain.guilds import GuildSettings
from bot.domain.tables import actions
from bot.domain.tables.formats import offers_hints
from bot.domain.tables.options import NO_CLOCK, SLOW_CLOCK
from bot.domain.tables.questions import Question
from bot.domain.tables.table import Stage
from tests.support.bare_table import ANN, BO, CLEO, DAG, EVA, FINN, lobby

TO_RUSSIAN = actions.SetGame(GuildSettings().rules("russian"))
TO_SWEDISH = actions.SetGame(GuildSettings().rules("swedish"))


@pytest.mark.parametrize(
    ("chosen", "language", "game"),
    [(None, "ru", "russian"), (None, "sv", "swedish"), ("swedish", "ru", "swedish")],
)
def test_the_game_follows_the_members_language_unless_the_server_has_chosen(chosen, language, game):
    assert GuildSettings(game=chosen).game_for(language) == game


def test_no_clock_can_be_asked_for_whatever_the_servers_default():
    assert GuildSettings(clock=30).table_options("swedish", clock=NO_CLOCK).clock == NO_CLOCK


@pytest.mark.parametrize("game", ["swedish", "russian"])
def test_a_slow_table_is_rated_but_moves_no_markers_unless_it_is_asked_to(game):
    table = lobby(ANN, BO, CLEO, game=game, clock=SLOW_CLOCK)
    table.submit(ANN, actions.Start())
    table.play_deal()
    assert table.ledger == []
    assert table.state.is_rated
    assert GuildSettings().table_options(game, markers=True, clock=SLOW_CLOCK).markers


@pytest.mark.parametrize(("people", "deals"), [(1, 3), (3, 3), (5, 5)])
def test_a_slow_swedish_table_is_one_round(people, deals):
    table = lobby(*[ANN, BO, CLEO, DAG, EVA][:people], clock=SLOW_CLOCK)
    table.submit(ANN, actions.Start())
    assert table.options.deals == deals


def test_the_slow_clock_brings_its_defaults_and_a_quick_one_never_brings_markers():
    table = lobby(ANN, BO)
    table.submit(ANN, actions.SetClock(SLOW_CLOCK))
    assert (table.options.one_round, table.options.markers) == (True, False)
    table.submit(ANN, actions.SetClock(60))
    assert (table.options.one_round, table.options.markers) == (False, False)
    assert table.people == (ANN, BO)


def test_a_chosen_number_of_deals_outlasts_a_change_of_clock():
    table = lobby(ANN, deals=5)
    table.submit(ANN, actions.SetClock(SLOW_CLOCK))
    table.submit(ANN, actions.Start())
    assert table.options.deals == 5


@pytest.mark.parametrize("clock", [60, SLOW_CLOCK, NO_CLOCK])
def test_no_changes_give_a_table_both_hints_and_a_rating(clock):
    table = lobby(ANN, clock=clock)
    off, on = actions.SetMarkers(False), actions.SetMarkers(True)
    for change in off, actions.SetHints(False), actions.SetHints(True), TO_RUSSIAN, on, TO_SWEDISH:
        table.submit(ANN, change)
        assert offers_hints(table.state) != table.state.is_rated
    assert table.options.level == "expert"
    assert table.refusal(ANN, actions.SetHints(True)) == "unknown-button"


@pytest.mark.parametrize(
    ("opened", "change"),
    [
        ({"markers": False}, actions.SetMarkers(True)),
        ({"game": "russian"}, actions.SetStake(11)),
        ({}, TO_RUSSIAN),
        ({"clock": NO_CLOCK}, actions.SetClock(30)),
        ({"game": "russian"}, TO_SWEDISH),
    ],
)
def test_after_a_dearer_change_nobody_is_charged_who_has_not_agreed(opened, change):
    table = lobby(ANN, BO, CLEO, **opened)
    table.submit(ANN, actions.SetLocked(True))
    table.submit(ANN, change)
    assert table.refusal(BO, actions.SitDown(terms_number=0)) == "terms-changed"
    table.submit(BO, actions.SitDown(terms_number=1))
    with pytest.raises(Question) as asked:
        table.submit(ANN, actions.Start())
    assert asked.value.players == (CLEO,)
    table.submit(ANN, actions.Start(answers=asked.value.stamp))
    assert table.people == (ANN, BO)
    assert table.balances[CLEO] == 100


@pytest.mark.parametrize(
    "change",
    [actions.SetStake(9), actions.SetMarkers(False), actions.SetClock(30), actions.SetDeals(3)],
)
def test_any_other_change_keeps_the_seats_and_gives_the_others_a_moment(change):
    table = lobby(ANN, BO, game="russian")
    table.submit(ANN, change)
    assert table.people == (ANN, BO)
    assert table.refusal(ANN, actions.Start()) == "rules-just-changed"


def test_the_host_must_afford_their_own_change():
    table = lobby(ANN, BO, game="russian")
    table.balances[ANN] = 20
    assert table.refusal(ANN, actions.SetStake(21)) == "short-of-stake"
    assert table.people == (ANN, BO)


def test_a_game_with_fewer_seats_loses_its_spare_computers():
    table = lobby(ANN)
    for _ in range(5):
        table.submit(ANN, actions.AddComputer())
    table.submit(ANN, TO_RUSSIAN)
    assert len(table.seated) == 5


@pytest.mark.parametrize(
    "change",
    [actions.SetClock(45), actions.SetDeals(0), actions.SetDeals(61), actions.SetStake(51)],
)
def test_a_value_out_of_range_is_refused(change):
    assert lobby(ANN, game="russian").refusal(ANN, change) == "unknown-button"


def test_the_first_deal_waits_for_those_who_have_not_tapped_for_five_minutes():
    table = lobby(ANN, BO, CLEO, DAG)
    table.wait(200)
    table.submit(DAG, actions.Touch())
    table.wait(101)
    table.submit(ANN, actions.Start())
    assert table.refusal(ANN, actions.SetClock(30)) == "already-started"
    table.submit(BO, actions.Touch())
    table.submit(FINN, actions.SitDown())
    assert table.stage is Stage.LOBBY
    table.submit(CLEO, actions.Touch())
    assert set(table.lineup) == {ANN, BO, CLEO, DAG, FINN}


def test_it_waits_two_minutes_at_most():
    table = lobby(ANN, BO, CLEO)
    table.wait(301)
    table.submit(ANN, actions.Start())
    table.wait(119)
    assert table.stage is Stage.LOBBY
    table.wait(1)
    assert table.lineup == (ANN, BO, CLEO)


def test_with_nobody_here_the_wait_ends_in_the_lobby_and_nobody_pays():
    table = lobby(ANN, BO, game="russian")
    table.wait(301)
    table.submit(ANN, actions.Start())
    table.submit(ANN, actions.Leave())
    table.wait(120)
    assert (table.stage, table.state.is_gathering, table.ledger) == (Stage.LOBBY, False, [])


def test_a_button_from_before_a_dearer_change_seats_nobody_in_play_either():
    table = lobby(ANN, markers=False)
    table.submit(ANN, actions.SetMarkers(True))
    table.submit(ANN, actions.Start())
    assert table.refusal(BO, actions.SitDown(terms_number=0)) == "terms-changed"


def test_somebody_who_declines_a_change_is_not_asked_about_at_the_start():
    table = lobby(ANN, BO)
    table.submit(ANN, TO_RUSSIAN)
    table.submit(BO, actions.Leave())
    table.submit(ANN, actions.Start())
    assert table.people == (ANN,)


def test_choosing_no_markers_again_leaves_a_slow_table_rated():
    table = lobby(ANN, clock=SLOW_CLOCK)
    table.submit(ANN, actions.SetMarkers(False))
    assert table.state.is_rated
