"""Measures how accurate and repeatable the expert's values are, and the CPU time that they take."""

from dataclasses import replace
from random import Random
from statistics import fmean
from time import process_time

from benchmarks.strength.arena import FIRST_SEED, Estimate, played, seated, sitting, worth
from benchmarks.strength.players import Player, expert_player, hurried_expert, view_of_mover
from bot.runtime.cpu_budget import CpuBudget
from engine.ai import coaching, expert
from engine.ai.report import Grade
from engine.ai.review import Decision, review
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.rules import Rules
from engine.games.registry import start

_SERIOUS = (Grade.MISTAKE, Grade.BLUNDER)


def costs_and_losses(rules: Rules, seats: int, weaker: Player, seeds: int) -> str:
    """Compare what a weaker player loses among experts with what its reviews say that it loses.

    The real loss is measured against the expert in its seat, on the same cards. The experts here do
    not search, which makes it cheap to play enough deals.
    """
    costs, losses, faults = [], [], list[tuple[Decision, Decision]]()
    for seed in range(FIRST_SEED, FIRST_SEED + seeds):
        luck = Random(f"weaker {seed}")
        for usual in sitting(rules, [hurried_expert] * seats, seed):
            tables = (seated(seats, seat, weaker, hurried_expert) for seat in range(seats))
            ends = [played(start(usual.setup), players, luck) for players in tables]
            losses.append(fmean(worth(usual)[s] - worth(end)[s] for s, end in enumerate(ends)))
            seat = luck.randrange(seats)
            decisions = list(review(ends[seat], seat))
            costs.append(sum(decision.settled.cost for decision in decisions))
            faults += [(each, replace(each, seed=FIRST_SEED)) for each in decisions if each.grade]
    again = [other for first, other in faults if first.grade in _SERIOUS]
    return (
        f"{len(costs)} deals: costs {Estimate.of(costs)} a deal, loss {Estimate.of(losses)}; "
        f"of {len(again)} mistakes and blunders, on another seed "
        f"{fmean(each.grade in _SERIOUS for each in again):.1%} are so again and "
        f"{fmean(each.grade is not None for each in again):.1%} are at least slips"
    )


def cpu_a_move(rules: Rules, seats: int, seeds: int) -> str:
    """Milliseconds of CPU, with no limit and under some settings of `RAMS_THINK_MS`."""
    times: list[tuple[float, bool]] = []
    views = []

    def timed(deal: AnyDeal, random: Random) -> Move:
        views.append(view := view_of_mover(deal))
        started = process_time()
        move = expert.choose(view)
        times.append((1000 * (process_time() - started), len(view.legal) > 1))
        return move

    next(sitting(rules, [expert_player] * seats, 0))  # Loads the weights.
    for seed in range(FIRST_SEED, FIRST_SEED + seeds):
        list(sitting(rules, [timed] * seats, seed))
    report = (
        f"{len(times)} moves: mean {fmean(ms for ms, _ in times):.1f} ms, "
        f"{fmean(ms for ms, free in times if free):.1f} with a choice, most {max(times)[0]:.0f}"
    )
    for limit in 5, 20, 100:
        spent = []
        for view in views[::5]:
            started = process_time()
            expert.choose(view, CpuBudget(limit))
            spent.append(1000 * (process_time() - started))
        report += f"; longest within {limit}: {max(spent):.1f}"
    hints = []
    for view in [each for each in views if len(each.legal) > 1][::3]:
        started = process_time()
        coaching.advise(view)
        hints.append(1000 * (process_time() - started))
    return f"{report}; {len(hints)} hints: mean {fmean(hints):.0f} ms, most {max(hints):.0f}"
