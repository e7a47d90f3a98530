"""Which leaks a history of mistakes carries."""

from itertools import chain

import pytest

from bot.domain.coach.leaks import History, Trend, leaks_of
from bot.domain.tables.mistakes import Mistake
from engine.ai.habits import Habit

TIMID, NO_SWAP = Habit.PLAYS_TOO_SELDOM, Habit.SWAPS_TOO_SELDOM


def made(deals, *habits, cost=1.0, lost=0.2):
    return [(deal, Mistake(habits, cost, lost)) for deal in deals]


def named(*mistakes, deals=60):
    return [leak.habit for leak in leaks_of(History(deals, [*chain(*mistakes)]))]


def test_the_three_costliest_are_named_with_their_cost_in_the_average_deal():
    habits = Habit.WASTES_TRUMPS, TIMID, Habit.LEADS_TOO_LOW, Habit.GRABS_TRICKS
    mistakes = [made(range(1, 61, 10), habit, cost=n) for n, habit in enumerate(habits, start=1)]
    leaks = leaks_of(History(60, [*chain(*mistakes)]))
    assert [(leak.habit, leak.cost) for leak in leaks] == [
        (Habit.GRABS_TRICKS, pytest.approx(0.4)),
        (Habit.LEADS_TOO_LOW, pytest.approx(0.3)),
        (TIMID, pytest.approx(0.2)),
    ]


def test_a_few_blunders_or_many_trifles_are_no_leak():
    assert named(made([1, 2, 3, 3, 3], TIMID, cost=50, lost=0.25)) == []
    assert named(made(range(1, 11), TIMID, lost=0.03)) == []
    assert named(made([1, 2, 3, 4], TIMID), deals=4) == [TIMID]
    assert named(deals=0) == []


def test_one_fault_is_named_once_by_the_habit_that_explains_it_best():
    fold_for_swap = made(range(1, 11), NO_SWAP, TIMID)
    assert named(fold_for_swap) == [NO_SWAP]
    assert named(fold_for_swap, made(range(11, 21), TIMID)) == [TIMID]


@pytest.mark.parametrize(
    ("deals", "shown_in", "trend"),
    [
        (60, range(1, 30, 3), Trend.SHRINKING),
        (60, range(31, 61, 3), Trend.GROWING),
        (60, [1, 5, 9, 13, 40, 50], Trend.STEADY),
        (20, range(1, 10), Trend.UNKNOWN),
    ],
)
def test_a_trend_takes_more_than_chance(deals, shown_in, trend):
    assert leaks_of(History(deals, made(shown_in, TIMID)))[0].trend is trend
