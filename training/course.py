"""The training loop for one game: rounds of self-play, each followed by gradient steps."""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.games.russian import sheet
from engine.games.russian.simulator import RussianSimulator
from engine.search.batch import Floats
from engine.search.network import Network, Networks
from engine.search.policy import READINGS, Policy
from training.learner import Learner
from training.lessons import Duel, Lessons, decisions, lessons
from training.tables import Tables

_TABLES_A_ROUND, _DEALS_A_TABLE = 10, 320
# Each network's layers, from its inputs at the largest table to its outputs.
_WIDTHS = {
    "choice": [170, 160, 96, 64, len(READINGS["choice"].T)],
    "card": [151, 128, 64, 48, len(READINGS["card"].T)],
    "sheet": [21, 32, 16, 1],
}
_LESSONS_A_STEP = 2048  # The size of a minibatch.
_ROUNDS_KEPT = 12  # The replay buffer holds the examples of so many rounds.
_USES = 3  # How often an example is used, on average.
# Learning rates. Training against rivals starts from trained networks, and so starts lower.
_FIRST_RATE, _RATE_AGAINST_RIVALS, _LAST_RATE = 0.012, 0.003, 0.0003


class _Sheets(NamedTuple):
    """Examples for the sheet network: its inputs before some deals, and the chances after them."""

    inputs: Floats
    after: Floats


def train(
    tables: Tables, rounds: int, random: Generator, rivals: Networks | None = None
) -> Iterator[Networks]:
    """Train from scratch, and yield the networks after each round.

    With `rivals`, start from a copy of those instead, and learn to beat them.
    """
    networks = {
        name: Network([np.zeros((widths[-1], widths[0] + 1), np.float32)])
        for name, widths in _WIDTHS.items()
    }
    networks |= rivals or {}
    first_rate = _RATE_AGAINST_RIVALS if rivals else _FIRST_RATE
    learners: dict[str, Learner] = {}
    recent: defaultdict[str, deque[list[Lessons]]] = defaultdict(lambda: deque(maxlen=_ROUNDS_KEPT))
    for done in range(rounds):
        rate = _LAST_RATE + (first_rate - _LAST_RATE) * (1 - done / rounds) ** 1.5
        policy = Duel(networks, rivals) if rivals else Policy(networks)
        taught, sheets = _play(tables, policy, random)
        for name, parts in taught.items():
            fresh = _portions(parts, _WIDTHS[name][0])
            if not done:
                learners[name] = Learner(fresh[0].inputs, _WIDTHS[name][1:], random)
                if rivals:
                    learners[name].go_on_from(rivals[name])
            recent[name].append(fresh)
            kept = list(chain.from_iterable(recent[name]))
            for number in random.permutation(len(kept))[: _USES * len(fresh)]:
                learners[name].step(kept[number].inputs, partial(kept[number].slope, name), rate)
        if sheets:
            inputs = np.hstack([each.inputs for each in sheets])
            if not done:
                learners["sheet"] = Learner(inputs, _WIDTHS["sheet"][1:], random)
            for _ in range(_USES):
                learners["sheet"].step(inputs, partial(_sheet_slope, sheets), rate)
        networks |= {name: learner.network() for name, learner in learners.items()}
        yield {name: learner.network(averaged=True) for name, learner in learners.items()}


def _play(
    tables: Tables, policy: Policy, random: Generator
) -> tuple[dict[str, list[Lessons]], list[_Sheets]]:
    """Play one round, and return the examples by network and those for the sheet network."""
    taught, sheets = defaultdict(list), []
    for _ in range(_TABLES_A_ROUND):
        simulator, batch = tables(random, policy.networks, _DEALS_A_TABLE)
        positions = decisions(simulator, batch, policy, random)
        for name, part in lessons(simulator, positions, policy, random):
            taught[name].append(part)
        if isinstance(simulator, RussianSimulator):
            scores, _, deals_left = simulator.openings
            inputs = sheet.inputs(scores, deals_left + 1, simulator.pace)
            sheets.append(_Sheets(inputs, simulator.worth(batch)))
    return taught, sheets


def _portions(parts: list[Lessons], inputs: int) -> list[Lessons]:
    """Mix the examples of several tables, pad their inputs to one height, and make minibatches."""
    padded = [np.pad(part.inputs, ((0, inputs - len(part.inputs)), (0, 0))) for part in parts]
    _, *rest = zip(*parts, strict=True)
    fields = [np.hstack(padded), *map(np.hstack, rest)]
    steps = max(1, fields[0].shape[1] // _LESSONS_A_STEP)
    return [Lessons(*(field[:, at::steps].copy() for field in fields)) for at in range(steps)]


def _sheet_slope(sheets: list[_Sheets], outputs: Floats) -> Floats:
    """The gradient of the cross-entropy between the chances before a deal and after it."""
    parts = np.split(outputs, np.cumsum([each.after.size for each in sheets])[:-1], axis=1)
    misses = [
        sheet.shares(each.inputs, part, len(each.after)) - each.after
        for each, part in zip(sheets, parts, strict=True)
    ]
    return np.concatenate(misses, axis=None)[None]
