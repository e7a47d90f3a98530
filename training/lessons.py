"""Makes training examples by self-play: at each decision, a few moves are played out.

The playouts use the true cards. A network's inputs hold only what the seat can see, so it learns
the average over what is hidden.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.search.batch import Batch, Floats, Ints, Progress
from engine.search.network import Networks
from engine.search.policy import READINGS, Policy, Question, make
from engine.search.simulator import Simulator

_TRIED = 4  # The most moves that are played out at one decision.

# Temperatures for a softmax over the moves' merits, in the units of `Simulator.yardstick`.
_STEADY = 0.02  # For most moves in self-play.
_CARELESS = 0.5  # For the rest, so that the networks also meet what follows a mistake.
_CURIOUS = 0.25  # For picking the moves to try.
_CLOSE = 0.3  # For weighting them in the loss, where moves near the best matter most.

_HOW_OFTEN_CARELESS = 0.06
_LEAST_APPEAL = -3.4  # A move with less is not tried. The worst pass about one time in five.
_LEAST_WEIGHT = 0.1
_WEIGHT_OF_THE_LEVEL = 0.15  # In the loss: the position's worth, beside the moves' differences.


class Lessons(NamedTuple):
    """Training examples, with a column for each decision.

    `inputs` has a row for each feature. The other fields have a row for each move tried, and the
    first of these is the network's favourite. A row that was not played out has the weight 0.
    """

    inputs: Floats
    tried: Ints
    weights: Floats
    results: Floats

    def slope(self, network: str, outputs: Floats) -> Floats:
        """The gradient of the loss for the network's outputs.

        The loss is the squared error in the differences between the moves, plus that in the
        position's worth, whose target is the result of the first move.
        """
        read, columns = READINGS[network] @ outputs, np.arange(outputs.shape[1])
        misses = read[self.tried, columns] - self.results
        misses -= (misses * self.weights).sum(axis=0) / self.weights.sum(axis=0)
        slope = np.zeros_like(read)
        slope[self.tried, columns] = misses * self.weights
        slope[-1] = _WEIGHT_OF_THE_LEVEL * (read[-1] - self.results[0])
        return READINGS[network].T @ slope


class Duel(Policy):
    """One seat of each deal plays by the networks that are learning, and the rest by `rivals`."""

    def __init__(self, networks: Networks, rivals: Networks) -> None:
        super().__init__(networks)
        self._rivals = Policy(rivals)

    @staticmethod
    def learners_seat(batch: Batch) -> Ints:
        return batch.origin % batch.seats

    def judge(self, question: Question) -> tuple[Floats, Floats]:
        own = question.batch.mover == self.learners_seat(question.batch)
        (merits, level), (theirs, _) = super().judge(question), self._rivals.judge(question)
        return np.where(own, merits, theirs), level


def decisions(simulator: Simulator, batch: Batch, policy: Policy, random: Generator) -> list[Batch]:
    """Play the deals to the end, and return the positions in which there was a choice.

    Those before the tricks and those in them come in separate batches.
    """
    passed: list[Batch] = []
    for stages in (Progress.CHOOSING, Progress.SECOND_CHOICE), (Progress.PLAYING,):
        met = []
        while len(columns := np.flatnonzero(np.isin(batch.stage, stages))):
            part = batch.take(columns)
            question = Question.of(simulator, part)
            kept = question.legal.sum(axis=0) > 1
            if isinstance(policy, Duel):
                kept &= part.mover == policy.learners_seat(part)
            met.append(part.data[:, kept])
            merits = policy.judge(question)[0]
            heat = np.where(random.random(part.size) < _HOW_OFTEN_CARELESS, _CARELESS, _STEADY)
            # The largest merit after adding Gumbel noise is a sample from the softmax.
            rows = (merits + heat * random.gumbel(size=merits.shape)).argmax(axis=0)
            make(simulator, part, question.moves(rows, part.columns))
            batch.data[:, columns] = part.data
        if met:
            passed.append(Batch(batch.seats, np.hstack(met)))
    simulator.settle(batch)
    return passed


def lessons(
    simulator: Simulator, positions: list[Batch], policy: Policy, random: Generator
) -> Iterator[tuple[str, Lessons]]:
    """Play out a few moves in each position, and yield a network's name with its examples."""
    for batch in positions:
        question = Question.of(simulator, batch)
        merits = policy.judge(question)[0]
        behind = merits - merits.max(axis=0)
        # However bad a move seems, it is tried now and then.
        appeal = np.maximum(behind / _CURIOUS, -5) + random.gumbel(size=merits.shape)
        appeal[~question.legal] = -np.inf
        appeal[merits.argmax(axis=0), batch.columns] = np.inf
        tried = np.argsort(-appeal, axis=0)[:_TRIED]
        legal = appeal[tried, batch.columns] > _LEAST_APPEAL
        weights = legal * (np.exp(behind[tried, batch.columns] / _CLOSE) + _LEAST_WEIGHT)
        ranks, columns = np.nonzero(legal)
        trials = batch.take(columns)
        make(simulator, trials, question.moves(tried[ranks, columns], columns))
        policy.play_out(simulator, trials)
        zero, unit = simulator.yardstick(batch)
        results = np.zeros(tried.shape, np.float32)
        worth = simulator.worth(trials)[batch.mover[columns], trials.columns]
        results[ranks, columns] = (worth - zero[columns]) / unit[columns]
        yield question.network, Lessons(question.inputs, tried, weights.astype(np.float32), results)
