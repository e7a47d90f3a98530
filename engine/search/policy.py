"""Chooses moves with the networks, for whole batches of positions."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.core.cards import HAND_SIZE
from engine.search import features
from engine.search.batch import Batch, Flags, Floats, Ints, Progress, slots
from engine.search.network import Networks
from engine.search.simulator import CHOICE_COUNT, GIVEN_COUNT, GIVES, Simulator

_AT_ONCE = 768  # Positions. More would not fit in the processor's cache.

# `READINGS[name] @ outputs` has a row for each move, and a last row for the position's worth.
# A choice's row adds up its own output, one for each slot that it gives up, and one for the number
# of cards that it gives up. Similar exchanges thereby share what is learnt about them.
_SHARED = np.vstack([GIVES, np.arange(1, HAND_SIZE + 1)[:, None] == GIVEN_COUNT]).T
READINGS: dict[str, Floats] = {
    "choice": np.c_[np.eye(CHOICE_COUNT + 1), np.pad(_SHARED, ((0, 1), (0, 0)))].astype(np.float32),
    "card": np.eye(HAND_SIZE + 1, dtype=np.float32),
}


class Question(NamedTuple):
    """A batch prepared for one network. All its positions are before the tricks, or all in them."""

    batch: Batch
    network: str  # "choice" or "card".
    inputs: Floats  # Shape (features, size).
    legal: Flags  # Shape (moves, size). A move's row is its choice code, or its card's slot.
    cards: Ints  # The movers' hands, as `slots` gives them.

    @classmethod
    def of(cls, simulator: Simulator, batch: Batch) -> "Question":
        cards = slots(batch.hand())
        if batch.stage[0] == Progress.PLAYING:
            playable = simulator.playable(batch)
            inputs = features.for_card(simulator, batch, cards, playable)
            return cls(batch, "card", inputs, (cards & playable) != 0, cards)
        legal = simulator.legal_choices(batch)
        inputs = features.for_choice(simulator, batch, cards, legal)
        return cls(batch, "choice", inputs, legal, cards)

    def moves(self, rows: Ints, columns: Ints) -> Ints:
        """Convert row numbers to the moves that the simulator takes: cards, or choice codes."""
        return self.cards[rows, columns] if self.network == "card" else rows


class Policy:
    """A player that always makes the move that its networks like best."""

    def __init__(self, networks: Networks) -> None:
        self.networks = networks

    def judge(self, question: Question) -> tuple[Floats, Floats]:
        """Return the moves' merits, of shape (moves, size), and each position's worth.

        Only the differences between merits mean anything, and an illegal move has -inf. A
        position's worth is that of its best move. Both are on the scale of `Simulator.yardstick`.
        """
        outputs = READINGS[question.network] @ self.networks[question.network](question.inputs)
        return np.where(question.legal, outputs[:-1], -np.inf), outputs[-1]

    def best(self, simulator: Simulator, batch: Batch) -> Ints:
        """The best move in each position, as the simulator takes it."""
        question = Question.of(simulator, batch)
        return question.moves(self.judge(question)[0].argmax(axis=0), batch.columns)

    def play_out(
        self, simulator: Simulator, batch: Batch, check: Callable[[], None] = lambda: None
    ) -> None:
        """Finish and settle every deal in place. Each seat moves by what it can see.

        `check` is called before each step, and may raise to stop the work.
        """
        while len(columns := np.flatnonzero(batch.stage < Progress.PLAYING)):
            check()
            part = batch.take(columns)
            simulator.choose(part, self._best_of(simulator, part, part.columns))
            batch.data[:, columns] = part.data
        columns = np.flatnonzero(batch.stage == Progress.PLAYING)
        part = batch.take(columns)
        while part.size:
            check()
            cards = simulator.playable(part)
            # Clearing the lowest bit leaves a card only where there is a choice to make.
            with_choice = np.flatnonzero(cards & (cards - 1))
            if len(with_choice):
                cards[with_choice] = self._best_of(simulator, part, with_choice)
            simulator.play(part, cards)
            over = part.stage != Progress.PLAYING
            if over.any():
                batch.data[:, columns[over]] = part.data[:, over]
                columns, part = columns[~over], part.take(np.flatnonzero(~over))
        simulator.settle(batch)

    def _best_of(self, simulator: Simulator, batch: Batch, columns: Ints) -> Ints:
        parts = (columns[at : at + _AT_ONCE] for at in range(0, len(columns), _AT_ONCE))
        return np.concatenate([self.best(simulator, batch.take(part)) for part in parts])


def make(simulator: Simulator, batch: Batch, moves: Ints) -> None:
    """Make one move in each position. All must be before the tricks, or all in them.

    Cards are drawn from the bottom of the stock, so that the moves can be compared fairly: see
    `Simulator.choose`.
    """
    if batch.stage[0] == Progress.PLAYING:
        simulator.play(batch, moves)
    else:
        simulator.choose(batch, moves, from_bottom=True)
