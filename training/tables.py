"""Random deals to train on. They cover every table size and house rule, the usual ones most."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, get_args

import numpy as np
from numpy.random import Generator

from engine.core.cards import HAND_SIZE, Suit
from engine.core.deal import FAR_OFF
from engine.core.rules import Rules, RuleValue
from engine.core.tricks import Duty
from engine.games.russian.rules import RussianRules
from engine.games.russian.simulator import RussianSimulator
from engine.games.swedish.rules import ANTE, MARKERS_TO_PLAY, SwedishRules
from engine.games.swedish.simulator import SwedishSimulator
from engine.search.batch import Batch
from engine.search.masks import TRUMPS, layout_for, singles
from engine.search.network import Networks
from engine.search.simulator import Openings, Simulator

R = TypeVar("R", bound=Rules)
# Makes a simulator for one random table, and a batch of so many fresh deals at it.
Tables = Callable[[Generator, Networks, int], tuple[Simulator, Batch]]

_SHARE_OF_SIZES = (0.19, 0.43, 0.22, 0.16)  # Smallest first.
_VALUES: dict[object, tuple[RuleValue, ...]] = {bool: (True,), Duty: tuple(Duty)}


def swedish(
    random: Generator,
    networks: Networks,
    deals: int,
    table: tuple[SwedishRules, int] | None = None,
) -> tuple[Simulator, Batch]:
    """Deals with random balances and pots. `table` fixes the rules and the number of seats."""
    rules, seats = table or _any_table(SwedishRules, random)
    rich = random.random((seats, deals)) < 0.9
    scores = MARKERS_TO_PLAY + random.integers(0, 60, (seats, deals)) + 70 * rich
    pots = ANTE * (random.geometric(np.where(random.random(deals) < 0.9, 0.25, 0.06)) - 1)
    scores += pots * (random.random(deals) < 0.5)
    openings = Openings(scores, np.zeros_like(scores), np.full(deals, FAR_OFF))
    simulator = SwedishSimulator(rules, openings)
    batch = _dealt(simulator, rules.pack_size(seats), HAND_SIZE, random)
    batch.pot += pots
    return simulator, batch


def russian(random: Generator, networks: Networks, deals: int) -> tuple[Simulator, Batch]:
    """Deals with random score sheets, from the start of a game to its end."""
    rules, seats = _any_table(RussianRules, random)
    start = np.where(random.random(deals) < 0.93, rules.starting_score, 200)
    lowest = 1 + start * random.random(deals) ** 1.25
    apart = random.uniform(1, 25 if rules.aces else 9, deals) * (1 + (start == 200))
    scores = random.normal(0, apart, (seats, deals))
    scores = (scores - scores.min(axis=0) + lowest).astype(np.int64)
    soon = np.minimum(random.geometric(0.25, deals) - 1, FAR_OFF)
    deals_left = np.where(random.random(deals) < 0.2, soon, FAR_OFF)
    openings = Openings(scores, random.integers(0, 3, scores.shape), deals_left)
    trump = list(Suit)[random.integers(len(Suit))]
    simulator = RussianSimulator(rules, trump, openings, networks["sheet"])
    return simulator, _dealt(simulator, rules.deck, rules.deck, random)


TABLES: dict[str, Tables] = {SwedishRules.game: swedish, RussianRules.game: russian}


def _any_table(kind: type[R], random: Generator) -> tuple[R, int]:
    """Random rules and a number of seats: the classic rules, a preset or any mix."""
    seats, luck = kind.seats[random.choice(len(kind.seats), p=_SHARE_OF_SIZES)], random.random()
    if luck < 0.3:
        return kind(), seats
    if luck < 0.7:
        presets = list(kind.presets.values())
        return kind.model_validate(presets[random.integers(len(presets))]), seats
    rules = kind()
    for name, field in kind.model_fields.items():
        values = _VALUES.get(field.annotation, get_args(field.annotation))
        if name != "start" and random.random() < (0.3 if len(values) == 1 else 0.5):
            with suppress(ValueError):  # Two rules that do not mix.
                rules = rules.with_rule(name, values[random.integers(len(values))])
    return rules, seats


def _dealt(simulator: Simulator, pack: int, most_to_draw: int, random: Generator) -> Batch:
    """Shuffle and deal once for each of the simulator's openings."""
    seats, deals = simulator.openings.scores.shape
    whole = layout_for(Suit.SPADES).packs[pack]  # A pack's mask is the same for any trump suit.
    batch = Batch.blank(seats, deals)
    batch.turned[:] = random.choice(singles(whole & TRUMPS), deals)
    cards = np.tile(singles(whole), (deals, 1))
    cards = random.permuted(cards[cards != batch.turned[:, None]].reshape(deals, -1), axis=1).T
    batch.held[:] = cards[: seats * HAND_SIZE].reshape(seats, HAND_SIZE, deals).sum(axis=1)
    batch.live[:], batch.origin[:] = whole ^ batch.turned, batch.columns
    batch.scores[:] = simulator.openings.scores
    simulator.stack(batch, cards[seats * HAND_SIZE :][:most_to_draw])
    simulator.open(batch)
    return batch
