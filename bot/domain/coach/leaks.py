"""A member's leaks: the kinds of mistake that cost them most in their latest deals."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from bot.domain.tables.mistakes import Mistake
from engine.ai.habits import Habit

DEALS_REMEMBERED = 100
_MOST_NAMED = 3

# Losses are on the scale of `Verdict.lost`. The networks that judge a move are not exact, so even
# the expert's moves seem to lose a little. These limits lie above all that.
_FEWEST_DEALS = 4  # In which a habit must have shown.
_LOSS_TO_BEGIN_WITH, _LOSS_IN_A_DEAL = 0.2, 0.004

_ABOUT_THE_SAME = (
    0.94  # A narrower habit is named in place of a wider if it costs this share of it.
)
_FEWEST_DEALS_FOR_A_TREND = 40
_SURE_TREND = 1.65  # In standard deviations.


class History(NamedTuple):
    """A member's mistakes at one game, in their latest `deals` deals."""

    deals: int
    mistakes: Sequence[tuple[int, Mistake]]  # Each with its deal's number, from 1 to `deals`.


class Trend(StrEnum):
    UNKNOWN = "unknown"
    SHRINKING = "shrinking"
    STEADY = "steady"
    GROWING = "growing"


class Leak(NamedTuple):
    habit: Habit
    cost: float  # In the average deal.
    trend: Trend


class Diagnosis(NamedTuple):
    """The leaks found in a member's latest `deals` deals of a game."""

    game: str
    deals: int
    leaks: list[Leak]


def leaks_of(history: History) -> list[Leak]:
    """The costliest habits that the evidence carries, the worst first.

    A mistake counts only for the first leak that explains it, so that one fault is named once.
    """
    leaks: list[Leak] = []
    unexplained = list(history.mistakes)
    while len(leaks) < _MOST_NAMED and (habit := _costliest(history.deals, unexplained)):
        own = [(deal, each) for deal, each in unexplained if habit in each.habits]
        cost = sum(each.cost for _, each in own) / history.deals
        leaks.append(Leak(habit, cost, _trend(history.deals, (deal for deal, _ in own))))
        unexplained = [(deal, each) for deal, each in unexplained if habit not in each.habits]
    return sorted(leaks, key=lambda leak: -leak.cost)


def _costliest(deals: int, mistakes: Iterable[tuple[int, Mistake]]) -> Habit | None:
    by_habit: defaultdict[Habit, list[tuple[int, Mistake]]] = defaultdict(list)
    for deal, mistake in mistakes:
        for habit in mistake.habits:
            by_habit[habit].append((deal, mistake))
    costs = {
        habit: sum(each.cost for _, each in by_habit[habit])
        for habit in Habit
        if _is_proven(deals, by_habit[habit])
    }
    enough = _ABOUT_THE_SAME * max(costs.values(), default=0)
    return next((habit for habit, cost in costs.items() if cost >= enough), None)


def _is_proven(deals: int, mistakes: Sequence[tuple[int, Mistake]]) -> bool:
    is_repeated = len({deal for deal, _ in mistakes}) >= _FEWEST_DEALS
    lost = sum(each.lost for _, each in mistakes)
    return is_repeated and lost >= _LOSS_TO_BEGIN_WITH + _LOSS_IN_A_DEAL * deals


def _trend(deals: int, shown_in: Iterable[int]) -> Trend:
    """Compare how many of the later half of the deals showed a habit with the earlier half."""
    if deals < _FEWEST_DEALS_FOR_A_TREND:
        return Trend.UNKNOWN
    numbers = set(shown_in)
    later = sum(number > deals / 2 for number in numbers)
    surplus = later - (len(numbers) - later)
    if abs(surplus) < _SURE_TREND * sqrt(len(numbers)):
        return Trend.STEADY
    return Trend.GROWING if surplus > 0 else Trend.SHRINKING
