"""Where things go on a chart: round axis values, and labels that keep apart."""

from collections.abc import Sequence
from itertools import count
from statistics import fmean
from typing import NamedTuple


class Axis(NamedTuple):
    """A scale from the values `low` to `high` onto the pixels `start` to `end`."""

    low: int
    high: int
    start: float
    end: float

    @property
    def unit(self) -> float:
        """Pixels for one step of value. It is negative on an axis that runs upwards."""
        return (self.end - self.start) / (self.high - self.low)

    def pixel(self, value: int) -> float:
        return self.start + (value - self.low) * self.unit

    def ticks(self, most: int) -> range:
        """At most `most` values on the axis, 1, 2 or 5 times a power of ten apart."""
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if (self.high - self.low) // step < most)
        first = self.low + (-self.low) % step  # The lowest multiple of `step` on the axis.
        return range(first, self.high + 1, step)


def spread(wanted: Sequence[float], gap: float, top: float, bottom: float) -> list[float]:
    """Move labels apart: as near to the wanted heights as can be, but at least `gap` apart.

    They keep their order, and stay between `top` and `bottom`.
    """
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    # Once the gaps are subtracted, the heights need only be in ascending order. That is isotonic
    # regression: merge neighbours that are out of order, and give each group its mean.
    groups: list[list[float]] = []
    for row, index in enumerate(order):
        groups.append([wanted[index] - row * gap])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    lowest = bottom - (len(wanted) - 1) * gap
    bases = [min(max(fmean(group), top), lowest) for group in groups for _ in group]
    rows = [order.index(index) for index in range(len(wanted))]
    return [bases[row] + row * gap for row in rows]
