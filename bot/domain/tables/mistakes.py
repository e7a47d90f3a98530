"""The mistakes in a judged deal, as the coach remembers them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.ai.habits import Habit
from engine.ai.puzzles import Trap
from engine.ai.report import Verdict
from engine.core.moves import parse_move

MOST_IN_A_DEAL = 3  # For one seat.
_LEAST_LOSS = 0.03  # A smaller `Verdict.lost` is within the error of the networks that judge.


class Mistake(NamedTuple):
    """One move that was worse than the best."""

    habits: tuple[Habit, ...]
    cost: float  # In markers, or in the chance of winning.
    lost: float


class MistakeInDeal(NamedTuple):
    """A mistake, with the position in which it was made."""

    mistake: Mistake
    trap: Trap


def mistakes_by_seat(
    record: dict[str, Any], verdicts: Mapping[int, tuple[int, Verdict]]
) -> dict[int, list[MistakeInDeal]]:
    """The costliest mistakes of each seat that has a verdict, given by its move's index."""
    found: dict[int, list[MistakeInDeal]] = {seat: [] for seat, _ in verdicts.values()}
    moves = record["moves"]
    for index, (seat, verdict) in sorted(verdicts.items(), key=lambda each: -each[1][1].cost):
        if verdict.habits and verdict.lost >= _LEAST_LOSS and len(found[seat]) < MOST_IN_A_DEAL:
            trap = Trap(record | {"moves": moves[:index]}, parse_move(moves[index]))
            found[seat].append(
                MistakeInDeal(Mistake(verdict.habits, verdict.cost, verdict.lost), trap)
            )
    return found
