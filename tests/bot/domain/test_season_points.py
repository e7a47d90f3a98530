from datetime import date

import pytest

from bot.domain.club.season_points import season_standings, week_table, with_week
from bot.domain.club.seasons import Season, week_of, with_length
from bot.domain.learning.daily_scores import DayOrder, Finisher
from bot.domain.reports import Standing

MONDAY = date(2026, 3, 2).toordinal()


def day(number, ranks, game="swedish"):
    """`ranks` are by account."""
    finishers = [Finisher(account, "", 0, 0, 1, rank) for account, rank in ranks.items()]
    return DayOrder(game, MONDAY + number, finishers)


def season(*weeks):
    """Each week is the places in the dailies, and the points from nights, both by account."""
    scores = {}
    for ranks, nights in weeks:
        dailies = [Standing(account, rank, "", 0) for account, rank in ranks.items()]
        scores = with_week(scores, dailies, nights)
    standings = season_standings(scores, len(weeks), dict.fromkeys(scores, ""))
    return [(each.account, each.amount) for each in standings]


def test_a_week_runs_from_monday_to_sunday():
    assert [week_of(MONDAY + n) - MONDAY for n in (-1, 0, 6, 7)] == [-7, 0, 0, 7]


def test_a_daily_earns_a_point_and_one_for_each_player_beaten():
    table = week_table([day(0, {1: 1, 2: 2, 3: 2, 4: 4})])
    assert [(each.rank, each.amount) for each in table] == [(1, 4), (2, 2), (2, 2), (4, 1)]


def test_the_better_game_of_a_day_counts_and_the_best_five_days():
    week = [day(n, {1: 1, 2: 2} if n else {2: 1, 1: 2}) for n in range(7)]
    table = week_table([*week, day(1, {1: 1}, "russian")])
    assert [(each.account, each.amount) for each in table] == [(1, 10), (2, 6)]


def test_places_earn_down_to_one_point():
    points = [amount for _, amount in season(({n: n for n in range(1, 11)}, {}))]
    assert points == [10, 8, 6, 5, 4, 3, 2, 1, 1, 1]


def test_one_missed_week_costs_nothing_but_a_second_does():
    everybody = {1: 1, 2: 1, 3: 1}
    weeks = (everybody, {}), ({1: 1}, {}), ({1: 1, 2: 1}, {}), (everybody, {})
    assert season(*weeks) == [(1, 30), (2, 30), (3, 20)]


def test_the_week_that_is_dropped_is_the_worst():
    assert season(({1: 1}, {1: 10}), ({1: 3}, {}), ({1: 2}, {})) == [(1, 28)]


def test_a_tie_goes_to_the_nights_and_then_to_the_older_account():
    assert season(({2: 1, 1: 1}, {3: 10})) == [(3, 10), (1, 10), (2, 10)]


@pytest.mark.parametrize(("weeks", "last"), [(8, 7), (5, 4), (2, 4), (None, None)])
def test_a_length_that_is_changed_in_week_five_never_ends_a_season_in_the_past(weeks, last):
    running = with_length(Season(1, 1), 6, MONDAY)
    assert with_length(running, weeks, MONDAY + 28).last_week == (last and MONDAY + 7 * last)
