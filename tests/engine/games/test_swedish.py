import pytest

from engine.core.events import Drew
from engine.core.views import public_view, seat_view
from engine.games.swedish.rules import SwedishRules
from tests.support.deals import (
    MIDDLING,
    STRONG,
    WEAK,
    after,
    legal,
    played_out,
    swedish,
    violation,
)

FOUR = (WEAK, STRONG, MIDDLING, "10S JS 10D JD QD")


def test_tricks_are_paid_after_the_fifth_and_not_before():
    deal = swedish("join, join, join, play AH, play 7S, play AS")
    assert deal.tricks == (1, 0, 0)
    assert deal.scores == (100, 100, 95)
    assert deal.pot == 5


def test_ten_markers_cover_the_ante_and_the_penalty():
    assert played_out(swedish("join, join, join", scores=[10, 10, 10])).scores == (15, 5, 0)


def test_a_fifth_of_the_pot_is_reckoned_before_the_penalties():
    deal = played_out(swedish("join, join, join", pot=20, rules={"payout": "fifth"}))
    assert deal.scores == (125, 95, 90)
    assert deal.pot == 10


def test_a_bid_brings_in_those_who_have_not_spoken_and_ends_the_speaking():
    deal = swedish("fold, rams", FOUR)
    assert deal.contenders == (1, 2, 3)
    assert deal.to_move == 1
    assert {violation(deal, move) for move in ("rams", "swap", "fold")} == {"not_now"}


def test_the_opponents_of_a_rams_pay_the_bidder_and_no_penalty_besides():
    deal = played_out(swedish("fold, rams", FOUR, pot=10))
    assert deal.scores == (100, 125, 95, 90)
    assert deal.pot == 0


def test_a_lost_trick_ends_a_rams_only_when_it_is_complete():
    deal = swedish("rams, play 7S, play AH", FOUR)
    assert not deal.finished
    deal = after(deal, "play KS, play JS")
    assert deal.finished
    assert deal.tricks == (0, 1, 0, 0)
    assert deal.scores == (80, 105, 105, 100)
    assert deal.pot == 10


@pytest.mark.parametrize(
    ("recalled", "markers", "allowed"),
    [(False, 15, True), (False, 14, False), (True, 20, True), (True, 19, False)],
)
def test_a_bidder_must_cover_the_folded_only_if_they_are_recalled(recalled, markers, allowed):
    rules = {"rams_recalls_folded": recalled}
    deal = swedish("fold", FOUR, scores=[100, markers, 100, 100], rules=rules)
    assert violation(deal, "rams") == (None if allowed else "cannot_afford_rams")


def test_the_dealer_must_cover_a_bid_with_what_the_ante_left():
    assert "rams" in legal(swedish("join, join", scores=[100, 100, 20]))
    assert "rams" not in legal(swedish("join, join", scores=[100, 100, 19]))


def test_a_swapper_who_cannot_pay_for_a_rams_must_join():
    assert legal(swedish("swap", scores=[10, 100, 100])) == {"join"}


def test_a_walkover_comes_before_any_chance_to_recall_the_folded():
    deal = swedish("fold, fold", pot=10, rules={"rams_recalls_folded": True})
    assert deal.finished
    assert deal.scores == (100, 100, 110)
    assert deal.pot == 0


def test_a_fold_risks_nothing_unless_a_rams_can_recall_it():
    assert swedish("fold").markers_at_risk(0) == 0
    assert swedish("fold", rules={"rams_recalls_folded": True}).markers_at_risk(0) == 5


def test_later_players_draw_on_what_remains_of_the_extra_hand_but_on_no_more():
    deal = swedish("swap AH KH QH, join", rules={"partial_swap": True})
    assert violation(deal, "swap 7S 8S 9S") == "extra_hand_short"
    deal = after(deal, "swap 8S 7S, join")
    assert {str(card) for card in deal.hands[1]} == {"9S", "7C", "8C", "10C", "9C"}
    assert legal(deal) == {"join", "fold", "rams"}


def test_a_player_swaps_once_and_never_by_naming_five_cards():
    deal = swedish(rules={"partial_swap": True})
    assert violation(deal, f"swap {STRONG}") == "card_count"
    assert legal(after(deal, "swap AC")) == {"join", "rams"}


@pytest.mark.parametrize("shown", [False, True])
def test_only_an_open_swap_is_seen_by_the_others(shown):
    deal = swedish("swap", rules={"open_swap": shown})
    assert any(isinstance(event, Drew) for event in public_view(deal).events) is shown
    assert [len(seat_view(deal, seat).draws) for seat in range(3)] == [1, 0, 0]


@pytest.mark.parametrize(
    ("third_hand", "playable"),
    [
        ("8H QH AD 8D 9D", {"QH"}),
        ("8H 9H AD 8D 9D", {"8H", "9H"}),
        ("AS QH AD 8D 9D", {"AS"}),
    ],
    ids=["overtrumps if it can", "undertrumps if it cannot", "follows suit before all"],
)
def test_under_the_duty_to_beat_the_third_hand(third_hand, playable):
    hands = (WEAK, "10H 7D 10D JD QD", third_hand)
    deal = swedish("join, join, join, play 7S, play 10H", hands, rules={"duty": "beat"})
    assert legal(deal) == {f"play {card}" for card in playable}


@pytest.mark.parametrize("preset", SwedishRules.presets.values(), ids=SwedishRules.presets)
def test_a_preset_is_a_valid_mix(preset):
    assert SwedishRules(**preset).changes() == preset
