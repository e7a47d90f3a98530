"""A server (in code, a guild) and what its admins have chosen."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, model_validator

from bot.domain.markers import DEFAULT_STARTING_BALANCE, MOST_MARKERS
from bot.domain.tables import terms
from bot.domain.tables.actions import SetDeals, SetHints, SetMarkers, SetStake
from bot.domain.tables.formats import default_format
from bot.domain.tables.house_rules import HouseRules, TableRules
from bot.domain.tables.options import CLOCKS, Options
from engine.core.rules import RuleValue
from engine.games.registry import DEFAULT_GAME, GAMES, rules_for

Given = int | None  # A command's numeric option, or None if it was left out.

MOST_SEASON_WEEKS = 52


class GuildSettings(BaseModel):
    """What a server's admins have chosen, including the defaults for new tables."""

    model_config = ConfigDict(frozen=True)

    language: str | None = None
    starting_balance: int = Field(default=DEFAULT_STARTING_BALANCE, ge=1, le=MOST_MARKERS)
    game: str | None = None  # None leaves it to each member's language.
    clock: int = 60
    thread: bool = False  # Each new table opens in a thread of its own.
    admin_nights: bool = False  # Only admins may call a card night.
    time_zone: ZoneInfo = ZoneInfo("UTC")
    club_channel: int | None = None  # Where the club's panel and its news are posted.
    managers: int | None = None  # The id of the role that may run the club.
    champion_role: int | None = None  # The id of the role that the season's champion holds.
    season_weeks: int | None = Field(default=None, ge=1, le=MOST_SEASON_WEEKS)  # None: it runs on.
    deck: Literal["four_colours", "red_and_black"] = "four_colours"  # The colours of the suits.
    house_rules: dict[str, dict[str, RuleValue]] = {}

    @model_validator(mode="after")
    def _playable(self) -> Self:
        """Reject an unknown clock or game, and house rules that are not valid."""
        if self.clock not in CLOCKS or not {self.game, *self.house_rules} <= {None, *GAMES}:
            raise ValueError("no such clock or game")
        for game in self.house_rules:
            self.rules(game)
        return self

    def rules(self, game: str) -> HouseRules:
        """A game's default rules, with this server's house rules applied."""
        defaults = default_format(GAMES[game]).house_rules(rules_for(game, {}), TableRules())
        return defaults.only(self.house_rules.get(game, {}))

    def game_for(self, language: str) -> str:
        """The game that a member gets without asking, given the language of their Discord."""
        at_home = (name for name, game in GAMES.items() if game.home_language == language)
        return self.game or next(at_home, DEFAULT_GAME)

    def table_options(
        self,
        game: str,
        markers: bool | None = None,
        deals: Given = None,
        clock: Given = None,
        stake: Given = None,
    ) -> Options:
        """Build a table's options from the arguments of `/rams new` and the defaults."""
        options = terms.defaults(self.rules(game), self.clock if clock is None else clock)
        if markers is None and stake:
            markers = True
        if markers is not None:
            options = terms.changed(options, SetMarkers(markers))
        if markers is False:
            options = terms.changed(options, SetHints(True))
        if stake is not None:
            options = terms.changed(options, SetStake(stake))
        return terms.changed(options, SetDeals(deals)) if deals else options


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
