from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.domain.ratings import ANCHORS, LEVELS, MOST_UNFINISHED, WINDOW, JudgedDeal, Skill

DEALS = st.builds(lambda lost, stake: JudgedDeal(lost / 8, stake / 8), *[st.integers(1, 8)] * 2)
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
    assert after(window).is_sure
    assert not after(window[1:]).is_sure


@settings(derandomize=True, deadline=None)
@given(st.lists(DEALS, min_size=5, max_size=20), DEALS)
def test_an_unfinished_deal_never_raises_a_rating(deals, last):
    assert after([*deals, last._replace(finished=False)]).rating <= after(deals).rating


def test_an_unfinished_deal_keeps_its_mistakes():
    assert after([USUAL] * 5 + [JudgedDeal(1, 1, False)]).rating < after([USUAL] * 5).rating


def test_whoever_picks_their_deals_is_not_rated_and_takes_no_more_room():
    picky = [USUAL] * WINDOW + [JudgedDeal(finished=False)] * MOST_UNFINISHED
    assert after(picky).is_sure
    assert after([*picky, picky[-1]]).rating is None
    assert len(after(picky + picky[-1:] * 200).deals) == WINDOW + MOST_UNFINISHED + 1
    assert after(picky + picky[-1:] * 20 + [USUAL] * WINDOW).is_sure


def test_a_dailys_deal_in_hand_shows_only_once_another_has_followed():
    usual, in_hand = [USUAL] * 5, JudgedDeal(1, 1, False, key="a daily")
    assert after([*usual, in_hand]).rating == after(usual).rating
    assert after([*usual, in_hand, USUAL]).rating < after(usual).rating
