"""Which kinds of mistake a move shows, beside the best one."""

import pytest

from engine.ai.habits import Habit, habits_shown
from engine.core.moves import parse_move
from tests.support.deals import russian, swedish
from tests.support.positions import positions, turn_of

OWN, OTHER, THIRD = "AH 8H AS 8S JC", "KS 7S 9H KH 7D", "QS 9S QD AC KC"
SWEDISH = {"hands": [OWN, OTHER, THIRD], "turned": "7H", "extra": "7C 8C 9C 10C 8D"}
RUSSIAN = {"hands": [OWN, OTHER], "turned": "7H"}


@pytest.mark.parametrize(
    ("moves", "made", "best", "shown"),
    [
        ("", "join", "fold", "plays_too_often"),
        ("", "join", "swap", "swaps_too_seldom plays_too_often"),
        ("", "fold", "swap", "swaps_too_seldom plays_too_seldom"),
        ("", "swap", "join", "swaps_too_often"),
        ("", "rams", "join", "bids_too_often"),
        ("", "join", "rams", "bids_too_seldom"),
        ("join, join, join", "play 8H", "play AS", "leads_trumps_too_often leads_too_low"),
        ("join, join, join", "play AS", "play 8H", "leads_trumps_too_seldom leads_too_high"),
        ("join, join, join, play 8S", "play 7S", "play KS", "lets_tricks_go"),
        ("join, join, join, play 8S", "play KS", "play 7S", "grabs_tricks"),
        ("join, join, join, play AS", "play KS", "play 7S", "throws_high_cards"),
        ("join, join, join, play JC", "play KH", "play 9H", "wastes_trumps beats_too_high"),
        ("join, join, join, play JC", "play 9H", "play KH", "saves_trumps beats_too_low"),
        ("join, join, join, play JC", "play 7D", "play 9H", "lets_tricks_go saves_trumps"),
    ],
)
def test_swedish_mistakes(moves, made, best, shown):
    view = turn_of(swedish(moves, **SWEDISH))
    assert habits_shown(view, parse_move(made), parse_move(best)) == (*shown.split(),)


@pytest.mark.parametrize(
    ("moves", "made", "best", "shown"),
    [
        ("", "keep", "exchange 8S", "exchanges_too_few"),
        ("", "pass", "exchange 8S", "plays_too_seldom"),
        ("", "exchange JC", "keep", "gives_up_jacks exchanges_too_many"),
        ("", "exchange 8H", "exchange 8S", "gives_up_trumps gives_up_the_wrong_cards"),
        ("", "exchange AS", "exchange 8S", "gives_up_high_cards gives_up_the_wrong_cards"),
        ("keep, keep", "leave", "take 7D", "leaves_the_turned_card"),
        ("keep, keep", "take 7D", "leave", "takes_the_turned_card"),
    ],
)
def test_russian_mistakes(moves, made, best, shown):
    view = turn_of(russian(moves, **RUSSIAN))
    assert habits_shown(view, parse_move(made), parse_move(best)) == (*shown.split(),)


def test_every_habit_can_be_shown_and_none_by_both_of_two_moves():
    seen = set()
    for _, view in positions():
        for one, other in zip(view.legal, view.legal[1:], strict=False):
            forth, back = habits_shown(view, one, other), habits_shown(view, other, one)
            assert not {*forth} & {*back}
            seen.update(forth, back)
    assert seen == {*Habit}
