"""The named contests that `python -m benchmarks.strength` can run."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from benchmarks.strength.arena import (
    DEALS_IN_AN_EVENING,
    FIRST_SEED,
    Estimate,
    deal_by_deal,
    match,
)
from benchmarks.strength.players import (
    Player,
    always,
    easy_player,
    expert_player,
    hurried_expert,
    plain_player,
)
from benchmarks.strength.response import gain_of_a_best_response
from benchmarks.strength.values import costs_and_losses, cpu_a_move
from engine.core.moves import Verb
from engine.core.rules import Rules
from engine.games.russian.rules import RussianRules
from engine.games.swedish.rules import SwedishRules

_SWEDISH, _RUSSIAN, _ACES = SwedishRules(), RussianRules(), RussianRules(aces=True)


class Contest(NamedTuple):
    """`report` runs it on so many seeds, and describes the result. `seeds` is the default."""

    report: Callable[[int], str]
    seeds: int


def _whole(rules: Rules, seats: int, challenger: Player, field: Player, seeds: int) -> Contest:
    """A contest over whole evenings or games. See `match`."""

    def report(seeds: int) -> str:
        results = match(rules, seats, challenger, field, range(FIRST_SEED, FIRST_SEED + seeds))
        if isinstance(rules, RussianRules):
            size = f"share of {seeds * seats} games won (even is {1 / seats:.3f})"
        else:
            size = f"markers a deal over {seeds * seats * DEALS_IN_AN_EVENING} deals (even is 0)"
        return f"{size}: {Estimate.of(results)}"

    return Contest(report, seeds)


def _paired(rules: Rules, seats: int, challenger: Player, field: Player, seeds: int) -> Contest:
    """A contest that compares the players deal by deal. See `deal_by_deal`."""

    def report(seeds: int) -> str:
        gains = deal_by_deal(rules, seats, challenger, field, range(FIRST_SEED, FIRST_SEED + seeds))
        if isinstance(rules, RussianRules):
            a_game = Estimate.of([gain * len(gains) / seeds for gain in gains])
            return f"chance of winning gained in a game, over {len(gains) * seats} deals: {a_game}"
        return f"markers gained a deal, over {len(gains) * seats} deals: {Estimate.of(gains)}"

    return Contest(report, seeds)


def _ismcts(seeds: int) -> str:
    from benchmarks.strength.peer import ismcts_player  # Only this needs the `bench` extra.

    return _whole(_SWEDISH, 3, ismcts_player(100), expert_player, seeds).report(seeds)


def _speed(seeds: int) -> str:
    from benchmarks.strength.speed import playouts_a_second  # Needs the `bench` extra.

    ours, theirs = playouts_a_second(seeds)
    return f"{ours:.0f} playouts a second, oh_hell {theirs:.0f}: {ours / theirs:.2f} times as fast"


CONTESTS = {
    "swedish-plain-easy": _whole(_SWEDISH, 4, plain_player, easy_player, 200),
    "russian-plain-easy": _whole(_RUSSIAN, 3, plain_player, easy_player, 200),
    "swedish-expert-plain": _whole(_SWEDISH, 4, expert_player, plain_player, 60),
    "russian-expert-plain": _whole(_RUSSIAN, 3, expert_player, plain_player, 60),
    "aces-expert-plain": _whole(_ACES, 3, expert_player, plain_player, 400),
    "swedish-search": _paired(_SWEDISH, 4, expert_player, hurried_expert, 60),
    "russian-search": _paired(_RUSSIAN, 3, expert_player, hurried_expert, 60),
    "swedish-join-expert": _whole(_SWEDISH, 3, always(Verb.JOIN), expert_player, 10),
    "swedish-swap-expert": _whole(_SWEDISH, 3, always(Verb.SWAP), expert_player, 10),
    "swedish-rams-expert": _whole(_SWEDISH, 3, always(Verb.RAMS), expert_player, 5),
    "swedish-ismcts-expert": Contest(_ismcts, 6),
    "swedish-response": Contest(gain_of_a_best_response, 120),
    "swedish-values-easy": Contest(partial(costs_and_losses, _SWEDISH, 4, easy_player), 100),
    "swedish-values-plain": Contest(partial(costs_and_losses, _SWEDISH, 4, plain_player), 300),
    "russian-values-easy": Contest(partial(costs_and_losses, _RUSSIAN, 3, easy_player), 60),
    "russian-values-plain": Contest(partial(costs_and_losses, _RUSSIAN, 3, plain_player), 180),
    "swedish-cpu": Contest(partial(cpu_a_move, _SWEDISH, 4), 5),
    "russian-cpu": Contest(partial(cpu_a_move, _RUSSIAN, 3), 5),
    "speed": Contest(_speed, 100),
}
