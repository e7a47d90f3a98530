"""Who may do what before the first deal."""

import pytest

from bot.domain.tables.actions import (
    AddComputer,
    Leave,
    RemovePlayer,
    SetLevel,
    SetPreset,
    SetRule,
    SitDown,
    Start,
    Touch,
)
from engine.ai.advice import Level
from tests.support.bare_table import ANN, BO, CLEO, COMPUTER, MEMBERS, ZOE, lobby

HOSTS_ACTIONS = [
    AddComputer(),
    RemovePlayer(ANN),
    SetRule("walkover", "five"),
    SetPreset("beginners"),
    SetLevel(Level.EASY),
]


@pytest.mark.parametrize("action", HOSTS_ACTIONS, ids=lambda action: type(action).__name__)
def test_only_the_host_arranges_the_table_however_long_they_idle(action):
    table = lobby(ANN, BO, markers=False)
    table.wait(120)
    assert table.refusal(BO, action) == "host-only"
    assert table.refusal(ZOE, action) == "not-seated"


def test_anyone_seated_may_start_once_the_host_has_idled_two_minutes():
    table = lobby(ANN, BO)
    table.wait(119)
    assert table.refusal(BO, Start()) == "host-starts"
    table.wait(1)
    assert table.refusal(ZOE, Start()) == "not-seated"
    table.submit(BO, Start())
    assert table.deal_number == 1


@pytest.mark.parametrize("action", [Touch(), AddComputer()], ids=["a dialog", "a change"])
def test_a_host_who_is_arranging_the_table_is_not_idle(action):
    table = lobby(ANN, BO)
    table.wait(100)
    table.submit(ANN, action)
    table.wait(100)
    assert table.refusal(BO, Start()) == "host-starts"


@pytest.mark.parametrize(("game", "most"), [("swedish", 6), ("russian", 5)])
def test_people_take_computers_seats_until_the_table_is_full(game, most):
    table = lobby(ANN, game=game)
    for _ in range(most - 1):
        table.submit(ANN, AddComputer())
    assert table.refusal(ANN, AddComputer()) == "table-full"
    for guest in MEMBERS[1:most]:
        table.submit(guest, SitDown())
        assert len(table.seated) == most
    assert COMPUTER not in table.seated
    assert table.refusal(ZOE, SitDown()) == "table-full"


def test_the_next_person_hosts_and_the_last_to_leave_closes_the_lobby():
    table = lobby(ANN, BO, CLEO)
    table.submit(ANN, Leave())
    assert table.host == BO
    table.submit(CLEO, Leave())
    assert table.stage == "lobby"
    table.submit(BO, Leave())
    assert table.stage == "closed"


def test_start_waits_ten_seconds_after_the_rules_have_changed_under_somebodys_eyes():
    table = lobby(ANN, BO)
    table.submit(ANN, SetRule("walkover", "five"))
    table.wait(9)
    assert table.refusal(ANN, Start()) == "rules-just-changed"
    table.wait(1)
    table.submit(ANN, Start())
    assert table.record["rules"] == {"walkover": "five"}


def test_a_starting_score_stepped_back_to_its_default_is_no_house_rule():
    table = lobby(ANN, game="russian")
    table.submit(ANN, SetRule("start", 26))
    table.submit(ANN, SetRule("start", 25))
    assert table.house_rules == {}
    table.submit(ANN, SetRule("aces", True))
    table.submit(ANN, Start())
    assert table.record["scores"] == [100, 100]
