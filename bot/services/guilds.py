"""The servers that the bot knows, all kept in memory."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.domain.guilds import Guild, GuildSettings, Job
from bot.errors import Refused
from bot.storage import guilds
from bot.storage.database import Database
from bot.storage.transaction import Transaction

_DEFAULTS = GuildSettings()


class GuildService:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self._known: dict[int, Guild] = {}

    async def load(self) -> None:
        self._known = {guild.id: guild for guild in await guilds.load_all(self._database)}

    def __iter__(self) -> Iterator[Guild]:
        return iter(list(self._known.values()))

    def get(self, guild_id: int) -> Guild | None:
        return self._known.get(guild_id)

    def settings(self, guild_id: int) -> GuildSettings:
        return guild.settings if (guild := self.get(guild_id)) else _DEFAULTS

    def season(self, guild_id: int) -> int:
        return guild.season if (guild := self.get(guild_id)) else 1

    def require_idle(self, guild_id: int) -> None:
        if (guild := self.get(guild_id)) and guild.job:
            raise Refused("server-busy")

    async def change_settings(
        self, guild_id: int, change: Callable[[GuildSettings], GuildSettings]
    ) -> None:
        async def work(tx: Transaction) -> None:
            guild = await self.ensure(tx, guild_id)
            self.save(tx, replace(guild, settings=change(guild.settings)))

        await self._database.transaction(guild_id, work)

    async def set_removed(self, guild_id: int, removed: bool) -> None:
        """Start or stop the countdown to a server's purge."""

        def write(tx: Transaction) -> None:
            guild = self.get(guild_id)
            if guild and guild.job is not Job.PURGE and removed == (guild.removed_at is None):
                self.save(tx, replace(guild, removed_at=self._now() if removed else None))

        await self._database.write(guild_id, write)

    async def ensure(self, tx: Transaction, guild_id: int) -> Guild:
        """A server as a transaction sees it, made on first use. Raises `Refused`."""
        self.require_idle(guild_id)
        guild = tx.pending.get((Guild, guild_id)) or self.get(guild_id)
        if guild is None:
            self.save(tx, guild := await guilds.create(tx, guild_id))
        return guild

    def save(self, tx: Transaction, guild: Guild) -> None:
        guilds.save(tx, guild)
        tx.pending[Guild, guild.id] = guild
        tx.after_commit(partial(self._known.update, {guild.id: guild}))

    def drop(self, guild_id: int) -> None:
        del self._known[guild_id]
