"""A manager has the host's powers at a table, with a seat or without."""

import pytest

from bot.domain.guilds import GuildSettings
from bot.domain.tables import actions, clock
from bot.domain.tables.table import Ending, Stage
from engine.core.moves import parse_move
from tests.support.bare_table import ANN, BO, CLEO, lobby, russian_table, swedish_table

OUTSIDER = None  # A manager whom the table does not know.
MANAGERS = pytest.mark.parametrize("manager", [OUTSIDER, BO], ids=["outsider", "seated"])


@MANAGERS
def test_a_manager_starts_pauses_resumes_and_ends(manager):
    table = lobby(ANN, BO, CLEO)
    table.submit(manager, actions.Start(), by_manager=True)
    assert table.stage is Stage.PLAYING
    table.submit(manager, actions.PauseGame(), by_manager=True)
    assert table.pauses
    table.submit(manager, actions.Unpause(), by_manager=True)
    assert not table.pauses
    table.submit(manager, actions.End(confirmed=True), by_manager=True)
    table.fold_deal()
    assert (table.stage, table.ending, table.host) == (Stage.CLOSED, Ending.ADMIN, ANN)


@MANAGERS
def test_a_manager_removes_the_host_who_still_pays_for_the_deal(manager):
    table = swedish_table()
    table.play("join, join, join")
    table.submit(manager, actions.RemovePlayer(ANN, confirmed=True), by_manager=True)
    assert (table.host, table.lineup) == (BO, (ANN, BO, CLEO))
    table.play_deal()
    assert ANN not in table.people
    assert table.refusal(ANN, actions.SitDown()) == "farewell-removed"


def test_removing_the_only_member_closes_the_lobby():
    table = lobby(ANN)
    table.submit(OUTSIDER, actions.RemovePlayer(ANN), by_manager=True)
    assert table.stage is Stage.CLOSED


def test_a_manager_cannot_remove_themselves_or_shorten_a_match():
    table = russian_table()
    assert table.refusal(BO, actions.RemovePlayer(BO), by_manager=True) == "player-gone"
    table.submit(BO, actions.End(confirmed=True), by_manager=True)
    assert table.state.winding_up, "it is played out"
    assert table.state.ending is Ending.ADMIN


@MANAGERS
@pytest.mark.parametrize(
    ("options", "change"),
    [
        ({"markers": False}, actions.SetMarkers(True)),
        ({"game": "russian", "stake": 5}, actions.SetStake(6)),
        ({}, actions.SetGame(GuildSettings().rules("russian"))),
    ],
    ids=["markers", "stake", "game"],
)
def test_a_manager_cannot_make_the_table_dearer_for_its_host(manager, options, change):
    table = lobby(ANN, BO, **options)
    assert table.refusal(manager, change, by_manager=True) == "host-must-agree"


def test_a_manager_who_takes_over_must_ask_the_former_host_like_anybody():
    table = lobby(ANN, BO, markers=False)
    table.submit(BO, actions.HandOver(BO), by_manager=True)
    table.submit(BO, actions.SetMarkers(True), by_manager=True)
    assert table.people == (BO,)


def test_a_lone_host_gets_a_moment_to_read_a_managers_change():
    table = lobby(ANN, game="russian", stake=10)
    table.submit(OUTSIDER, actions.SetStake(5), by_manager=True)
    assert table.refusal(OUTSIDER, actions.Start(), by_manager=True) == "rules-just-changed"
    table.wait(clock.RULES_NOTICE_SECONDS)
    table.submit(OUTSIDER, actions.Start(), by_manager=True)
    assert (table.stage, table.options.stake) == (Stage.PLAYING, 5)


def test_a_managers_start_waits_for_a_host_who_is_absent():
    table = lobby(ANN)
    table.wait(clock.ABSENT_AFTER_SECONDS + 1)
    table.submit(OUTSIDER, actions.Start(), by_manager=True)
    assert table.state.is_gathering


def test_a_manager_needs_a_seat_to_play():
    table = swedish_table()
    for action in table.move(parse_move("fold")), actions.NextDeal(), actions.Leave():
        assert table.refusal(OUTSIDER, action, by_manager=True) == "not-seated"
