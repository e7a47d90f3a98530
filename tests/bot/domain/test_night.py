"""Seating, points and tie-breaks."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.domain.nights.draw import avoiding_repeats, by_standing
from bot.domain.nights.scoring import points_for, ranked
from bot.domain.nights.state import Score
from bot.domain.tables.table import Tally

SEEDS = st.integers(0, 10**6)
RESULTS = st.lists(st.integers(-3, 3), min_size=4, max_size=4).map(lambda r: dict(enumerate(r)))
SCORES = st.builds(Score, st.integers(1, 4), st.integers(-2, 2), st.just(Tally()))


def seatings(people, rounds, seed):
    earlier, random = [], Random(seed)
    for _ in range(rounds):
        earlier.append(avoiding_repeats(range(1, people + 1), earlier, random))
    return earlier


def meetings(rounds):
    return Counter(
        frozenset(p) for each in rounds for table in each for p in combinations(table, 2)
    )


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(2, 64), SEEDS)
def test_everybody_has_one_seat_and_the_computers_are_spread_evenly(people, seed):
    for seating in *seatings(people, 2, seed), by_standing(range(1, people + 1)):
        sizes = [len(table) for table in seating]
        assert sorted(person for table in seating for person in table) == [*range(1, people + 1)]
        assert max(sizes) - min(sizes) <= 1
        assert max(sizes) <= 4
        assert 4 * len(sizes) - people < 4


@settings(derandomize=True, deadline=None)
@given(st.integers(13, 64), SEEDS)
def test_with_four_tables_or_more_nobody_meets_again_in_the_second_round(people, seed):
    assert set(meetings(seatings(people, 2, seed)).values()) == {1}


@settings(derandomize=True, max_examples=10, deadline=None)
@given(SEEDS)
def test_a_large_night_has_no_repeat_in_five_rounds_and_a_small_one_as_few_as_can_be(seed):
    assert set(meetings(seatings(48, 5, seed)).values()) == {1}
    assert sum(count - 1 for count in meetings(seatings(8, 2, seed)).values()) == 4


def test_the_last_round_seats_the_best_together_at_the_fullest_table():
    assert by_standing(range(1, 8)) == [(1, 2, 3, 4), (5, 6, 7)]


@settings(derandomize=True)
@given(RESULTS)
def test_a_better_result_earns_more_and_equal_results_earn_alike(results):
    points = points_for(results, None)
    assert max(points.values()) == 4
    assert min(points.values()) >= 1
    for one, other in combinations(results, 2):
        assert (results[one] > results[other]) == (points[one] > points[other])
        assert (results[one] == results[other]) == (points[one] == points[other])


@settings(derandomize=True)
@given(RESULTS)
def test_whoever_wins_the_game_is_alone_in_first_place_whatever_the_scores(results):
    assert [p for p, points in points_for(results, 2).items() if points == 4] == [2]


@settings(derandomize=True)
@given(st.lists(st.dictionaries(st.integers(1, 5), SCORES), max_size=4))
def test_standings_go_by_points_then_result_and_not_by_the_order_of_the_tables(tables):
    standings = ranked(range(1, 6), tables)
    assert standings == ranked(range(1, 6), tables[::-1])
    assert sum(s.points for s in standings) == sum(s.points for t in tables for s in t.values())
    for better, worse in pairwise(standings):
        assert (better.points, better.result, -better.person) > (
            worse.points,
            worse.result,
            -worse.person,
        )


def test_a_full_tie_goes_to_the_better_decisions():
    table = {1: Score(4, 2, Tally(10, 1.0)), 2: Score(4, 2, Tally(10, 0.5))}
    assert [each.person for each in ranked([1, 2], [table])] == [2, 1]
