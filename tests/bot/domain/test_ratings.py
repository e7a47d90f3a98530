from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.domain.ratings import (
    ANCHORS,
    LEVELS,
    MOST_UNFINISHED,
    RANKED_FROM,
    WINDOW,
    JudgedDeal,
    Skill,
)

EIGHTHS = st.integers(1, 8).map(lambda number: number / 8)
DEALS = st.builds(JudgedDeal, EIGHTHS, EIGHTHS, st.just(True), st.just(""), st.booleans())
USUAL = JudgedDeal(0.2, 1)


def after(deals, game="swedish"):
    return reduce(Skill.after, deals, Skill(game))


@pytest.mark.parametrize("game", ANCHORS)
def test_each_levels_error_share_has_its_rating_and_less_is_better(game):
    shares = (1, *ANCHORS[game], 0)
    ratings = [after([JudgedDeal(share, 1)] * 5, game).rating for share in shares]
    assert ratings[1:4] == [*LEVELS.values()]
    assert ratings == sorted(set(ratings))


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(DEALS, max_size=20), DEALS)
def test_what_came_before_the_window_counts_for_nothing_so_erasing_it_gains_nothing(past, deal):
    window = [deal, USUAL] * (WINDOW // 2)
    assert after(past + window).rating == after(window).rating


@settings(derandomize=True, deadline=None)
@given(st.lists(DEALS, min_size=5, max_size=20), DEALS)
def test_an_unfinished_deal_never_raises_a_rating(deals, last):
    deals = [USUAL, *deals]
    assert after([*deals, last._replace(finished=False)]).rating <= after(deals).rating


def test_an_unfinished_deal_keeps_its_mistakes():
    assert after([USUAL] * 5 + [JudgedDeal(1, 1, False)]).rating < after([USUAL] * 5).rating


def test_whoever_picks_their_deals_is_not_rated_and_takes_no_more_room():
    picky = [USUAL] * WINDOW + [JudgedDeal(finished=False)] * MOST_UNFINISHED
    assert after(picky).low_end
    assert after([*picky, picky[-1]]).rating is None
    assert len(after(picky + picky[-1:] * 200).deals) == WINDOW + MOST_UNFINISHED + 1
    assert after(picky + picky[-1:] * 20 + [USUAL] * WINDOW).low_end


def test_a_dailys_deal_in_hand_shows_only_once_another_has_followed():
    usual, in_hand = [USUAL] * 5, JudgedDeal(1, 1, False, key="a daily")
    assert after([*usual, in_hand]).rating == after(usual).rating
    assert after([*usual, in_hand, USUAL]).rating < after(usual).rating


def test_a_rank_comes_early_but_the_same_play_ranks_higher_over_more_deals():
    assert after([USUAL] * (RANKED_FROM - 1)).low_end is None
    skills = [after([USUAL] * deals) for deals in (RANKED_FROM, 50, WINDOW, 2 * WINDOW)]
    assert [skill.rating - skill.low_end for skill in skills] == [190, 150, 100, 100]
    assert len({skill.rating for skill in skills}) == 1


def test_right_folds_count_for_no_more_than_the_deals_that_were_played():
    fold = JudgedDeal(0, 1, sat_out=True)
    assert after([fold] * WINDOW).rating is None
    as_many = after([USUAL] * 10 + [fold] * 10).rating
    assert after([USUAL] * 10).rating < as_many == after([USUAL] * 10 + [fold] * 90).rating
    assert after([USUAL] * 10 + [fold._replace(lost=0.2)] * 90).rating < LEVELS["easy"]


def test_the_trend_is_the_change_over_the_latest_deals():
    assert after([USUAL] * 9).trend is None
    before, better = after([USUAL] * 60), after([USUAL] * 60 + [JudgedDeal(0, 1)] * 25)
    assert before.trend == (0, 25)
    assert better.trend == (better.rating - before.rating, 25)
