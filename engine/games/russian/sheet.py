"""Estimates each seat's chance of winning the game from the scores before a deal.

`scores` has the shape (seats, sheets), with the eldest first. `deals` has the shape (sheets,), and
says how many deals can still be played.
"""

from typing import NamedTuple

import numpy as np

from engine.search.batch import Floats, Ints
from engine.search.network import Network

HIGHEST = 400  # The networks have seen no higher score.


class Pace(NamedTuple):
    """A summary of the house rules that affect how fast scores change."""

    prices: int  # The points that binding cards can write off in a deal.
    lead_points: int  # Five for each card that scores by being led.
    stuck_at_the_end: bool  # Whether a seat that is nearly out must keep its cards.
    pack: int


def spread(scores: Ints, deals: Ints, pace: Pace) -> Floats:
    """The lead in points that multiplies a seat's odds by about e. It shrinks near the end."""
    to_go = np.minimum(scores.min(axis=0).clip(0) + 3, (2 + pace.prices / 6) * deals.clip(1))
    points: Floats = np.sqrt((1.5 * len(scores) + pace.prices / 6) * to_go).astype(np.float32)
    return points


def inputs(scores: Ints, deals: Ints, pace: Pace) -> Floats:
    """The network's inputs, of shape (features, seats * sheets)."""
    seats, own = len(scores), scores.clip(1).astype(np.float32)
    lowest, seat = own.min(axis=0), np.arange(seats)[:, None]
    unit = spread(scores, deals, pace)
    rows = (
        np.maximum((lowest - own) / unit, -20),  # A first guess at the log-odds: see `shares`.
        np.minimum((own.mean(axis=0) - lowest) / unit, 10),
        # The seat's own score.
        1 / own,
        np.exp(-own / 6),
        np.log(own.clip(max=HIGHEST)),
        own <= 5,
        own == lowest,
        # How near the game is to its end.
        1 / lowest,
        np.log(lowest.clip(max=HIGHEST)),
        1 / unit,
        1 / deals.clip(1),
        # The seat's place.
        seat == 0,
        seat == seats - 1,
        seat / seats,
        seats - 1 - seat < (deals % seats) * (deals < 9),  # Counted from the dealer, near the end.
        # The table and its rules.
        1 / seats,
        pace.prices / 50,
        pace.lead_points / 10,
        pace.stuck_at_the_end,
        pace.pack / 36,
    )
    table = np.empty((len(rows), *scores.shape), np.float32)
    for place, row in zip(table, rows, strict=True):
        place[:] = row
    return table.reshape(len(rows), -1)


def shares(sheet_inputs: Floats, outputs: Floats, seats: int) -> Floats:
    """Turn the network's outputs into chances of shape (seats, sheets), by a softmax.

    The first input is a guess at the log-odds, and the output is a correction to it.
    """
    log_odds = (sheet_inputs[0] + outputs[0]).reshape(seats, -1)
    odds = np.exp(log_odds - log_odds.max(axis=0))
    result: Floats = odds / odds.sum(axis=0)
    return result


def chances(network: Network, scores: Ints, deals: Ints, pace: Pace) -> Floats:
    """Each seat's chance of winning, of shape (seats, sheets)."""
    given = inputs(scores, deals, pace)
    return shares(given, network(given), len(scores))
