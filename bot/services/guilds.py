"""The servers that the bot knows, all kept in memory."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.domain.guilds import Guild, GuildSettings, Job
from bot.errors import Refused
from bot.runtime.listeners import Listeners
from bot.runtime.trusted_clock import PROBATION_SECONDS, TrustedClock
from bot.storage import guilds
from bot.storage.database import Database
from bot.storage.transaction import Transaction

_DEFAULTS = GuildSettings()


class GuildService:
    """Holds every server's `Guild` in memory, and stores changes to it."""

    def __init__(self, database: Database, clock: TrustedClock) -> None:
        self._database = database
        self._clock = clock
        self.purged: Listeners[int] = Listeners()
        self.settings_changed: Listeners[int] = Listeners()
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
        """Raise `Refused` if a long job is running on the server."""
        if (guild := self.get(guild_id)) and guild.job:
            raise Refused("server-busy")

    async def change_settings(
        self, guild_id: int, change: Callable[[GuildSettings], GuildSettings]
    ) -> None:
        async def work(tx: Transaction) -> None:
            guild = await self.ensure(tx, guild_id)
            self.save(tx, replace(guild, settings=change(guild.settings)))
            tx.after_commit(partial(self.settings_changed.tell, guild_id))

        await self._database.transaction(guild_id, work)

    async def set_removed(self, guild_id: int, removed: bool) -> None:
        """Record that the bot was removed from a server, or that it is there again.

        A removal starts the countdown to the purge of the server's data, and a return cancels it.
        If Discord had already stopped listing the server, the removal is backdated by that time.
        """

        def write(tx: Transaction) -> None:
            guild = self.get(guild_id)
            if guild is None or guild.job is Job.PURGE:
                return
            since = guild.removed_at or self._clock.latest() - self._time_missing(guild)
            changed = replace(guild, removed_at=since if removed else None, missing_since=None)
            if changed != guild:
                self.save(tx, changed)

        await self._database.write(guild_id, write)

    async def note_missing(self, guild_id: int) -> float:
        """Note that Discord has left a server out of its list, which need not mean a removal.

        Returns the seconds of running time that are left until it is treated as removed.
        """

        async def work(tx: Transaction) -> float:
            guild = self.get(guild_id)
            if guild is None or guild.removed_at:
                return 0
            if guild.missing_since is None:
                guild = replace(guild, missing_since=self._clock.running_time())
                self.save(tx, guild)
            return PROBATION_SECONDS - self._time_missing(guild)

        return await self._database.transaction(guild_id, work)

    async def ensure(self, tx: Transaction, guild_id: int) -> Guild:
        """A server as a transaction sees it, made on first use. Raises `Refused`."""
        self.require_idle(guild_id)
        guild = tx.pending.get((Guild, guild_id)) or self.get(guild_id)
        if guild is None:
            guild = await guilds.create(tx, guild_id)
            self.save(tx, guild)
        return guild

    def save(self, tx: Transaction, guild: Guild) -> None:
        """Write a server's row. The transaction sees it at once, and others after the commit."""
        guilds.save(tx, guild)
        tx.pending[Guild, guild.id] = guild
        tx.after_commit(partial(self._known.update, {guild.id: guild}))

    def drop(self, guild_id: int) -> None:
        """Remove a purged server from memory."""
        del self._known[guild_id]
        self.purged.tell(guild_id)

    def _time_missing(self, guild: Guild) -> float:
        """The seconds of running time since Discord stopped listing a server, or 0."""
        if guild.missing_since is None:
            return 0
        return max(0, self._clock.running_time() - guild.missing_since)
