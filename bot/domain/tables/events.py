"""What a step of a table can cause. A service may act on each in the same transaction."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.domain.tables.table import Table
from engine.core.deal import AnyDeal


class TableDeal(NamedTuple):
    """A deal with its number at a table, and the player in each of its seats."""

    number: int
    lineup: tuple[int, ...]
    deal: AnyDeal


@dataclass(frozen=True, slots=True)
class DealFinished:
    """A deal that has been settled, and its table at that moment."""

    table: Table
    played: TableDeal
    at: float


@dataclass(frozen=True, slots=True)
class TableClosed:
    """A table that has closed and paid out its pot."""

    table: Table
    at: float


@dataclass(frozen=True, slots=True)
class TableJudged:
    """A table whose tallies were incomplete when it closed, and are now final."""

    table: Table


TableEvent = DealFinished | TableClosed | TableJudged
