"""Each server's preferences, house account and season. All are kept in memory."""

from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict

from bot.markers import DEFAULT_STARTING_BALANCE
from bot.storage.accounts import NewAccounts
from bot.storage.database import Database, Statement, once
from engine.core.rules import Rules, RuleValue
from engine.games.registry import DEFAULT_GAME, rules_for


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True)

    language: str | None = None
    starting_balance: int = DEFAULT_STARTING_BALANCE
    game: str = DEFAULT_GAME
    clock: int = 60
    house_rules: dict[str, dict[str, RuleValue]] = {}

    def rules(self, game: str) -> Rules:
        return rules_for(game, self.house_rules.get(game, {}))


@dataclass(frozen=True, slots=True)
class Server:
    guild_id: int
    house: int
    preferences: Preferences = field(default_factory=Preferences)
    season: int = 1
    removed_at: float | None = None


_DEFAULTS = Preferences()


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.known: dict[int, Server] = {}

    async def load(self) -> None:
        sql = "SELECT guild_id, house, preferences, season, removed_at FROM servers"
        for guild_id, house, stored, season, removed_at in await self._database.rows(sql):
            preferences = Preferences.model_validate_json(stored)
            self.known[guild_id] = Server(guild_id, house, preferences, season, removed_at)

    def preferences(self, guild_id: int) -> Preferences:
        server = self.known.get(guild_id)
        return server.preferences if server else _DEFAULTS

    def season(self, guild_id: int) -> int:
        server = self.known.get(guild_id)
        return server.season if server else 1

    async def ensure(self, guild_id: int) -> Server:
        """A server's record, committed on first use. Call it from within `exclusively`."""
        if guild_id not in self.known:
            new = NewAccounts(self._database)
            server = Server(guild_id, await new.open(guild_id, "house"))
            await self.save(server, *new.statements)
        return self.known[guild_id]

    async def save(self, server: Server, *along_with: Statement) -> None:
        """Call it from within `exclusively`."""
        upsert = once(
            "INSERT INTO servers VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (guild_id)"
            " DO UPDATE SET preferences = ?3, season = ?4, removed_at = ?5",
            server.guild_id,
            server.house,
            server.preferences.model_dump_json(exclude_defaults=True),
            server.season,
            server.removed_at,
        )
        await self._database.commit([upsert, *along_with])
        self.known[server.guild_id] = server
