"""Dealing afresh what one seat has not seen."""

from random import Random

import pytest

from engine.ai.redeal import for_others, redeal
from engine.core.views import seat_view
from engine.games.registry import GAMES, rules_for, shuffle_and_deal
from engine.record import from_record, to_record
from tests.support.deals import MIDDLING, STRONG, WEAK, swedish
from tests.support.secrecy import knowledge


@pytest.mark.parametrize(
    ("game", "preset"),
    [(name, each) for name, game in GAMES.items() for each in game.rules.presets],
)
def test_any_position_is_dealt_afresh_and_looks_the_same_to_its_seat(game, preset):
    random, rules = Random(preset), rules_for(game, GAMES[game].rules.presets[preset])
    positions = changed = 0
    for players in rules.seats:
        deal = shuffle_and_deal(rules, random, dealer=0, scores=[25] * players)
        while not deal.finished:
            fresh = from_record(to_record(redeal(deal, seed=positions)))
            assert seat_view(fresh, deal.on_turn) == seat_view(deal, deal.on_turn)
            positions, changed = positions + 1, changed + (fresh.hands != deal.hands)
            deal = deal.apply(random.choice([m for m in deal.legal_moves() if m.verb != "rams"]))
    assert changed > 0.7 * positions


@pytest.mark.parametrize(
    ("game", "preset"),
    [(name, each) for name, game in GAMES.items() for each in game.rules.presets],
)
def test_a_deal_for_others_keeps_every_card_that_its_seat_saw_where_it_was(game, preset):
    random, rules = Random(preset), rules_for(game, GAMES[game].rules.presets[preset])
    for players in rules.seats:
        deal = shuffle_and_deal(rules, random, dealer=0, scores=[25] * players)
        while not deal.finished:
            deal = deal.apply(random.choice(deal.legal_moves()))
        public, held = knowledge(to_record(deal))
        fresh = from_record(to_record(for_others(deal, 1, range(players), seed=players)))
        assert fresh.moves == ()
        before, after = ([*sum(each.setup.hands, ()), *each.setup.stock] for each in (deal, fresh))
        assert all(
            new == old
            for old, new in zip(before, after, strict=True)
            if str(old) in public | held[1]
        )
        assert for_others(deal, 1, [1], seed=players).setup == deal.setup, "computers keep theirs"


def test_what_is_dealt_for_others_says_nothing_of_a_folded_hand():
    """The folder gets the same cards as often, whether he really held them or his neighbour did."""

    def weak_cards_dealt_to_seat_1(*folded):
        deal = swedish("join, fold, fold", [STRONG, *folded])
        hands = [for_others(deal, 0, [0, 1], seed).setup.hands[1] for seed in range(40)]
        return sum(str(card) in WEAK.split() for hand in hands for card in hand)

    held, not_held = (
        weak_cards_dealt_to_seat_1(WEAK, MIDDLING),
        weak_cards_dealt_to_seat_1(MIDDLING, WEAK),
    )
    assert held < 70, "of 200; by chance it is about 45"
    assert held == pytest.approx(not_held, abs=22)
