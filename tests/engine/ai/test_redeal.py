"""Dealing afresh what one seat has not seen."""

from random import Random

import pytest

from engine.ai.redeal import redeal
from engine.core.views import seat_view
from engine.games.registry import GAMES, rules_for, shuffle_and_deal
from engine.record import from_record, to_record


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
