"""Which deals a daily has, what its faults cost, and how a day is ranked."""

import pytest

from bot.domain.learning import daily_deals
from bot.domain.learning.daily_scores import DayOrder, Finisher, Mark, mark, score_of
from engine.ai import judge, review
from engine.ai.report import THRESHOLDS, Grade
from engine.core.moves import Verb
from engine.core.views import seat_view
from engine.games.spec import Scoring


@pytest.mark.parametrize("scoring", Scoring)
def test_a_fault_loses_the_same_in_both_games_and_a_deal_a_fifth_at_most(scoring):
    slip, mistake, blunder = zip(Grade, THRESHOLDS[scoring], strict=True)
    assert mark(scoring, [], 3) == Mark(0, None, 3)
    assert [mark(scoring, [fault], 0).lost for fault in (slip, mistake, blunder)] == [1, 4, 15]
    assert mark(scoring, [slip, mistake, slip], 0) == Mark(6, Grade.MISTAKE)
    assert score_of([mark(scoring, [blunder, blunder], 0)] * 5) == 0


def test_decisions_come_first_the_result_breaks_ties_and_equals_share_a_rank():
    played = {"lucky": (80, 30), "sound": (95, -9), "ahead": (95, 2), "twin": (95, -9)}
    finishers = [Finisher(n, name, *played[name], 0) for n, name in enumerate(played)]
    order = DayOrder.of("swedish", 1, finishers)
    ranks = [(each.name, each.rank) for each in order.finishers]
    assert ranks == [("ahead", 1), ("sound", 2), ("twin", 2), ("lucky", 4)]
    assert order.best().names == ["ahead"]


@pytest.mark.parametrize("game", ["swedish", "russian"])
def test_every_deal_has_a_mistake_to_make_and_some_hands_are_to_be_given_up(game):
    given_up = []
    for seed in "abi":
        given_up.append(0)
        for number in range(1, daily_deals.DEALS + 1):
            deal = judge.played_by_experts(daily_deals.chosen(game, seed, number, judge.values))
            first, *later = review.review(deal, daily_deals.SEAT, networks_only=True)
            mistake = THRESHOLDS[Scoring.MARKERS if game == "swedish" else Scoring.POINTS][1]
            assert first.values[-1].cost >= mistake
            assert len(set(deal.setup.scores)) == 1
            assert deal.winner is None
            if first.move.verb in (Verb.FOLD, Verb.PASS):
                given_up[-1] += 1
            else:
                assert len(later) >= 2
    assert set(given_up) == {0, 1}


def test_the_swedish_deal_in_which_the_member_speaks_first_is_always_worth_playing():
    """No hand is bad enough to fold there, so a search for one would end on any deal at all."""
    for seed in range(30):
        deal = daily_deals.chosen("swedish", str(seed), 3, judge.values)
        values = judge.values(seat_view(deal, daily_deals.SEAT))
        fold = next(value for value in values if value.move.verb is Verb.FOLD)
        assert fold.cost >= 2 * THRESHOLDS[Scoring.MARKERS][1]
