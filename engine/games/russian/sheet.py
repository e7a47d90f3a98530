"""Each seat's chance of winning the game, from the score sheet before a deal."""

from typing import NamedTuple

import numpy as np

from engine.search.batch import Floats, Ints
from engine.search.network import Network

HIGHEST = 400  # The networks have seen no higher score.


class Pace(NamedTuple):
    """What the rules in force do to the scores, in so far as the sheet's network is told."""

    prices: int  # The points that binding cards can write off in a deal.
    lead_points: int
    stuck_at_the_end: bool  # Whether a seat that is nearly out must keep its cards.
    pack: int


def spread(scores: Ints, deals: Ints, pace: Pace) -> Floats:
    """Roughly the lead that nearly triples a seat's odds. It shrinks as the end comes near."""
    to_go = np.minimum(scores.min(axis=0).clip(0) + 3, (2 + pace.prices / 6) * deals.clip(1))
    points: Floats = np.sqrt((1.5 * len(scores) + pace.prices / 6) * to_go).astype(np.float32)
    return points


def inputs(scores: Ints, deals: Ints, pace: Pace) -> Floats:
    """A column for each seat of each sheet. `deals` is how many more can be dealt."""
    seats, own = len(scores), scores.clip(1).astype(np.float32)
    lowest, seat = own.min(axis=0), np.arange(seats)[:, None]
    unit = spread(scores, deals, pace)
    rows = (
        np.maximum((lowest - own) / unit, -20),
        np.minimum((own.mean(axis=0) - lowest) / unit, 10),
        *(1 / own, np.exp(-own / 6), np.log(own.clip(max=HIGHEST)), own <= 5, own == lowest),
        *(1 / lowest, np.log(lowest.clip(max=HIGHEST)), 1 / unit, 1 / deals.clip(1)),
        *(
            seat == 0,
            seat == seats - 1,
            seat / seats,
            seats - 1 - seat < deals % seats * (deals < 9),
        ),
        *(
            1 / seats,
            pace.prices / 50,
            pace.lead_points / 10,
            pace.stuck_at_the_end,
            pace.pack / 36,
        ),
    )
    table = np.empty((len(rows), *scores.shape), np.float32)
    for place, row in zip(table, rows, strict=True):
        place[:] = row
    return table.reshape(len(rows), -1)


def shares(sheet_inputs: Floats, outputs: Floats, seats: int) -> Floats:
    """The chances. The network corrects a first guess, which is its first input."""
    log_odds = (sheet_inputs[0] + outputs[0]).reshape(seats, -1)
    odds = np.exp(log_odds - log_odds.max(axis=0))
    result: Floats = odds / odds.sum(axis=0)
    return result


def chances(network: Network, scores: Ints, deals: Ints, pace: Pace) -> Floats:
    given = inputs(scores, deals, pace)
    return shares(given, network(given), len(scores))
