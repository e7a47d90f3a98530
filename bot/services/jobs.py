"""Long jobs, done in pieces so that other servers' taps pass between them."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

from bot.domain.guilds import Job
from bot.runtime.background import Background
from bot.services.guilds import GuildService
from bot.services.scheduler import Scheduler
from bot.storage import jobs
from bot.storage.database import Database
from bot.storage.privacy import wiping
from bot.storage.transaction import Transaction

Pieces = Callable[[], AsyncIterator[None]]

log = logging.getLogger(__name__)


@dataclass
class JobService:
    """Runs long jobs. Each is recorded in the database first, so a restart can finish it."""

    _database: Database
    _guilds: GuildService
    _scheduler: Scheduler
    _background: Background
    _now: Callable[[], float]

    def __post_init__(self) -> None:
        self._one_at_a_time: dict[Hashable, asyncio.Lock] = defaultdict(asyncio.Lock)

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
        """Start a job, which the scheduler takes up again after a `StorageError`."""
        run = partial(self._run, name, pieces)
        return self._background.spawn(self._scheduler.run_now(("job", name), run))

    async def _run(self, name: Hashable, pieces: Pieces) -> None:
        """Run a job's pieces until it ends or the bot stops, after any earlier job of that name.

        The earlier one cannot be relied on, since it may be too far along to notice the new work.
        """
        async with self._one_at_a_time[name]:
            async for _ in pieces():
                if self._background.stopping:
                    return

    async def _pieces(self, guild_id: int) -> AsyncIterator[None]:
        while await self._database.transaction(
            guild_id, partial(self._piece, guild_id), gives_way=True
        ):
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
