import pytest

from bot.runtime.cpu_budget import CpuBudget
from engine.ai import coaching, expert
from engine.ai.advice import Ground
from engine.ai.budget import NO_SEARCH, Budget, OutOfTime
from engine.core.moves import Verb
from tests.support.deals import MIDDLING, STRONG, WEAK, russian, swedish
from tests.support.positions import positions, turn_of

FOURTH = "10S JS QS 10D JD"


def advice_for(deal):
    advice = coaching.advise(turn_of(deal))
    return str(advice.move), *advice.why


def about(figure):
    return pytest.approx(figure, abs=0.12)


def test_a_hopeless_hand_is_folded_because_it_takes_no_trick():
    deal = swedish("join, swap, join, join", [STRONG, MIDDLING, FOURTH, WEAK])

    assert advice_for(deal)[:4] == ("fold", Ground.STAYS_OUT, 0, about(0.95))


def test_a_pass_that_leaves_the_dealer_alone_is_still_explained_by_the_fine():
    deal = russian(
        hands=["7S 6D 9C 7C 8C", MIDDLING], scores=[1, 20], rules={"no_exchange_at_five": True}
    )

    assert advice_for(deal)[:2] == ("pass", Ground.STAYS_OUT)


def test_a_hopeless_hand_stays_in_rather_than_hand_over_a_big_pot():
    def advice(walkover):
        hands, rules = [STRONG, MIDDLING, FOURTH, WEAK], {"walkover": walkover}
        return advice_for(swedish("swap, join, fold, fold", hands, pot=80, rules=rules))

    assert advice("pot")[:2] == ("join", Ground.CONTESTS)
    assert advice("five")[0] == "fold"


def test_a_rams_is_bid_only_by_one_who_can_pay_for_it():
    assert advice_for(swedish())[:3] == ("rams", Ground.ALL_FIVE, about(0.95))
    assert advice_for(swedish(scores=[10, 100, 100]))[0] == "join"


def test_a_rams_that_cannot_be_made_is_called_lost():
    deal = swedish("rams", [WEAK, STRONG, MIDDLING])

    assert advice_for(deal)[1] is Ground.LOST_RAMS


def test_a_hopeless_last_deal_is_played_and_not_passed():
    deal = russian(hands=[WEAK, MIDDLING, STRONG], scores=[24, 2, 3], deals_left=0)

    assert advice_for(deal)[0] != "pass"


def test_a_defender_keeps_the_card_that_may_stop_a_rams():
    deal = swedish("rams, play AH", ["AH QH JH 10H AC", "KH 8H 7S 8S 9S", MIDDLING])

    assert advice_for(deal)[:3] == ("play 8H", Ground.STOPS_RAMS, about(1))


def test_a_figure_agrees_with_a_count_of_the_cards():
    """Heads-up, a bid with the top trumps and a plain queen fails only to that king or ace."""
    deal = swedish("fold", [WEAK, "AH KH QH JH QD", "AS KS 7D 8D 9D"], pot=50)

    assert advice_for(deal)[:3] == ("rams", Ground.ALL_FIVE, about(21 * 20 / (26 * 25)))


@pytest.mark.parametrize(
    ("hand", "moves", "rules", "move", "reason", "points"),
    [
        ("QS 10S 9S 7S 6S", "", {}, "keep", "five_of_a_suit", 5),
        ("QH 10H 9H 8H 6H", "", {}, "keep", "five_trumps", 5),
        ("JC JS 7D 8S AH", "", {}, "exchange 7D 8S", "jack_pair", 5),
        ("AC AD AH AS 7C", "", {"aces": True, "four_aces": "fifty"}, None, "four_aces", 50),
        ("AS 7S 8C 9C 10D", "keep, keep, leave", {"mushka": True}, "play AS", "mushka", 5),
    ],
)
def test_a_claim_or_a_bonus_is_given_as_the_reason(hand, moves, rules, move, reason, points):
    deal = russian(moves, [hand, "6D 6C KC 8D 9D"], rules=rules, scores=[60, 60])

    advised, ground, _, _, *write_off = advice_for(deal)

    assert advised == (move or advised)
    assert ground in (Ground.SURE_WRITE_OFF, Ground.WRITE_OFF)
    assert write_off == [reason, points]


def test_a_move_that_wins_the_game_is_said_to():
    jacks = russian("keep, keep", [WEAK, "JC JD JS AH KH"], turned="JH", rules={"four_jacks": True})
    mushka = russian("keep, keep, leave", [MIDDLING, WEAK], scores=[5, 9], rules={"mushka": True})

    assert advice_for(jacks)[0] in ("take KH", "take AH")
    assert advice_for(jacks)[1] is Ground.WINS
    assert advice_for(mushka)[:2] == ("play AS", Ground.WINS)


@pytest.mark.parametrize("stride", [190, pytest.param(29, marks=pytest.mark.slow)])
def test_every_legal_move_is_valued_and_every_reason_fits_its_move(stride):
    grounds = set()
    for _, view in positions()[::stride]:
        values, advice = expert.evaluate(view), coaching.advise(view)
        why = advice.why
        verb, ground, bidder = advice.move.verb, why.ground, view.public.bidder
        grounds.add(ground)

        assert sorted(value.move for value in values) == sorted(view.legal)
        assert [v.cost for v in values] == sorted(
            round(values[0].worth - v.worth, 4) for v in values
        )
        assert view.public.rules.game == "swedish" or 0 <= values[-1].worth <= values[0].worth <= 1
        assert (ground is Ground.ONLY_MOVE) == (len(view.legal) == 1)
        assert ground is not Ground.STAYS_OUT or verb in (Verb.FOLD, Verb.PASS)
        assert ground is not Ground.ALL_FIVE or verb is Verb.RAMS or bidder == view.seat
        assert ground is not Ground.STOPS_RAMS or bidder not in (None, view.seat)
        assert ground is not Ground.EARNS or verb not in (Verb.FOLD, Verb.PASS)
        assert ground is not Ground.TRICKS or why.figure > why.other_figure
        assert ground is not Ground.NO_TRICK or why.figure < why.other_figure
    assert len(grounds) > 5


def test_cards_that_no_other_can_come_between_are_worth_the_same():
    values = expert.evaluate(turn_of(swedish("join, join, join", [WEAK, STRONG, MIDDLING])))
    worth = {str(value.move): value.worth for value in values}

    assert worth["play 7S"] == worth["play 8S"] == worth["play 9S"]


def test_the_usual_budget_gives_the_values_of_an_unlimited_one():
    for _, view in positions()[::200]:
        assert expert.evaluate(view, Budget(100)) == expert.evaluate(view)


class StoppedAfter(Budget):
    def __init__(self, steps):
        super().__init__()
        self.steps = steps

    def check(self):
        self.steps -= 1
        if self.steps < 0:
            raise OutOfTime


def test_a_search_that_is_stopped_leaves_the_networks_own_values():
    view = turn_of(russian())
    unsearched = expert.evaluate(view, NO_SEARCH)

    assert (
        expert.evaluate(view, StoppedAfter(10)) == expert.evaluate(view, CpuBudget(0)) == unsearched
    )
    assert expert.evaluate(view) != unsearched
