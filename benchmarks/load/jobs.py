"""Each big job in one server, while people in others go on tapping."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from math import ceil
from random import Random
from statistics import median

from benchmarks.load import history
from benchmarks.load.crowd import TAPS_IN_A_DEAL, Crowd
from benchmarks.load.figures import Figure, percentile, ratio
from benchmarks.load.parties import RamsParty
from benchmarks.load.rig import RAMS, UNLIMITED, Rig, Stalled, errors_logged, running
from bot.domain.tables.clock import DAY
from bot.services.operating.maintenance import PURGE_AFTER
from bot.storage.operating.backup_folder import BackupFolder, Occasion
from tests.support.fake_discord import Channel, User

_SECONDS_WITH_NO_JOB = 60  # About as long as the longest job, since a maximum grows with time.
_TAPS_A_SECOND = 50
_OTHER_TABLES = 20
_ENTRIES_TO_A_TABLE = 200
_SECONDS_TO_SETTLE = 30  # From the launch until a chore that the bot's own timer starts.
_SECONDS_AFTER_A_BACKUP = 3  # In which the log that has grown meanwhile is checkpointed.
_LONGEST_JOB_SECONDS = 3600
_LONG_GAME = json.dumps({"house_rules": {"russian": {"start": 200}}})
_KEEP_DAYS = 90


class Trial:
    """A bot with one very large server, and a crowd in small ones."""

    crowd: Crowd

    def __init__(self, rig: Rig) -> None:
        self.rig, self.fake = rig, rig.fake
        self.guild = rig.fake.guild()
        self.admin = rig.fake.user("Boss", admin=True)
        self._backups_made = 0

    def grow(self, members: int, rows: int, everybody: int) -> None:
        with history.opened(self.rig.database) as stored:
            history.add_server(stored, self.guild.id, members, _LONG_GAME)
            history.add_entries(stored, rows - members)
            history.add_closed_tables(stored, self.guild.id, rows // _ENTRIES_TO_A_TABLE, deals=12)
            for guild_id in range(1, everybody // members):
                history.add_server(stored, guild_id, members)
                history.mark_removed(stored, guild_id, time.time())

    async def restart(self, change: Callable[[], None]) -> None:
        await self.rig.stop()
        await asyncio.to_thread(change)
        await self.rig.start(RAMS, UNLIMITED | {"RAMS_KEEP_DEALS_DAYS": str(_KEEP_DAYS)})
        self.crowd = await Crowd.seat(self.fake, RamsParty, _OTHER_TABLES, spread=TAPS_IN_A_DEAL)

    async def beside(self, job: Awaitable[object]) -> list[float]:
        """Run a job while the crowd taps, and return how long each tap took to be answered."""
        task = asyncio.ensure_future(job)
        answers: list[float] = []
        while not task.done():
            answers += [timing.answer for timing in await self.crowd.play(_TAPS_A_SECOND, 1)]
        await task
        return answers

    async def season(self) -> None:
        await self._confirm(self.admin, self.guild.channel(), "rams-admin season")
        await self._until_none("jobs")

    async def erasure(self) -> None:
        await self._confirm(self.admin, self.guild.channel(), "rams forget-me")
        await self._until_none("facts WHERE name = 'wipes_owed'")

    async def winding_up(self) -> None:
        """Open and force the end of ten long games, which stand-ins must play out."""
        for _ in range(10):
            party = LongGame(self.fake, self.guild.channel(), Random(0))
            await party.open()
            await self.fake.slash(self.admin, party.channel, "rams-admin end")
            await self._until_none(f"tables WHERE channel_id = {party.channel.id} AND NOT retired")

    async def backup(self) -> None:
        """Wait for the next backup to finish, and for the checkpoint that follows it."""
        for _ in range(_LONGEST_JOB_SECONDS * 5):
            await asyncio.sleep(0.2)
            if self.rig.log.count("Backed up to") > self._backups_made:
                await asyncio.sleep(_SECONDS_AFTER_A_BACKUP)
                return
        raise Stalled(f"after {_LONGEST_JOB_SECONDS} s there is no backup")

    async def pruning(self) -> None:
        await self._until_none(f"tables WHERE retired = 1 AND closed_at < {time.time() - DAY}")

    async def purge(self) -> None:
        await self._until_none(f"servers WHERE guild_id = {self.guild.id}")

    async def make_due(self, *, purge: bool) -> None:
        """Restart the bot, and wait until its timer is about to find the job due."""
        due = 0.0

        def backdate() -> None:
            nonlocal due
            due = time.time() + _SECONDS_TO_SETTLE
            with history.opened(self.rig.database) as stored:
                sql = "UPDATE tables SET closed_at = ? WHERE guild_id = ?"
                history.trust_the_clock(stored)
                stored.execute(sql, (due - 1 - _KEEP_DAYS * DAY, self.guild.id))
                if not purge:  # Pruning has no timer of its own, but follows any purge.
                    history.add_server(stored, 0, members=0)
                history.mark_removed(stored, self.guild.id if purge else 0, due - PURGE_AFTER)

        if purge:
            self.guild.remove_bot()
        await self.restart(backdate)
        await _sleep_until(due)

    async def make_backup_due(self) -> None:
        """Restart the bot with its last backup almost a day old, and wait until it is."""
        due = 60 * ceil((time.time() + _SECONDS_TO_SETTLE) / 60)  # Names give whole minutes.

        def backdate() -> None:
            folder = BackupFolder(self.rig.database.with_name("backups"), self.rig.database)
            for backup in folder.listing():
                backup.path.unlink()
            folder.take(Occasion.DAILY, due - DAY)

        await self.restart(backdate)
        self._backups_made = self.rig.log.count("Backed up to")
        await _sleep_until(due)

    async def _confirm(self, user: User, channel: Channel, command: str) -> None:
        question = (await self.fake.slash(user, channel, command)).message
        await self.fake.click(user, question, "Confirm")

    async def _until_none(self, rows: str) -> None:
        for _ in range(_LONGEST_JOB_SECONDS * 5):
            await asyncio.sleep(0.2)
            if not await asyncio.to_thread(self.rig.count, f"(SELECT 1 FROM {rows} LIMIT 1)"):
                return
        raise Stalled(f"after {_LONGEST_JOB_SECONDS} s there are still {rows}")


async def _sleep_until(due: float) -> None:
    if (left := due - time.time()) < 0:
        raise Stalled("the job began before the other tables were seated")
    await asyncio.sleep(left)


class LongGame(RamsParty):
    """A five-seat Russian game without markers, which takes the stand-ins long to finish."""

    games = ("russian",)
    people, seats = 1, 5
    markers = False


async def jobs(
    *, members: int = 5000, rows: int = 1_000_000, everybody: int = 500_000
) -> AsyncIterator[Figure]:
    """How long other servers' taps wait during a season's end, an erasure, a purge and so on."""
    async with running(RAMS, UNLIMITED) as rig:
        trial = Trial(rig)
        await trial.restart(lambda: trial.grow(members, rows, everybody))
        await trial.backup()  # A database that has none is backed up at start.
        idle = await trial.beside(asyncio.sleep(_SECONDS_WITH_NO_JOB))
        usual = median(idle)
        yield Figure("no job: answer, median", 1000 * usual, "ms")
        with_no_job = 1000 * (max(idle) - usual)
        yield Figure("no job: longest wait beyond that", with_no_job, "ms")
        longest: dict[str, float] = {}
        for job in (
            trial.backup,
            trial.season,
            trial.winding_up,
            trial.erasure,
            trial.pruning,
            trial.purge,
        ):
            if job == trial.backup:
                await trial.make_backup_due()
            if job in (trial.pruning, trial.purge):
                await trial.make_due(purge=job == trial.purge)
            name, began = job.__name__.replace("_", " "), time.monotonic()
            waits = [1000 * (answer - usual) for answer in await trial.beside(job())]
            longest[name] = max(waits)
            yield Figure(f"{name}: took at most", time.monotonic() - began, "s")
            yield Figure(f"{name}: wait, 99th percentile", percentile(waits, 99), "ms")
            yield Figure(f"{name}: longest wait", longest[name], "ms")
        share = ratio(max(longest.values()), with_no_job)
        yield Figure("longest wait in any job, against none", share, "times", at_most=1.5)
        yield errors_logged(rig)
