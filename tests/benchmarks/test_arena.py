import pytest

from benchmarks.strength.arena import Estimate, deal_by_deal, match
from benchmarks.strength.players import easy_player, plain_player
from engine.games.russian.rules import RussianRules
from engine.games.swedish.rules import SwedishRules

each_game = pytest.mark.parametrize(
    ("rules", "even"), [(SwedishRules(), 0), (RussianRules(start=15), 1 / 3)]
)


@each_game
def test_rotating_the_seats_leaves_no_luck_between_equal_players(rules, even):
    assert match(rules, 3, plain_player, plain_player, [1, 2]) == pytest.approx([even, even])


@each_game
def test_plain_beats_easy(rules, even):
    mean, margin = Estimate.of(match(rules, 3, plain_player, easy_player, range(12)))

    assert mean - margin > even


@each_game
def test_deal_by_deal_the_same_player_gains_nothing_and_a_weaker_one_loses(rules, even):
    assert set(deal_by_deal(rules, 3, plain_player, plain_player, [1])) == {0}
    mean, margin = Estimate.of(deal_by_deal(rules, 3, easy_player, plain_player, range(8)))
    assert mean + margin < 0


def test_an_interval_is_students():
    assert Estimate.of([1, 2, 3, 4, 5]) == pytest.approx((3, 1.963), abs=0.02)
