"""Self-play. At each decision a few moves are played out on the true cards, and so compared."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.search.batch import Batch, Floats, Ints, Stage
from engine.search.network import Networks
from engine.search.policy import READINGS, Policy, Question, make
from engine.search.simulator import Simulator

_TRIED = 4
# All four are in units of the yardstick.
_STEADY, _CARELESS, _CURIOUS, _CLOSE = 0.02, 0.5, 0.25, 0.3
_HOW_OFTEN_CARELESS = 0.06
_LEAST_APPEAL = -3.4  # The worst moves pass this about one time in five.
_LEAST_WEIGHT = 0.1
_WEIGHT_OF_THE_LEVEL = 0.15


class Lessons(NamedTuple):
    """Decisions, a column each. The first move tried is the one that the network prefers."""

    inputs: Floats
    tried: Ints
    weights: Floats
    results: Floats

    def slope(self, network: str, outputs: Floats) -> Floats:
        """The gradient of squared error in how the moves differ, and in the first one's worth."""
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
    """Finish the deals, with a slip now and then as people make, and give their decisions."""
    passed: list[Batch] = []
    for stages in (Stage.CHOOSING, Stage.SECOND_CHOICE), (Stage.PLAYING,):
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
            rows = (merits + heat * random.gumbel(size=merits.shape)).argmax(axis=0)
            make(simulator, part, question.moves(rows, part.columns))
            batch.data[:, columns] = part.data
        passed += [Batch(batch.seats, np.hstack(met))] if met else []
    simulator.settle(batch)
    return passed


def lessons(
    simulator: Simulator, positions: list[Batch], policy: Policy, random: Generator
) -> Iterator[tuple[str, Lessons]]:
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
