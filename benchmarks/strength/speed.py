"""Random playouts of a dealt four-handed position: the search's, and OpenSpiel's C++ oh_hell."""

from collections.abc import Callable
from functools import cache
from random import Random
from statistics import median
from time import process_time

import pyspiel

from benchmarks.strength.players import true_world, view_of_mover
from engine.games.registry import shuffle_and_deal
from engine.games.swedish.rules import SwedishRules
from engine.search.bit_view import BitView
from engine.search.masks import singles
from engine.search.playout import OpenTrick, Playout
from engine.search.tactics import Tactics

_POSITIONS = 100
_PLAYOUTS = 500
_CARDS_TO_PLAY = 20
_OH_HELL = {"players": 4, "num_cards_per_suit": 8, "num_tricks_fixed": 5}


def playouts_a_second() -> tuple[float, float]:
    """Ours and the peer's: medians over positions, timed turn about."""
    random = Random(0)
    rates = [(_rate(_ours(random)), _rate(_oh_hell(random))) for _ in range(_POSITIONS)]
    return median(ours for ours, _ in rates), median(theirs for _, theirs in rates)


def _rate(play_out: Callable[[], object]) -> float:
    started = process_time()
    for _ in range(_PLAYOUTS):
        play_out()
    return _PLAYOUTS / (process_time() - started)


def _ours(random: Random) -> Callable[[], object]:
    deal = shuffle_and_deal(SwedishRules(), random, dealer=3, scores=[100] * 4)
    bits = BitView(view_of_mover(deal))
    hands, choice, each_of = true_world(deal, bits).hands, random.choice, cache(singles)
    at_random = Tactics(
        lead=lambda hand, unseen: choice(each_of(hand)),
        answer=lambda legal, beating, last: choice(each_of(legal)),
    )
    playout = Playout(deal.duty, at_random)
    return lambda: playout.run(hands, bits.playing, bits.live, OpenTrick(0))


def _oh_hell(random: Random) -> Callable[[], object]:
    dealt, choice = pyspiel.load_game("oh_hell", _OH_HELL).new_initial_state(), random.choice
    while dealt.is_chance_node():
        dealt.apply_action(choice(dealt.legal_actions()))
    for _ in range(dealt.num_players()):  # The bids.
        dealt.apply_action(choice(dealt.legal_actions()))

    def play_out() -> object:
        state = dealt.clone()
        for _ in range(_CARDS_TO_PLAY):
            state.apply_action(choice(state.legal_actions()))
        assert state.is_terminal()
        return state

    return play_out
