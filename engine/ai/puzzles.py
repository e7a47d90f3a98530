"""The types of a drill's puzzles. They are kept apart so as to be usable without numpy."""

from typing import Any, NamedTuple

from engine.ai.advice import Why
from engine.ai.habits import Habit
from engine.core.moves import Move

CLEAR_LOSS = 0.05  # The least `Verdict.lost` of a mistake that is worth asking about.
# These choices have almost no look-alike with the opposite answer.
_ONE_SIDED = {Habit.MISSES_THE_CALL, Habit.LEAVES_THE_TURNED_CARD, Habit.TAKES_THE_TURNED_CARD}


def can_be_asked(*habits: Habit) -> bool:
    return _ONE_SIDED.isdisjoint(habits)


class Trap(NamedTuple):
    """A position, as the record of a deal so far, and a mistake that can be made in it."""

    record: dict[str, Any]
    wrong: Move


class Puzzle(NamedTuple):
    """A trap, with the best move and the reason why it is clearly better."""

    trap: Trap
    right: Move
    why: Why


class PuzzleSearch(NamedTuple):
    """The search for two puzzles that look alike and have opposite answers.

    It is made in short pieces, so that other work can be done between them. It takes the first of
    `traps` that serves, dropping those before it, or else deals until one of `habits` shows.
    """

    game: str
    traps: tuple[Trap, ...]
    habits: tuple[Habit, ...]
    seed: int
    positions_tried: int = 0  # For the puzzle that is now being looked for.
    has_failed: bool = False  # It has dealt in vain, so it tries no more traps and gives up sooner.
    puzzle: Puzzle | None = None
    look_alike: Puzzle | None = None

    @property
    def trap(self) -> Trap | None:
        """The trap that is being tried, or that has served."""
        return self.traps[0] if self.traps and not self.has_failed else None

    @property
    def is_done(self) -> bool:
        return self.look_alike is not None or not (self.trap or self.habits)
