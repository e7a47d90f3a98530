"""`Options`: the terms on which a table is played, and their limits."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from bot.domain.tables.house_rules import TableRules
from engine.ai.advice import Level
from engine.core.rules import Rules
from engine.games.registry import rules_for

NO_CLOCK = 0
SLOW_CLOCK = 12 * 3600
LIVE_CLOCKS = (30, 60, 120)
CLOCKS = (*LIVE_CLOCKS, SLOW_CLOCK, NO_CLOCK)
MAX_DEALS = 60
OPEN_ENDED = 1000  # The number of deals at a table that has no last deal. It is never shown.
MAX_STAKE = 50


def _load_rules(stored: Any) -> Rules:
    if isinstance(stored, Rules):
        return stored
    return rules_for(stored["game"], stored["rules"])


StoredRules = Annotated[
    Rules,
    PlainValidator(_load_rules),
    PlainSerializer(lambda rules: {"game": rules.game, "rules": rules.changes()}),
]


@dataclass(frozen=True, kw_only=True, slots=True)
class Options:
    """How a table is played. A rematch carries these over."""

    rules: StoredRules
    format: str  # The name of a match format. See `formats.py`.
    markers: bool  # Members play for their own markers. Otherwise those exist only at the table.
    hints: bool  # There are hints and a choice of computers, and so no rating and no markers.
    deals: int
    one_round: bool = False  # The start sets `deals` to the number of players.
    clock: int  # Seconds for a move.
    stake: int
    level: Level  # Of the computers.
    table_rules: TableRules = field(default_factory=TableRules)

    @property
    def slow(self) -> bool:
        return self.clock == SLOW_CLOCK

    @property
    def has_clock(self) -> bool:
        return self.clock != NO_CLOCK

    @property
    def is_leisurely(self) -> bool:
        """Whether a turn can last for hours."""
        return self.clock not in LIVE_CLOCKS
