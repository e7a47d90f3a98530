"""The search: it tries each move in the same deals, and drops those that fall clearly behind."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import sqrt
from operator import mul, sub

from engine.core.cards import HAND_SIZE
from engine.search.hand_strength import Choice
from engine.search.model import Outcome, SearchModel
from engine.search.sampler import World

_FIRST_REVIEW = 32
_ENOUGH_FOR_A_FIGURE = 128
_FEWEST_TO_OVERRULE = 8
# Both in standard errors of the difference between two moves.
_CLEARLY_BEHIND = 3.0
_ENOUGH_TO_OVERRULE = 0.7


class Race:
    """A comparison of moves. The first is made unless another is shown to be better.

    `staying_in` is played out too, for the figure that explains a fold.
    """

    def __init__(
        self, model: SearchModel, choices: list[Choice], staying_in: Choice | None
    ) -> None:
        self.outcomes: defaultdict[Choice, list[Outcome]] = defaultdict(list)
        self._model = model
        self._default = choices[0]
        self._staying_in = staying_in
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
        model, staying_in = self._model, self._staying_in
        for choice, values in self._values.items():
            outcome = model.outcome(_with_later_draws_fixed(world, choice), choice)
            self.outcomes[choice].append(outcome)
            values.append(model.value(outcome))
        if staying_in and staying_in not in self._values and done <= _ENOUGH_FOR_A_FIGURE:
            self.outcomes[staying_in].append(model.outcome(world, staying_in))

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
        if self._default not in self._values:
            return leader
        lead, error = self._lead_over(leader, self._default)
        enough = len(self._values[leader]) >= _FEWEST_TO_OVERRULE
        return leader if enough and lead > _ENOUGH_TO_OVERRULE * error else self._default


def _with_later_draws_fixed(world: World, choice: Choice) -> World:
    """An equally likely stock, from which later seats draw the same whatever this one takes.

    Moves are then compared on their merits, and not on the luck that they shift to others.
    """
    stock, drawn = world.stock, choice[1].bit_count()
    if len(stock) <= HAND_SIZE:
        return world
    return World(world.hands, [*stock[:drawn], *stock[HAND_SIZE:], *stock[drawn:HAND_SIZE]])
