"""A server (in code, a guild) and what its admins have chosen."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, model_validator

from bot.domain.markers import DEFAULT_STARTING_BALANCE, MOST_MARKERS
from bot.domain.tables.formats import default_format
from bot.domain.tables.house_rules import HouseRules, TableRules
from bot.domain.tables.table import CLOCKS, Options
from bot.errors import Refused
from engine.ai.advice import Level
from engine.core.rules import RuleValue
from engine.games.registry import DEFAULT_GAME, GAMES, rules_for

Given = int | None  # A command's numeric option, or None if it was left out.


class GuildSettings(BaseModel):
    """What a server's admins have chosen, including the defaults for new tables."""

    model_config = ConfigDict(frozen=True)

    language: str | None = None
    starting_balance: int = Field(default=DEFAULT_STARTING_BALANCE, ge=1, le=MOST_MARKERS)
    game: str = DEFAULT_GAME
    clock: int = 60
    thread: bool = False  # Each new table opens in a thread of its own.
    admin_nights: bool = False  # Only admins may call a card night.
    time_zone: ZoneInfo = ZoneInfo("UTC")
    daily_channel: int | None = None  # Where yesterday's best are named each morning.
    deck: Literal["four_colours", "red_and_black"] = "four_colours"  # The colours of the suits.
    house_rules: dict[str, dict[str, RuleValue]] = {}

    @model_validator(mode="after")
    def _playable(self) -> Self:
        """Reject an unknown clock or game, and house rules that are not valid."""
        if self.clock not in CLOCKS or not {self.game, *self.house_rules} <= set(GAMES):
            raise ValueError("no such clock or game")
        for game in self.house_rules:
            self.rules(game)
        return self

    def rules(self, game: str) -> HouseRules:
        """A game's default rules, with this server's house rules applied."""
        defaults = default_format(GAMES[game]).house_rules(rules_for(game, {}), TableRules())
        return defaults.only(self.house_rules.get(game, {}))

    def table_options(
        self, game: str | None, practice: bool, deals: Given, clock: Given, stake: Given
    ) -> Options:
        """Build a table's options from the arguments of `/rams new` and the defaults."""
        game = game or self.game
        match_format = default_format(GAMES[game])
        if stake and not match_format.has_stake:
            raise Refused("stake-not-here")
        if stake and practice:
            raise Refused("stake-not-in-practice")
        if stake is None:
            stake = 0 if practice else match_format.default_stake
        rules = self.rules(game)
        return Options(
            rules=rules.deal,
            table_rules=rules.table or TableRules(),
            format=match_format.name,
            practice=practice,
            deals=deals or match_format.default_deals,
            clock=clock or self.clock,
            stake=stake,
            level=Level.PLAIN if practice else Level.EXPERT,
        )


class Job(StrEnum):
    """Work on a whole server that takes many transactions. No markers move meanwhile."""

    SEASON = "season"
    PURGE = "purge"


@dataclass(frozen=True, slots=True)
class Guild:
    """A server that has used the bot."""

    id: int
    house: int  # The account that pays starting balances, and for the computers.
    settings: GuildSettings = field(default_factory=GuildSettings)
    season: int = 1
    removed_at: float | None = None
    missing_since: float | None = None  # The running time at which Discord stopped listing it.
    job: Job | None = None
