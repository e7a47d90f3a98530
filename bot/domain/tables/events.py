"""What a step of a table can cause. A service may act on each in the same transaction."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.domain.ratings import JudgedDeal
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
class MovesJudged:
    """The expert's verdict on members' moves in one deal. Nothing else changes a rating."""

    game: str
    by_account: Mapping[int, JudgedDeal]
    replacing: str = ""  # The key of an earlier verdict on the same deal, if there may be one.


TableEvent = DealFinished | MovesJudged | TableClosed
