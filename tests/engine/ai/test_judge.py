"""The networks without a search: a whole deal in one batch, and the moves of quick replies."""

from random import Random

import pytest

from engine.ai import expert, judge, plain
from engine.ai.budget import NO_SEARCH
from engine.games.registry import rules_for, shuffle_and_deal, start
from tests.support.deals import swedish
from tests.support.positions import turn_of

RULES = [
    ("swedish", {}, 100),
    ("swedish", {"open_swap": True, "partial_swap": True}, 100),
    ("russian", {}, 25),
    ("russian", {}, 2),  # Close enough to 0 for the call «партия».
]


def dealt(game, changes, score, random):
    rules = rules_for(game, changes)
    seats = random.choice(rules.seats)
    return shuffle_and_deal(
        rules, random, dealer=0, scores=[score] * seats, pot=0, passes=[0] * seats, deals_left=5
    )


@pytest.mark.parametrize(("game", "changes", "score"), RULES)
def test_a_deal_judged_in_one_batch_gets_the_values_of_each_position_alone(game, changes, score):
    random = Random(1)
    for _ in range(4):
        deal, views = dealt(game, changes, score, random), []
        while not deal.finished:
            views.append(turn_of(deal))
            deal = deal.apply(random.choice(views[-1].legal))

        verdicts = judge.judge_moves(deal, range(len(deal.moves)))

        for index, view in enumerate(views):
            values = expert.evaluate(view, NO_SEARCH)
            (made,) = (value for value in values if value.move == deal.moves[index])
            seat, verdict = verdicts[index]
            assert seat == view.seat
            assert verdict.cost == pytest.approx(made.cost, abs=2e-4)
            assert verdict.is_decision == (len(view.legal) > 1)
            assert judge.choose(view) == values[0].move


def test_play_goes_on_only_while_a_named_seat_is_on_turn():
    deal = swedish()
    eldest, second, _ = deal.order

    moves = judge.play_on(deal, experts={eldest}, stand_ins={second})

    for move in moves:
        player = {eldest: judge.choose, second: plain.stand_in}[deal.on_turn]
        assert move == player(turn_of(deal))
        deal = deal.apply(move)
    assert deal.on_turn not in (eldest, second)
    assert judge.judge_moves(start(deal.setup), ()) == {}
