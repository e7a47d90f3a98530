from random import Random

import pytest

from bot.runtime.cpu_budget import CpuBudget
from engine.ai import expert, plain
from engine.ai.advice import Ground
from engine.core.moves import Verb
from tests.support.deals import MIDDLING, STRONG, WEAK, russian, swedish
from tests.support.positions import positions, turn_of, up_to

FOURTH = "10S JS QS 10D JD"


def advice_for(deal):
    advice = expert.advise(turn_of(deal), Random(0), up_to(expert.SAMPLES))
    return str(advice.move), advice.ground, advice.figure


def about(figure):
    return pytest.approx(figure, abs=0.12)


def test_a_hopeless_hand_is_folded_because_it_takes_no_trick():
    deal = swedish("join, swap, join, join", [STRONG, MIDDLING, FOURTH, WEAK])

    assert advice_for(deal) == ("fold", Ground.NO_TRICK, about(0.95))


def test_a_hopeless_hand_is_swapped_while_the_extra_hand_is_there():
    assert advice_for(swedish("join"))[:2] == ("swap", Ground.NO_TRICK)


def test_a_hopeless_hand_stays_in_rather_than_hand_over_a_big_pot():
    def move(walkover):
        rules = {"walkover": walkover}
        deal = swedish(
            "swap, join, fold, fold", [STRONG, MIDDLING, FOURTH, WEAK], pot=80, rules=rules
        )
        return advice_for(deal)[0]

    assert (move("pot"), move("five")) == ("join", "fold")


def test_a_rams_is_bid_only_by_one_who_can_pay_for_it():
    assert advice_for(swedish()) == ("rams", Ground.ALL_FIVE, about(0.95))
    assert advice_for(swedish(scores=[10, 100, 100]))[:2] == ("join", Ground.TRICKS)


def test_a_defender_is_told_the_chance_of_stopping_a_rams():
    deal = swedish("rams, play AH", ["AH QH JH 10H AC", "KH 8H 7S 8S 9S", MIDDLING])

    assert advice_for(deal) == ("play 8H", Ground.STOPS_RAMS, about(1))


def test_a_figure_agrees_with_a_count_of_the_cards():
    """Heads-up, a bid with the top trumps and a plain queen fails only to that king or ace."""
    hands = [WEAK, "AH KH QH JH QD", "AS KS 7D 8D 9D"]
    view = turn_of(swedish("fold", hands, pot=50))

    advices = [expert.advise(view, Random(seed), up_to(200)) for seed in range(4)]

    neither_in_five = 21 * 20 / (26 * 25)
    assert {advice.ground for advice in advices} == {Ground.ALL_FIVE}
    assert sum(advice.figure for advice in advices) / 4 == about(neither_in_five)


def test_a_pair_of_jacks_is_kept_through_the_exchange():
    move, _, _ = advice_for(russian(hands=["JC JS 7D 8S AH", "6D 6S 6C 8D 9D"]))

    assert move == "exchange 7D 8S"


def test_five_of_a_suit_is_kept():
    assert advice_for(russian(hands=["6C 7C 8C 9C 10C", MIDDLING]))[0] == "keep"


def test_a_move_that_wins_the_game_is_said_to():
    jacks = russian("keep, keep", [WEAK, "JC JD JS AH KH"], turned="JH", rules={"four_jacks": True})
    mushka = russian("keep, keep, leave", [MIDDLING, WEAK], scores=[5, 9], rules={"mushka": True})

    assert advice_for(jacks)[:2] == ("take KH", Ground.WINS)
    assert advice_for(mushka)[:2] == ("play AS", Ground.WINS)


def test_every_reason_fits_its_move():
    grounds = set()
    for _, view in positions()[::6]:
        advice = expert.advise(view, Random(0), up_to(10))
        verb, ground, bidder = advice.move.verb, advice.ground, view.public.bidder
        grounds.add(ground)

        assert 0 <= advice.figure <= (5 if ground is Ground.TRICKS else 1)
        assert ground is not Ground.ONLY_MOVE or len(view.legal) == 1
        assert ground is not Ground.NO_TRICK or verb in (Verb.FOLD, Verb.PASS, Verb.SWAP)
        assert ground is not Ground.ALL_FIVE or verb is Verb.RAMS or bidder == view.seat
        assert ground is not Ground.STOPS_RAMS or bidder not in (None, view.seat)
    assert grounds == set(Ground)


def test_the_budget_is_asked_after_every_sample_and_obeyed():
    asked = []

    expert.advise(turn_of(russian()), Random(0), lambda done: asked.append(done) or done < 5)

    assert asked == [1, 2, 3, 4, 5]


def test_with_no_time_to_think_the_expert_keeps_to_the_plain_habit():
    for _, view in positions()[::40]:
        advice = expert.advise(view, Random(0), CpuBudget(0))
        assert advice.ground is Ground.WINS or advice.move == plain.choose(view)
