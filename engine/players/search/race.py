"""Tries each move in the same deals, and drops those that have clearly fallen behind."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import sqrt
from operator import mul, sub

from engine.cards import HAND_SIZE
from engine.players.habits.hands import Choice
from engine.players.search.game import Ending, Game
from engine.players.search.sampler import World

_FIRST_REVIEW = 32
_ENOUGH_FOR_A_FIGURE = 128
_FEWEST_TO_BREAK_A_HABIT = 8
# Both in standard errors of the difference between two moves.
_CLEARLY_BEHIND = 3.0
_ENOUGH_TO_BREAK_A_HABIT = 0.7


class Race:
    """The first choice is the habit. `witness` is also played out, for the sake of a figure."""

    def __init__(self, game: Game, choices: list[Choice], witness: Choice | None) -> None:
        self.endings: defaultdict[Choice, list[Ending]] = defaultdict(list)
        self._game = game
        self._habit = choices[0]
        self._witness = witness
        self._values: dict[Choice, list[float]] = {choice: [] for choice in choices}

    def run(self, worlds: Iterator[World], keep_thinking: Callable[[int], bool]) -> Choice:
        """Takes at least one sample, and stops early once the matter is settled."""
        review_at = _FIRST_REVIEW
        for done, world in enumerate(worlds, start=1):
            self._try_in(world, done)
            if done == review_at:
                self._drop_stragglers(done)
                review_at += max(_FIRST_REVIEW, done // 4)
            settled = len(self._values) == 1 and done >= _ENOUGH_FOR_A_FIGURE
            if settled or not keep_thinking(done):
                break
        return self._winner()

    def _try_in(self, world: World, done: int) -> None:
        game, witness = self._game, self._witness
        for choice, values in self._values.items():
            ending = game.ending(_with_later_draws_fixed(world, choice), choice)
            self.endings[choice].append(ending)
            values.append(game.value(ending))
        if witness and witness not in self._values and done <= _ENOUGH_FOR_A_FIGURE:
            self.endings[witness].append(game.ending(world, witness))

    def _leader(self) -> Choice:
        return max(self._values, key=lambda choice: sum(self._values[choice]))

    def _lead_over(self, leader: Choice, other: Choice) -> tuple[float, float]:
        """The mean difference in value, and its standard error."""
        gaps = list(map(sub, self._values[leader], self._values[other]))
        mean = sum(gaps) / len(gaps)
        variance = sum(map(mul, gaps, gaps)) / len(gaps) - mean * mean
        return mean, sqrt(max(variance, 0) / len(gaps))

    def _drop_stragglers(self, done: int) -> None:
        leader = self._leader()
        for other in [choice for choice in self._values if choice != leader]:
            lead, error = self._lead_over(leader, other)
            # A move that has always tied is given time to show a rare difference.
            if lead > _CLEARLY_BEHIND * error or (not error and done >= _ENOUGH_FOR_A_FIGURE):
                del self._values[other]

    def _winner(self) -> Choice:
        leader = self._leader()
        if self._habit not in self._values:
            return leader
        lead, error = self._lead_over(leader, self._habit)
        enough = len(self._values[leader]) >= _FEWEST_TO_BREAK_A_HABIT
        return leader if enough and lead > _ENOUGH_TO_BREAK_A_HABIT * error else self._habit


def _with_later_draws_fixed(world: World, choice: Choice) -> World:
    """An equally likely stock, from which later seats draw the same whatever this one takes.

    Moves are then compared on their merits, and not on the luck that they shift to others.
    """
    stock, drawn = world.stock, choice[1].bit_count()
    if len(stock) <= HAND_SIZE:
        return world
    return World(world.hands, [*stock[:drawn], *stock[HAND_SIZE:], *stock[drawn:HAND_SIZE]])
