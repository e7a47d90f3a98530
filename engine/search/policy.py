"""The learned player: what its networks make of each move, and deals played out by them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.core.cards import HAND_SIZE
from engine.search import features
from engine.search.batch import Batch, Flags, Floats, Ints, Stage, slots
from engine.search.network import Networks
from engine.search.simulator import CHOICES, GIVEN_COUNT, GIVES, Simulator

_AT_ONCE = 768  # Positions. More would not fit in the processor's cache.

# From a network's outputs to a row for each move and a last for the position. A choice has an
# output of its own, and shares others with those that give up the same card or as many cards.
_SHARED = np.vstack([GIVES, np.arange(1, HAND_SIZE + 1)[:, None] == GIVEN_COUNT]).T
READINGS: dict[str, Floats] = {
    "choice": np.c_[np.eye(CHOICES + 1), np.pad(_SHARED, ((0, 1), (0, 0)))].astype(np.float32),
    "card": np.eye(HAND_SIZE + 1, dtype=np.float32),
}


class Question(NamedTuple):
    """Positions that are all in the tricks, or all before them, as a network is shown them."""

    batch: Batch
    network: str
    inputs: Floats
    legal: Flags
    cards: Ints

    @classmethod
    def of(cls, simulator: Simulator, batch: Batch) -> "Question":
        cards = slots(batch.hand())
        if batch.stage[0] == Stage.PLAYING:
            playable = simulator.playable(batch)
            inputs = features.for_card(simulator, batch, cards, playable)
            return cls(batch, "card", inputs, cards & playable != 0, cards)
        legal = simulator.legal_choices(batch)
        return cls(
            batch, "choice", features.for_choice(simulator, batch, cards, legal), legal, cards
        )

    def moves(self, rows: Ints, columns: Ints) -> Ints:
        """Rows of an answer, as the simulator takes them."""
        return self.cards[rows, columns] if self.network == "card" else rows


class Policy:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks

    def judge(self, question: Question) -> tuple[Floats, Floats]:
        """By the yardstick: how the moves compare, and what the best of them is worth."""
        outputs = READINGS[question.network] @ self.networks[question.network](question.inputs)
        return np.where(question.legal, outputs[:-1], -np.inf), outputs[-1]

    def best(self, simulator: Simulator, batch: Batch) -> Ints:
        question = Question.of(simulator, batch)
        return question.moves(self.judge(question)[0].argmax(axis=0), batch.columns)

    def play_out(
        self, simulator: Simulator, batch: Batch, check: Callable[[], None] = lambda: None
    ) -> None:
        """Finish and settle every deal, each seat making the best move by its own cards.

        `check` is called before each step, and may raise to stop the work.
        """
        while len(columns := np.flatnonzero(batch.stage < Stage.PLAYING)):
            check()
            part = batch.take(columns)
            simulator.choose(part, self._best_of(simulator, part, part.columns))
            batch.data[:, columns] = part.data
        columns = np.flatnonzero(batch.stage == Stage.PLAYING)
        part = batch.take(columns)
        while part.size:
            check()
            cards = simulator.playable(part)
            if len(open_ := np.flatnonzero(cards & cards - 1)):
                cards[open_] = self._best_of(simulator, part, open_)
            simulator.play(part, cards)
            if (over := part.stage != Stage.PLAYING).any():
                batch.data[:, columns[over]] = part.data[:, over]
                columns, part = columns[~over], part.take(np.flatnonzero(~over))
        simulator.settle(batch)

    def _best_of(self, simulator: Simulator, batch: Batch, columns: Ints) -> Ints:
        parts = (columns[at : at + _AT_ONCE] for at in range(0, len(columns), _AT_ONCE))
        return np.concatenate([self.best(simulator, batch.take(part)) for part in parts])


def make(simulator: Simulator, batch: Batch, moves: Ints) -> None:
    """Make the moves that are to be compared, in positions that are all at one stage."""
    if batch.stage[0] == Stage.PLAYING:
        simulator.play(batch, moves)
    else:
        simulator.choose(batch, moves, from_bottom=True)
