import pytest

from engine.core.events import Announced
from engine.games.russian.rules import RussianRules
from tests.support.deals import (
    MIDDLING,
    STRONG,
    WEAK,
    after,
    legal,
    played_out,
    russian,
    violation,
)

BOTH_KEEP = "keep, keep, leave"
SPADES, TRUMPS = "6S 7S 8S 9S 10S", "8H 9H 10H QH KH"
MUSHKA = {"mushka": True}


def test_of_two_flushes_the_first_in_order_counts_even_against_five_trumps():
    assert russian(BOTH_KEEP, (SPADES, TRUMPS)).scores == (20, 25)
    assert russian(BOTH_KEEP, (SPADES, TRUMPS), dealer=0).scores == (30, 20)


def test_five_trumps_fine_a_player_who_passed():
    deal = russian("pass, keep, keep, leave", (WEAK, TRUMPS, MIDDLING))
    assert deal.finished
    assert deal.scores == (30, 20, 30)


def test_five_of_a_suit_wait_until_the_dealer_has_decided_on_the_turned_card():
    assert not russian("keep, keep", (SPADES, STRONG)).finished


def test_five_of_a_suit_leave_pairs_of_jacks_unscored():
    assert russian(BOTH_KEEP, (SPADES, "JD JH 7C 8C 9C")).scores == (20, 25)


def test_the_dealer_alone_scores_nothing_for_the_hand():
    assert russian("pass", (WEAK, TRUMPS)).scores == (25, 20)


@pytest.mark.parametrize(("rank", "rule"), [("J", "four_jacks"), ("A", "aces")])
class TestFourOfAKind:
    def test_wins_at_once_after_an_exchange_with_scores_unchanged(self, rank, rule):
        hands = (f"{rank}C {rank}D {rank}S 6D 7D", WEAK)
        deal = russian("exchange 6D", hands, stock=f"{rank}H", rules={rule: True})
        assert deal.finished
        assert deal.winner == 0
        assert deal.scores == (25, 25)

    def test_wins_with_the_turned_card_ahead_of_a_flush(self, rank, rule):
        hands = (SPADES, f"{rank}C {rank}D {rank}S 6D 7D")
        deal = russian("keep, keep, take 6D", hands, turned=f"{rank}H", rules={rule: True})
        assert deal.winner == 1
        assert deal.scores == (25, 25)

    def test_is_an_ordinary_hand_without_its_rule(self, rank, rule):
        assert not russian("", (f"{rank}C {rank}D {rank}S {rank}H 7D", WEAK)).finished


@pytest.mark.parametrize(("dealer", "winner"), [(1, 0), (0, 1)])
def test_of_four_jacks_and_four_aces_the_first_in_order_wins(dealer, winner):
    hands = ("JC JD JH JS 6D", "AC AD AH AS 7D")
    deal = russian("", hands, dealer=dealer, rules={"four_jacks": True, "aces": True})
    assert deal.winner == winner


def test_four_aces_for_fifty_fine_everyone_and_can_go_below_zero():
    hands = (WEAK, "AC AD AH AS 7D", TRUMPS)
    deal = russian("pass, keep, keep, leave", hands, rules={"aces": True, "four_aces": "fifty"})
    assert deal.scores == (30, -25, 30)
    assert deal.winner == 1


def test_a_led_ace_of_spades_beats_the_trump_ace_which_must_still_be_played():
    deal = russian(f"{BOTH_KEEP}, play AS", (MIDDLING, "AH 6C 7C 8C 6D"), rules=MUSHKA)
    assert deal.scores == (20, 25)
    assert legal(deal) == {"play AH"}
    deal = after(deal, "play AH")
    assert deal.tricks == (1, 0)
    assert deal.scores == (19, 25)


def test_without_mushka_a_led_ace_of_spades_is_trumped():
    assert russian(f"{BOTH_KEEP}, play AS, play AH", (MIDDLING, STRONG)).tricks == (0, 1)


def test_a_mushka_that_reaches_zero_wins_and_its_trick_counts_for_nobody():
    deal = russian(f"{BOTH_KEEP}, play AS", (MIDDLING, STRONG), scores=[3, 25], rules=MUSHKA)
    assert deal.winner == 0
    assert deal.scores == (-2, 25)
    assert deal.tricks == (0, 0)


def test_the_trick_of_a_mushka_that_reaches_zero_needs_the_call():
    moves = f"{BOTH_KEEP}, play AS, play AH"
    deal = russian(moves, (MIDDLING, STRONG), scores=[6, 25], rules=MUSHKA)
    assert deal.winner is None
    assert "party" in legal(deal)


def test_leading_the_mushka_instead_of_calling_costs_five_and_wins_them_back():
    moves = f"{BOTH_KEEP}, play KS, play 7S, play AS"
    deal = russian(moves, (MIDDLING, WEAK), scores=[1, 25], rules=MUSHKA)
    assert deal.winner == 0
    assert deal.scores == (0, 25)


def test_after_the_fifth_trick_the_call_comes_before_any_settling():
    deal = played_out(russian(BOTH_KEEP, scores=[5, 25]))
    assert legal(deal) == {"party", "silent"}
    called, missed = after(deal, "party"), after(deal, "silent")
    assert called.winner == 0
    assert called.scores == (0, 25)
    assert missed.finished
    assert missed.winner is None
    assert missed.scores == (5, 30)


def test_a_pair_of_jacks_can_make_good_a_call_missed_on_the_fifth_trick():
    deal = played_out(russian(BOTH_KEEP, ("AH KH QH JH JD", WEAK), scores=[5, 25]))
    assert after(deal, "silent").winner == 0


def test_a_missed_call_cannot_be_made_later():
    deal = russian(f"{BOTH_KEEP}, play AH, play 7S, play KH, play 8S", scores=[1, 25])
    assert deal.scores == (4, 25)
    assert violation(deal, "party") == "call_not_due"


@pytest.mark.parametrize(
    ("dealer", "scores", "winner"),
    [(1, [9, 6], 0), (0, [9, 6], 1), (1, [9, 5], 1)],
    ids=["a tie at zero", "the same tie, dealt by the other", "the lower score"],
)
def test_with_no_call_the_lowest_wins_and_of_equals_the_first_in_order(dealer, scores, winner):
    hands = ("AH KH JH JD 6C", "JC JS 6S 8S 9S")
    tricks = "play AH, play 6S, play KH, play 8S, play JH, play 9S, play JD, play JS, play 6C"
    if dealer == 0:
        tricks = tricks.replace("play AH, play 6S", "play 6S, play AH")
    deal = russian(f"{BOTH_KEEP}, {tricks}, play JC", hands, dealer=dealer, scores=scores)
    assert deal.scores == (0, scores[1] - 6)
    assert deal.winner == winner


def test_both_pairs_of_jacks_write_off_ten_and_each_is_announced_in_turn():
    deal = played_out(russian(BOTH_KEEP, ("JC JD JS JH 6C", "AH KH QH AC AD"), dealer=0))
    assert deal.tricks[0] == 0
    assert deal.scores[0] == 20
    calls = {str(e.card): e.ordinal for e in deal.events if isinstance(e, Announced)}
    assert sorted([calls["JC"], calls["JS"]]) == sorted([calls["JD"], calls["JH"]]) == [1, 2]


def test_a_pair_of_jacks_counts_by_the_hand_held_when_play_began():
    hands = (STRONG, "JC JS 7S 8S 9S")
    broken = russian("keep, exchange JC, leave", hands, stock="6D")
    assert played_out(broken).scores[1] == 30
    assert played_out(russian(BOTH_KEEP, hands)).scores[1] == 25


def test_the_queen_and_an_ace_without_a_trick_cost_ten_and_the_ace():
    rules = {"aces": True, "queen_of_spades": True}
    deal = played_out(russian(BOTH_KEEP, (STRONG, "QS AD 7S 8S 9S"), rules=rules, scores=[99, 99]))
    assert deal.scores == (99 - 5 - 20 - 10, 99 + 10 + 15)


def test_a_binding_card_drawn_in_the_exchange_cannot_go_for_the_turned_card():
    deal = russian("keep, exchange 7S", stock="QS", rules={"queen_of_spades": True})
    assert violation(deal, "take QS") == "card_binds"
    assert "take 8S" in legal(deal)


def test_discards_are_not_dealt_again_and_the_turned_card_outlasts_the_stock():
    hands = (STRONG, WEAK, MIDDLING, "10S JS 10D JD QD", "9C 10C JC 8H 9H")
    deal = russian(f"exchange {STRONG}", hands, rules={"deck": 32})
    assert violation(deal, "exchange 7S 8S") == "stock_short"
    deal = after(deal, "exchange 7S, keep, keep")
    assert legal(deal) == {"keep"}
    assert "take 9C" in legal(after(deal, "keep"))


def test_unnamed_cards_lie_below_the_stock_from_the_low_clubs_up():
    deal = russian("exchange AH KH QH", stock="6D")
    assert [str(card) for card in deal.hands[0][2:]] == ["6D", "6C", "9C"]


def test_trump_stays_the_same_when_the_dealer_takes_the_turned_card():
    deal = russian("keep, keep, take 7C, play 10H")
    assert legal(deal) == {"play 7H"}


@pytest.mark.parametrize(("passes", "allowed"), [(1, True), (2, False), (3, False)])
def test_a_third_pass_running_can_be_barred(passes, allowed):
    assert ("pass" in legal(russian(passes=[passes, 0], rules={"no_third_pass": True}))) is allowed


def test_both_bans_at_five_leave_only_keeping():
    rules = {"no_pass_at_five": True, "no_exchange_at_five": True}
    assert legal(russian(scores=[5, 25], rules=rules)) == {"keep"}
    assert {"pass", "exchange AH"} < legal(russian(scores=[6, 25], rules=rules))


def test_the_starting_score_is_25_or_with_aces_100_unless_it_is_set():
    mixes = ({}, {"aces": True}, {"aces": True, "start": 25})
    assert [RussianRules(**mix).starting_score for mix in mixes] == [25, 100, 25]


def test_mushka_and_aces_cannot_be_combined():
    with pytest.raises(ValueError, match="mushka cannot be combined with aces"):
        RussianRules(mushka=True).with_rule("aces", True)


@pytest.mark.parametrize("preset", RussianRules.presets.values(), ids=RussianRules.presets)
def test_a_preset_is_a_valid_mix(preset):
    assert RussianRules(**preset).changes() == preset
