"""Hints and the verdict on a second try, which must agree with a review."""

import pytest

from engine.ai import coaching
from engine.ai.advice import FirstTry, RulingSoFar
from engine.ai.report import grade_of, rounded_cost
from engine.ai.review import Decision
from engine.core.moves import Verb, parse_move
from engine.games.spec import Scoring
from tests.support.deals import MIDDLING, STRONG, WEAK, swedish
from tests.support.positions import positions, turn_of


def ruling(view, first, second):
    first, second, so_far = FirstTry(parse_move(first)), parse_move(second), RulingSoFar()
    while not so_far.is_done:
        so_far = coaching.rule_further(view, first, second, so_far)
    return so_far.ruling


@pytest.mark.parametrize("stride", [400, pytest.param(70, marks=pytest.mark.slow)])
def test_a_review_says_of_each_move_in_a_hint_what_the_hint_said(stride):
    warnings = 0
    for view in [view for _, view in positions() if len(view.legal) > 1][::stride]:
        advice = coaching.advise(view)
        assert Decision(0, view, advice.move).settled.cost == 0
        assert not any(Decision(0, view, move).grade for move in advice.also_fine)
        if advice.rival_is_worse:
            assert Decision(0, view, advice.rival.move).settled.cost > 0
            assert advice.move.verb is Verb.PLAY or advice.rival.move.verb != advice.move.verb
            warnings += 1
        else:
            buttons = {m for m in view.legal if not m.cards or m.verb is Verb.PLAY}
            buttons.discard(parse_move("rams"))
            assert not any(Decision(0, view, move).grade for move in buttons)
    assert warnings > 1


def test_a_second_try_is_compared_with_the_first_if_right_and_with_the_best_if_wrong():
    view = turn_of(swedish("swap, join, join", [STRONG, MIDDLING, WEAK], pot=0))
    right, wrong = ruling(view, "join", "fold"), ruling(view, "join", "rams")
    assert right.grade is None
    assert [str(right.better.move), str(right.worse.move)] == ["fold", "join"]
    assert wrong.grade == "blunder"
    assert [str(wrong.better.move), str(wrong.worse.move)] == ["fold", "rams"]


@pytest.mark.parametrize(("scoring", "step"), [(Scoring.MARKERS, 0.1), (Scoring.POINTS, 0.001)])
def test_no_cost_is_rounded_into_another_grade(scoring, step):
    for cost in (hundredths * step / 100 for hundredths in range(6000)):
        shown = rounded_cost(scoring, cost)
        assert grade_of(scoring, shown) == grade_of(scoring, cost)
        assert shown == pytest.approx(cost, abs=step)
