"""A drill: a few questions, each a choice between two moves in a position.

A toss decides whether a question is a puzzle or its look-alike, and another which move comes first.
So whoever answers without looking at the cards is right half the time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bot.domain.coach.leaks import Leak
from bot.domain.tables.clock import DAY
from bot.domain.tables.mistakes import Mistake
from engine.ai.habits import Habit
from engine.ai.puzzles import CLEAR_LOSS, Puzzle, PuzzleSearch, Trap, can_be_asked
from engine.core.moves import Move

QUESTIONS = 5
MOST_POSITIONS = 60  # Kept for one member and game.
KEPT_FOR = 365 * DAY  # After the member's last deal or answer in that game.
_TRAPS_TO_TRY = 3
_FIRST_REST, _LONGER_REST = DAY, 3  # After a success. Each further success multiplies the rest.
_MOST_SUCCESSES = 5
# For somebody with no leak of their own. Both games have them.
_COMMON_HABITS = (
    Habit.PLAYS_TOO_OFTEN,
    Habit.LEADS_TOO_LOW,
    Habit.LEADS_TRUMPS_TOO_OFTEN,
    Habit.LETS_TRICKS_GO,
    Habit.THROWS_HIGH_CARDS,
)


class Position(NamedTuple):
    """A position that is kept to be asked: a mistake from a deal, or a miss in a drill."""

    id: int
    trap: Trap
    habits: tuple[Habit, ...]
    is_own: bool  # It is from one of the member's deals.
    was_missed: bool  # The latest time that it was asked.
    successes: int  # In a row.

    @property
    def was_asked(self) -> bool:
        return self.was_missed or self.successes > 0


@dataclass(frozen=True)
class Question:
    puzzle: Puzzle
    choices: tuple[Move, Move]
    is_look_alike: bool  # The move that was a mistake elsewhere is right here.
    position: Position | None  # The kept position that it asks, if it is one.

    @property
    def is_own(self) -> bool:
        return self.position is not None and self.position.is_own


@dataclass(frozen=True)
class Drill:
    """One sitting, with its latest question. `number` counts the questions from 1."""

    id: int
    question: Question
    number: int = 1
    answers: tuple[bool, ...] = ()  # Whether each was right.

    @property
    def is_answered(self) -> bool:
        return len(self.answers) == self.number

    @property
    def is_over(self) -> bool:
        return len(self.answers) == QUESTIONS

    def answered(self, choice: int) -> "Drill":
        is_right = self.question.choices[choice] == self.question.puzzle.right
        return replace(self, answers=(*self.answers, is_right))

    def asking(self, question: Question) -> "Drill":
        return replace(self, question=question, number=self.number + 1)


def is_worth_asking(mistake: Mistake) -> bool:
    return mistake.lost >= CLEAR_LOSS and can_be_asked(*mistake.habits)


def most_urgent(due: Sequence[Position], leaks: Sequence[Leak], random: Random) -> list[Position]:
    """The positions to try next: misses first, then those that show a leak."""
    leaking = {leak.habit for leak in leaks}
    mixed = random.sample(due, len(due))
    mixed.sort(key=lambda each: (not each.was_missed, leaking.isdisjoint(each.habits)))
    return mixed[:_TRAPS_TO_TRY]


def search_for(
    game: str, positions: Sequence[Position], leaks: Sequence[Leak], random: Random
) -> PuzzleSearch:
    """Ask for a puzzle from these positions, or else one of the same kind as a leak."""
    own = [leak.habit for leak in leaks if can_be_asked(leak.habit)]
    habits = [*random.sample(own, len(own)), *random.sample(_COMMON_HABITS, len(_COMMON_HABITS))]
    traps = tuple(position.trap for position in positions)
    return PuzzleSearch(game, traps, tuple(habits), random.getrandbits(48))


def unfit(positions: Sequence[Position], search: PuzzleSearch) -> Sequence[Position]:
    """The positions of which a finished search could make no fair question."""
    return positions[: len(positions) - len(search.traps)]


def question_from(
    positions: Sequence[Position], search: PuzzleSearch, random: Random
) -> Question | None:
    """The question that a finished search gives, if it found any."""
    if search.puzzle is None or search.look_alike is None:
        return None
    used = positions[-len(search.traps)] if search.trap else None
    is_look_alike = random.choice([False, True])
    puzzle, position = (search.look_alike, None) if is_look_alike else (search.puzzle, used)
    first, second = random.sample([puzzle.right, puzzle.trap.wrong], 2)
    return Question(puzzle, (first, second), is_look_alike, position)


def rest_after(successes: int) -> float:
    """How long a position is left alone after so many successes in a row."""
    return float(_FIRST_REST * _LONGER_REST ** (min(successes, _MOST_SUCCESSES) - 1))
