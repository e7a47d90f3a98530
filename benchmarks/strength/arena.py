"""One challenger against a field of equals. The same cards are replayed from every seat."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.strength.players import Player
from engine.core.deal import AnyDeal, Stance
from engine.core.rules import Rules
from engine.games.registry import shuffle_and_deal
from engine.games.russian.rules import RussianRules
from engine.games.swedish.rules import MARKERS_TO_PLAY

DEALS_IN_AN_EVENING = 12
_MOST_DEALS_IN_A_GAME = 60
_PURSE = 100


class Estimate(NamedTuple):
    mean: float
    margin: float  # Half of the 95% interval.

    @classmethod
    def of(cls, results: Sequence[float]) -> "Estimate":
        freedom = len(results) - 1
        students_t = 1.96 + 2.4 / freedom + 3.3 / freedom**2  # Within 1% from five results up.
        return cls(fmean(results), students_t * stdev(results) / sqrt(len(results)))


def match(
    rules: Rules, seats: int, challenger: Player, field: Player, seeds: Sequence[int]
) -> list[float]:
    """For each seed, the challenger's markers a deal, or its share of the games won."""
    sitting: Callable[[Rules, list[Player], int], list[float]]
    sitting = russian_game if isinstance(rules, RussianRules) else swedish_evening

    def from_seat(seat: int, seed: int) -> float:
        players = [challenger if other == seat else field for other in range(seats)]
        return sitting(rules, players, seed)[seat]

    return [fmean(from_seat(seat, seed) for seat in range(seats)) for seed in seeds]


def swedish_evening(rules: Rules, players: list[Player], seed: int) -> list[float]:
    """As at a real table, a short purse is refilled and the last pot is shared."""
    cards, luck = _sources(seed)
    seats, pot = len(players), 0
    purses, won = [_PURSE] * seats, [0] * seats
    for number in range(DEALS_IN_AN_EVENING):
        deal = shuffle_and_deal(rules, cards, dealer=number % seats, scores=purses, pot=pot)
        deal = _played(deal, players, luck)
        won = [total + now - was for total, now, was in zip(won, deal.scores, purses, strict=True)]
        purses = [purse if purse >= MARKERS_TO_PLAY else _PURSE for purse in deal.scores]
        pot = deal.pot
    return [(total + pot / seats) / DEALS_IN_AN_EVENING for total in won]


def russian_game(rules: Rules, players: list[Player], seed: int) -> list[float]:
    assert isinstance(rules, RussianRules)
    cards, luck = _sources(seed)
    seats = len(players)
    scores, passes = (rules.starting_score,) * seats, [0] * seats
    for number in range(_MOST_DEALS_IN_A_GAME):
        deal = shuffle_and_deal(rules, cards, dealer=number % seats, scores=scores, passes=passes)
        deal = _played(deal, players, luck)
        if deal.winner is not None:
            return [float(seat == deal.winner) for seat in range(seats)]
        scores = deal.scores
        passes = [(run + 1) * (deal.stances[s] is Stance.OUT) for s, run in enumerate(passes)]
    return [(score == min(scores)) / scores.count(min(scores)) for score in scores]


def _sources(seed: int) -> tuple[Random, Random]:
    """Apart, so that no player's thinking changes the cards."""
    return Random(f"cards {seed}"), Random(f"players {seed}")


def _played(deal: AnyDeal, players: list[Player], luck: Random) -> AnyDeal:
    while not deal.finished:
        deal = deal.apply(players[deal.on_turn](deal, luck))
    return deal
