"""Luck is the dealt cards alone, and its words follow its measured spread."""

from collections import Counter
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from engine.ai import judge, plain
from engine.ai.luck import luck_at_the_stakes, luck_by_seat
from engine.ai.report import Luck, luck_of
from engine.core.cards import parse_cards
from engine.core.moves import Verb
from engine.games.registry import GAMES, rules_for, shuffle_and_deal, start
from tests.support.positions import turn_of

TABLES = [
    *((game, {}, seats) for game in GAMES for seats in GAMES[game].rules.seats),
    ("russian", {"aces": True}, 3),
    ("russian", {"start": 10}, 3),
    ("russian", {"start": 100}, 3),
]


def fresh_deals(rules, seats, count):
    random, scores = Random(1), [GAMES[rules.game].opening_score(rules)] * seats
    return [shuffle_and_deal(rules, random, dealer=0, scores=scores) for _ in range(count)]


def always_in(view):
    staying = (move for move in view.legal if move.verb in (Verb.KEEP, Verb.JOIN))
    return next(staying, None) or plain.choose(view)


@pytest.mark.parametrize(("game", "changes", "seats"), TABLES)
def test_every_seats_luck_averages_zero_and_has_the_stated_spread(game, changes, seats):
    rules = rules_for(game, changes)
    by_deal = [luck_by_seat(deal) for deal in fresh_deals(rules, seats, 300)]
    spread = GAMES[game].luck_spread(rules, seats)
    for own in zip(*by_deal, strict=True):
        assert abs(fmean(own)) < 3.5 * spread / sqrt(len(own))
    assert stdev(each for deal in by_deal for each in deal) == pytest.approx(spread, rel=0.25)


@pytest.mark.parametrize("game", GAMES)
def test_no_way_of_playing_changes_anybodys_luck(game):
    random = Random(2)
    for dealt in fresh_deals(rules_for(game, {}), 3, 5):
        for choose in (always_in, lambda view: random.choice(view.legal), judge.choose):
            deal = dealt
            while not deal.finished:
                deal = deal.apply(choose(turn_of(deal)))
            assert luck_by_seat(deal) == luck_by_seat(dealt)


@pytest.mark.parametrize("game", GAMES)
def test_the_scores_that_earlier_choices_left_change_only_what_the_luck_is_worth(game):
    (first,) = fresh_deals(rules_for(game, {}), 3, 1)
    later = start(replace(first.setup, scores=(90, 12, 12), pot=40 * (game == "swedish")))
    assert luck_by_seat(later) == luck_by_seat(first)
    assert luck_at_the_stakes(first, 0) == pytest.approx(luck_by_seat(first)[0], abs=1e-5)
    assert luck_at_the_stakes(later, 0) != pytest.approx(luck_by_seat(first)[0], abs=1e-3)


def test_cards_that_win_outright_are_worth_the_whole_game():
    rules = rules_for("russian", {"aces": True, "four_aces": "wins"})
    (deal,) = fresh_deals(rules, 2, 1)
    hands = parse_cards("AS AH AD AC 7C"), parse_cards("7S 8S 9H 7D 8C")
    (turned,) = parse_cards("6H")
    won = start(replace(deal.setup, hands=hands, turned=turned, stock=()))
    assert won.winner == 0
    assert luck_by_seat(won)[0] == pytest.approx(0.5, abs=0.07)


@pytest.mark.parametrize("game", GAMES)
def test_about_half_of_all_evenings_have_average_cards_and_few_have_extreme_ones(game):
    rules = rules_for(game, {})
    hands = [each for deal in fresh_deals(rules, 4, 500) for each in luck_by_seat(deal)]
    evenings = [sum(hands[first::200]) for first in range(200)]
    words = Counter(luck_of(amount, rules, seats=4, deals=10) for amount in evenings)
    assert set(words) == set(Luck)
    assert 70 < words[Luck.AVERAGE] < 120
    assert words[Luck.GREAT] + words[Luck.AWFUL] < 45
