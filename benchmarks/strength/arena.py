"""Plays one challenger against copies of another player, on the same cards from every seat."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from benchmarks.strength.players import Player
from engine.core.deal import AnyDeal, Stance, in_order
from engine.core.rules import Rules
from engine.games.registry import game_of, shuffle_and_deal, start
from engine.games.russian import sheet
from engine.games.russian.rules import RussianRules
from engine.games.russian.simulator import pace_of
from engine.search.network import shipped

FIRST_SEED = 1_000_000  # Tune on lower seeds only.
DEALS_IN_AN_EVENING = 12
_MOST_DEALS_IN_A_GAME = 60


class Estimate(NamedTuple):
    """The mean of some results, with a 95% confidence interval."""

    mean: float
    margin: float  # Half of the 95% interval.

    @classmethod
    def of(cls, results: Sequence[float]) -> "Estimate":
        freedom = len(results) - 1
        students_t = 1.96 + 2.4 / freedom + 3.3 / freedom**2  # Within 1% from five results up.
        return cls(fmean(results), students_t * stdev(results) / sqrt(len(results)))

    def __str__(self) -> str:
        return f"{self.mean:+.4f} ± {self.margin:.4f}"


def match(
    rules: Rules, seats: int, challenger: Player, field: Player, seeds: Sequence[int]
) -> list[float]:
    """For each seed, the challenger's markers a deal, or its share of the games won."""

    def from_seat(seat: int, seed: int) -> float:
        deals = list(sitting(rules, seated(seats, seat, challenger, field), seed))
        if isinstance(rules, RussianRules):
            return worth(deals[-1])[seat]
        won = sum(deal.scores[seat] - deal.setup.scores[seat] for deal in deals)
        return (won + deals[-1].pot / seats) / len(deals)

    return [fmean(from_seat(seat, seed) for seat in range(seats)) for seed in seeds]


def deal_by_deal(
    rules: Rules, seats: int, challenger: Player, field: Player, seeds: Sequence[int]
) -> list[float]:
    """For each deal that the field plays alone, what the challenger gains in a seat, on average.

    Where both make the same moves the gain is exactly 0, so far fewer deals are needed than for
    `match`. The field's moves must depend on the position alone.
    """
    gains = []
    for seed in seeds:
        luck = Random(f"challenger {seed}")
        for usual in sitting(rules, [field] * seats, seed):
            deal, ends = start(usual.setup), {}
            for move in usual.moves:
                seat = deal.on_turn
                if seat not in ends and (other := challenger(deal, luck)) != move:
                    players = seated(seats, seat, challenger, field)
                    ends[seat] = played(deal.apply(other), players, luck)
                deal = deal.apply(move)
            gains.append(sum(worth(end)[s] - worth(usual)[s] for s, end in ends.items()) / seats)
    return gains


def sitting(rules: Rules, players: list[Player], seed: int) -> Iterator[AnyDeal]:
    """Play a Swedish evening or a Russian game, and yield each finished deal.

    A Swedish player with too few markers to play is given a new starting balance.
    """
    # Two generators, so that a player's use of randomness cannot change the cards.
    cards, luck = Random(f"cards {seed}"), Random(f"players {seed}")
    game, seats = game_of(rules), len(players)
    scores, passes, pot = [game.opening_score(rules)] * seats, [0] * seats, 0
    most = _MOST_DEALS_IN_A_GAME if isinstance(rules, RussianRules) else DEALS_IN_AN_EVENING
    for number in range(most):
        dealer, left = number % seats, most - number - 1
        deal = shuffle_and_deal(
            rules, cards, dealer=dealer, scores=scores, pot=pot, passes=passes, deals_left=left
        )
        deal = played(deal, players, luck)
        yield deal
        if deal.winner is not None:
            return
        scores = [s if s >= game.least_score else game.opening_score(rules) for s in deal.scores]
        passes = [run + 1 if deal.stances[s] is Stance.OUT else 0 for s, run in enumerate(passes)]
        pot = deal.pot


def worth(deal: AnyDeal) -> list[float]:
    """Each seat's worth after a deal: markers with a share of the pot, or the chance of winning.

    The chance is as the expert's sheet network estimates it.
    """
    seats, rules = range(len(deal.scores)), deal.rules
    if not isinstance(rules, RussianRules):
        return [score + deal.pot / len(seats) for score in deal.scores]
    if deal.winner is not None or not deal.setup.deals_left:
        return [float(seat == game_of(rules).leader(deal)) for seat in seats]
    order = in_order(deal.order[0], len(seats))
    scores, deals = np.array([[deal.scores[seat]] for seat in order]), deal.setup.deals_left
    pace, network = pace_of(rules, deal.trump), shipped(rules.game)["sheet"]
    chances = sheet.chances(network, scores, np.array([deals]), pace)
    return [float(chances[order.index(seat), 0]) for seat in seats]


def seated(seats: int, seat: int, challenger: Player, field: Player) -> list[Player]:
    return [challenger if other == seat else field for other in range(seats)]


def played(deal: AnyDeal, players: list[Player], luck: Random) -> AnyDeal:
    while not deal.finished:
        deal = deal.apply(players[deal.on_turn](deal, luck))
    return deal
