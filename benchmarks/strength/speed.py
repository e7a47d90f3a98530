"""Random playouts of a dealt four-handed position: the search's, and OpenSpiel's C++ oh_hell."""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import numpy as np
import pyspiel

from benchmarks.strength.players import true_world, view_of_mover
from engine.ai.expert import model_for
from engine.core.moves import Move, Verb
from engine.games.registry import shuffle_and_deal
from engine.games.swedish.rules import SwedishRules
from engine.search.batch import slots
from engine.search.network import shipped
from engine.search.trial import Trial

_PLAYOUTS = 500
_CARDS_TO_PLAY = 20
_OH_HELL = {"players": 4, "num_cards_per_suit": 8, "num_tricks_fixed": 5}


def playouts_a_second(positions: int) -> tuple[float, float]:
    """The median rates of the simulator and of OpenSpiel, timed alternately."""
    random = Random(0)
    rates = [(_rate(_ours(random)), _rate(_oh_hell(random))) for _ in range(positions)]
    return median(ours for ours, _ in rates), median(theirs for _, theirs in rates)


def _rate(play_out: Callable[[], None]) -> float:
    started = process_time()
    play_out()
    return _PLAYOUTS / (process_time() - started)


def _ours(random: Random) -> Callable[[], None]:
    deal = shuffle_and_deal(SwedishRules(), random, dealer=3, scores=[100] * 4)
    for _ in deal.hands:
        deal = deal.apply(Move(Verb.JOIN))
    trial = Trial(model_for(view_of_mover(deal)), shipped(deal.rules.game))
    batch = trial.dealt([true_world(deal)] * _PLAYOUTS)
    luck = np.random.default_rng(random.getrandbits(32))

    def play_out() -> None:
        for _ in range(_CARDS_TO_PLAY):
            cards = slots(trial.simulator.playable(batch))
            chosen = luck.integers(np.count_nonzero(cards, axis=0))
            trial.simulator.play(batch, cards[chosen, batch.columns])

    return play_out


def _oh_hell(random: Random) -> Callable[[], None]:
    dealt, choice = pyspiel.load_game("oh_hell", _OH_HELL).new_initial_state(), random.choice
    while dealt.is_chance_node():
        dealt.apply_action(choice(dealt.legal_actions()))
    for _ in range(dealt.num_players()):  # The bids.
        dealt.apply_action(choice(dealt.legal_actions()))

    def play_out() -> None:
        for _ in range(_PLAYOUTS):
            state = dealt.clone()
            for _ in range(_CARDS_TO_PLAY):
                state.apply_action(choice(state.legal_actions()))
            assert state.is_terminal()

    return play_out
