"""A measured figure beside its target."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, nan


@dataclass(frozen=True)
class Figure:
    """A measured value, with an optional target."""

    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        """Whether the target is met. An unmeasured value is NaN, which meets no target."""
        low_enough = self.at_most is None or self.value <= self.at_most
        return low_enough and (self.at_least is None or self.value >= self.at_least)

    def __str__(self) -> str:
        value = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:,.2f}"
        line = f"  {self.name:<54}{value:>10} {self.unit:<7}"
        for bound, target in ("at most", self.at_most), ("at least", self.at_least):
            if target is not None:
                line += f"{f'{bound} {target:,g}':<17}{'met' if self.met else 'MISSED'}"
        return line.rstrip()


def percentile(values: Iterable[float], percent: float) -> float:
    """Return a percentile by nearest rank, so that infinite values spoil no lower rank."""
    ranked = sorted(values)
    return ranked[ceil(len(ranked) * percent / 100) - 1] if ranked else nan


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else nan
