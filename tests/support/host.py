"""The machine that the bot runs on: its process, its database file and its log."""

import re
import resource
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, contextmanager
from functools import partial

import pytest

from tests.support import ROOT
from tests.support.database import audit
from tests.support.fake_discord import FakeDiscord

eventually = partial(FakeDiscord.until, timeout=30)
needs_prlimit = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")

# What Python itself prints in a new process whose parent was killed before it could instruct it.
_KILLED_WHILE_SPAWNING = re.compile(r"Traceback.*\n.*\n.*in spawn_main\n(?: .*\n)*\w.*")
_SETTINGS = {
    "PYTHONPATH": str(ROOT),
    "RAMS_PAUSE": "0",
    "RAMS_REQUESTS_PER_SECOND": "0",
    "RAMS_THINK_MS": "1",
    "RAMS_CARD_PICTURES": "false",
    "RAMS_LOG_LEVEL": "DEBUG",
}


async def press(fake, user, message, label):
    """Tap a button once it is there. A slow machine's first answer is an empty placeholder."""
    await eventually(lambda: message.button(label))
    return await fake.click(user, message, label)


class Host:
    def __init__(self, fake, folder):
        self.fake = fake
        self.database = folder / "rams.db"
        self.process = None
        self._log = folder / "rams.log"
        self._log.touch()

    @asynccontextmanager
    async def running(self, clock_error=0, **overrides):
        """The block ends in kill -9."""
        settings = _SETTINGS | {"RAMS_DATABASE": str(self.database)} | overrides
        with self._log.open("ab") as output:
            program = ("tests.support.wrong_clock", str(clock_error)) if clock_error else ("bot",)
            command = sys.executable, "-m", *program, "run"
            async with self.fake.run(*command, output=output, **settings) as self.process:
                yield self

    async def ready(self):
        """Wait for the next heartbeat: every shard is up, and its tables are resumed."""
        sql = "SELECT value FROM facts WHERE name = 'alive_at'"
        last = self.query(sql)
        await eventually(lambda: self.query(sql) != last, timeout=45)

    @property
    def log(self):
        return self._log.read_text()

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(sql, parameters).fetchall()

    def assert_sound(self):
        assert audit(self.database) == []
        log = _KILLED_WHILE_SPAWNING.sub("", self.log)
        assert "Traceback" not in log, log[log.find("Traceback") - 200 :][:4000]

    @contextmanager
    def writing(self):
        with closing(sqlite3.connect(self.database)) as database, database:
            yield database

    @contextmanager
    def database_locked(self):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def disk_full(self):
        """No file of the process can be written to, its log included."""
        soft, hard = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, hard))
        try:
            yield
        finally:
            resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (soft, hard))


@asynccontextmanager
async def open_host(folder, *, shards=1):
    """Not yet running. Discord's rate limits are off, since tests tap faster than people."""
    async with FakeDiscord(shards=shards, limits=False) as fake:
        host = Host(fake, folder)
        yield host
        host.assert_sound()
