"""OpenSpiel's Python ISMCTS as a Swedish player, with the expert's sampler and measure of worth."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from benchmarks.strength.players import Player, view_of_mover
from bot.runtime.cpu_budget import CpuBudget
from engine.ai.budget import OutOfTime
from engine.ai.expert import model_for
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.search.bit_view import BitView
from engine.search.worlds import worlds

_EXPLORATION = 8.0  # In markers. The best of 3, 8 and 20 on the tuning seeds.
# ISMCTS asks its game only whether it is sequential and has hidden cards.
_SAME_KIND_OF_GAME = pyspiel.load_game("oh_hell")


class _State:
    """The engine's deal, with as much of `pyspiel.State` as ISMCTS uses."""

    def __init__(self, deal: AnyDeal) -> None:
        self.deal = deal
        self._legal: tuple[Move, ...] = ()

    def get_game(self) -> Any:
        return _SAME_KIND_OF_GAME

    def clone(self) -> "_State":
        return _State(self.deal)

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.deal.finished

    def current_player(self) -> int:
        return self.deal.on_turn

    def information_state_string(self) -> str:
        return " ".join(map(str, (*sorted(self.deal.hands[self.deal.on_turn]), *self.deal.moves)))

    def legal_actions(self, player: int | None = None) -> list[int]:
        self._legal = self._legal or self.deal.legal_moves()
        return list(range(len(self._legal)))

    def apply_action(self, action: int) -> None:
        move = (self._legal or self.deal.legal_moves())[action]
        self.deal, self._legal = self.deal.apply(move), ()

    def returns(self) -> list[float]:
        return _markers(self.deal.scores, self.deal.pot)


def _markers(scores: Sequence[int], pot: int) -> list[float]:
    return [score + pot / len(scores) for score in scores]


def ismcts_player(milliseconds: float) -> Player:
    def player(deal: AnyDeal, random: Random) -> Move:
        legal = deal.legal_moves()
        if len(legal) == 1:
            return legal[0]
        luck = np.random.RandomState(random.getrandbits(32))
        evaluator = mcts.RandomRolloutEvaluator(1, luck)
        bot = ismcts.ISMCTSBot(
            _SAME_KIND_OF_GAME, evaluator, _EXPLORATION, 10**9, random_state=luck
        )
        bot.set_resampler(_Resampler(deal, random, milliseconds))
        root = _State(deal)
        with suppress(OutOfTime):
            bot.run_search(root)
        # The most visited move, as ISMCTS has it, but with ties going to the better average.
        tried = bot.lookup_node(root).child_info
        best: int = max(tried, key=lambda action: (tried[action].visits, tried[action].value()))
        return legal[best]

    return player


class _Resampler:
    """Deals the unseen cards for ISMCTS, and stops it on time, since it can only count its runs."""

    def __init__(self, deal: AnyDeal, random: Random, milliseconds: float) -> None:
        self._budget = CpuBudget(milliseconds)
        self._deal = deal
        self._bits = BitView(view_of_mover(deal))
        self._worlds = worlds(model_for(self._bits.view), random)
        self._done = 0

    def __call__(self, root: _State, seat: int) -> _State:
        if self._done > len(self._bits.view.legal):
            self._budget.check()
        self._done += 1
        world, cards = next(self._worlds), self._bits.layout.cards
        stock = tuple(card for bit in world.stock for card in cards(bit))
        return _State(replace(self._deal, hands=tuple(map(cards, world.hands)), stock=stock))
