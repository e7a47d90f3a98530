"""A best response: a copy of the expert's networks, trained further against the originals."""

from collections import deque
from functools import partial

from numpy.random import default_rng

from benchmarks.strength.arena import Estimate
from engine.games.swedish.rules import SwedishRules
from engine.search.network import shipped
from engine.search.policy import Policy
from training.course import train
from training.lessons import Duel
from training.tables import swedish

_TABLES, _DEALS_A_TABLE = 100, 2000


def gain_of_a_best_response(rounds: int) -> str:
    """In markers a deal at a classic Swedish table of four, where neither side searches."""
    rivals, random = shipped(SwedishRules.game), default_rng(2)
    tables = partial(swedish, table=(SwedishRules(), 4))
    (response,) = deque(train(tables, rounds, random, rivals), maxlen=1)  # After the last round.
    gains = []
    for _ in range(_TABLES):
        simulator, dealt = tables(random, rivals, _DEALS_A_TABLE)
        worths = []
        for policy in Duel(response, rivals), Policy(rivals):
            batch = dealt.take(dealt.columns)
            policy.play_out(simulator, batch)
            worths.append(simulator.worth(batch).take(batch.place(Duel.learners_seat(batch))))
        gains.append(float((worths[0] - worths[1]).mean()))
    return f"after {rounds} rounds, over {_TABLES * _DEALS_A_TABLE} deals: {Estimate.of(gains)}"
