"""Luck: how much more a dealt hand is worth than the average hand.

Every hand is valued as if it were the first to speak, and is compared with random hands in that
same position. So no choice in the deal can change it, and its mean is zero whatever errors the
networks have.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from engine.ai.expert import model_for
from engine.core.cards import HAND_SIZE, Card, Cards, pack
from engine.core.deal import FAR_OFF, AnyDeal, Setup, in_order
from engine.core.rules import Rules
from engine.core.views import seat_view
from engine.games.registry import game_of, start
from engine.search.batch import Floats
from engine.search.masks import layout_for
from engine.search.network import shipped
from engine.search.policy import Question
from engine.search.trial import Trial

_RANDOM_HANDS = 256


class _Situation(NamedTuple):
    """All but the hand that its worth depends on. Its holder is the first in `scores`."""

    rules: Rules
    turned: Card
    scores: tuple[int, ...]
    pot: int = 0
    deals_left: int = FAR_OFF


def luck_by_seat(deal: AnyDeal) -> list[float]:
    """Each seat's luck, valued as in a game's first deal, since later scores come from choices."""
    rules, hands = deal.rules, deal.setup.hands
    scores = (game_of(rules).opening_score(rules),) * len(hands)
    return _luck(_Situation(rules, deal.setup.turned, scores), hands)


def luck_at_the_stakes(deal: AnyDeal, seat: int) -> float:
    """One seat's luck, valued with the pot and the scores that the deal began with."""
    setup = deal.setup
    seats = len(setup.hands)
    scores = tuple(setup.scores[each] for each in in_order((seat - 1) % seats, seats))
    situation = _Situation(deal.rules, setup.turned, scores, setup.pot, setup.deals_left)
    return _luck(situation, [setup.hands[seat]])[0]


def _luck(situation: _Situation, hands: Sequence[Cards]) -> list[float]:
    trial, average = _yardstick(situation)
    return [worth - average for worth in _worths(trial, situation, hands).tolist()]


@lru_cache(maxsize=1024)
def _yardstick(situation: _Situation) -> tuple[Trial, float]:
    """The position of the first to speak, and what the average hand is worth in it."""
    rules, seats = situation.rules, len(situation.scores)
    cards = [card for card in pack(rules.pack_size(seats)) if card != situation.turned]
    random = Random(str(situation.turned))
    deal = _any_deal(situation, cards, random)
    while deal.finished:  # Somebody was dealt cards that win outright.
        deal = _any_deal(situation, cards, random)
    trial = Trial(model_for(seat_view(deal, deal.on_turn)), shipped(rules.game))
    hands = [tuple(random.sample(cards, HAND_SIZE)) for _ in range(_RANDOM_HANDS)]
    return trial, float(_worths(trial, situation, hands).mean())


def _any_deal(situation: _Situation, cards: list[Card], random: Random) -> AnyDeal:
    """A random deal in which seat 0 speaks first."""
    seats, shuffled = len(situation.scores), random.sample(cards, len(cards))
    hands = tuple(tuple(shuffled.pop() for _ in range(HAND_SIZE)) for _ in range(seats))
    setup = Setup(
        **situation._asdict(),
        dealer=seats - 1,
        hands=hands,
        stock=tuple(shuffled),
        passes=(0,) * seats,
    )
    return start(game_of(situation.rules).trimmed(setup))


def _worths(trial: Trial, situation: _Situation, hands: Sequence[Cards]) -> Floats:
    """What each of these hands is worth in the trial's position, if it is played well."""
    batch = trial.position.take(np.zeros(len(hands), np.int64))
    batch.held[trial.seat] = [*map(layout_for(situation.turned.suit).mask, hands)]
    _, outputs = trial.policy.judge(Question.of(trial.simulator, batch))
    trial.simulator.open(batch)  # It finds the hands that win outright.
    worths: Floats = np.where(batch.winner == trial.seat, 1, trial.zero + trial.unit * outputs)
    return worths
