"""Long jobs, done in pieces so that other servers' taps pass between them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

from bot.domain.guilds import Job
from bot.errors import StorageError
from bot.runtime.background import Background
from bot.services.guilds import GuildService
from bot.storage import jobs
from bot.storage.database import Database
from bot.storage.privacy import wiping
from bot.storage.transaction import Transaction

Pieces = Callable[[], AsyncIterator[None]]

_RETRY_SECONDS = 10

log = logging.getLogger(__name__)


@dataclass
class JobService:
    """Runs long jobs. Each is recorded in the database first, so a restart can finish it."""

    _database: Database
    _guilds: GuildService
    _background: Background
    _now: Callable[[], float]

    def __post_init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[object]] = {}

    async def finish_all(self) -> None:
        """Finish every server's job and any wiping, such as those cut short by a restart."""
        for guild in self._guilds:
            if guild.job:
                await self.finish(guild.id)
        await self.wipe()

    async def finish(self, guild_id: int) -> None:
        """Do a server's job, and wait for it."""
        await self._start(guild_id, partial(self._pieces, guild_id))

    def wipe(self) -> asyncio.Task[object]:
        """Start to overwrite what erasures have left in the file."""
        return self._start("wipe", partial(wiping.wipe, self._database))

    def _start(self, name: Hashable, pieces: Pieces) -> asyncio.Task[object]:
        """Start a job, to run after any earlier one of that name.

        The earlier one cannot be relied on, since it may be too far along to notice the new work.
        """
        run = self._run(name, pieces, self._running.get(name))
        self._running[name] = self._background.spawn(run)
        return self._running[name]

    async def _run(
        self, name: Hashable, pieces: Pieces, earlier: asyncio.Task[object] | None
    ) -> None:
        """Run a job's pieces until it ends or the bot stops. Retry after a `StorageError`."""

        async def retry() -> None:
            self._start(name, pieces)

        try:
            if earlier:
                await asyncio.wait([earlier])
            async for _ in pieces():
                if self._background.stopping:
                    return
        except StorageError as error:
            log.warning("A job (%s) will go on in %d s: %s", name, _RETRY_SECONDS, error)
            self._background.schedule(("job", name), _RETRY_SECONDS, retry)
        finally:
            if self._running[name] is asyncio.current_task():
                del self._running[name]

    async def _pieces(self, guild_id: int) -> AsyncIterator[None]:
        while await self._database.transaction(guild_id, partial(self._piece, guild_id)):
            yield

    async def _piece(self, guild_id: int, tx: Transaction) -> bool:
        """Do one piece of a server's job, and return whether more is left."""
        guild = self._guilds.get(guild_id)
        if guild is None or guild.job is None:
            return False
        if guild.job is Job.SEASON:
            more = await jobs.close_season(tx, guild, self._now())
            if not more:
                jobs.end(tx, guild)
                self._guilds.save(tx, replace(guild, job=None))
            return more
        more = await jobs.purge(tx, guild)
        if not more:
            wiping.note_owed(tx)
            tx.after_commit(partial(self._guilds.drop, guild_id))
            tx.after_commit(partial(log.info, "Server %d purged", guild_id))
            tx.after_commit(self.wipe)
        return more
