"""The coach's benchmarks, on a few seeds."""

import pytest

from benchmarks.coach.drills import sitting
from benchmarks.coach.leaks import leaks_in, mistakes_of
from benchmarks.coach.plants import PLANTS, planted
from benchmarks.strength.players import easy_player
from engine.ai import judge


@pytest.mark.parametrize(
    ("game", "fault"), [("swedish", "never swaps"), ("russian", "answers with the highest trump")]
)
def test_a_planted_fault_is_the_leak_that_is_named(game, fault):
    plant = PLANTS[game][fault]
    leaks = leaks_in(mistakes_of(planted(plant.fault, judge.values), game, seed=1, deals=30))
    assert [leak.habit for leak in leaks] == [plant.habit]


@pytest.mark.slow
def test_neither_the_order_of_the_buttons_nor_the_habit_gives_the_answer():
    asked = [q for seed in range(6) for q, _ in sitting(easy_player, "swedish", seed, deals=10)]
    assert 8 <= sum(question.choices[0] == question.puzzle.right for question in asked) <= 22
    assert 8 <= sum(question.is_look_alike for question in asked) <= 22
    assert sum(question.is_own for question in asked) >= 8
