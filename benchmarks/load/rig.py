"""A bot's process on a fake Discord of its own, and the meters on it."""

import asyncio
import re
import signal
import sqlite3
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.load.figures import Figure
from bot.images.faces import faces
from bot.settings import Settings
from tests.support.fake_discord import FakeDiscord

RAMS = ("bot", "run")
BASELINE = ("benchmarks.baseline",)

# Spelt out, so that neither the environment nor a `.env` changes what is measured.
DEFAULTS = {
    f"RAMS_{name.upper()}": str(Settings.model_fields[name].default)
    for name in ("pause", "requests_per_second", "think_ms", "card_pictures", "log_level")
}
UNLIMITED = DEFAULTS | {"RAMS_REQUESTS_PER_SECOND": "0", "RAMS_PAUSE": "0"}

PATIENCE_SECONDS = 30


class Stalled(Exception):
    """The scenario cannot go on."""


class Rig:
    """Runs a bot process against a fake Discord, and reads its CPU time, memory and log."""

    process: asyncio.subprocess.Process

    def __init__(self, fake: FakeDiscord, folder: Path, cleanup: AsyncExitStack) -> None:
        self.fake = fake
        self.database = folder / "rams.db"
        self._log = folder / "log"
        self._cleanup = cleanup
        self._clock_error = 0.0
        self._clock_file = folder / "clock"
        self.rams_with_its_clock_set = ("tests.support.wrong_clock", f"@{self._clock_file}", "run")

    async def start(self, program: tuple[str, ...], settings: dict[str, str]) -> None:
        self._program = program
        output = self._cleanup.enter_context(self._log.open("ab"))
        settings = settings | {"RAMS_DATABASE": str(self.database)}
        running = self.fake.run(sys.executable, "-m", *program, output=output, **settings)
        try:
            self.process = await self._cleanup.enter_async_context(running)
        except (RuntimeError, TimeoutError):
            raise Stalled("the bot did not log in") from None
        if program is not BASELINE:
            pictures = len(faces())
            await self._await("its pictures", lambda: len(self.fake.world.emojis) >= pictures)

    async def stop(self) -> None:
        if self.process.returncode is None:
            self.process.terminate()
        await self._await("its exit", lambda: self.process.returncode is not None)

    def set_clock(self, moment: float) -> None:
        """Set the clock of `rams_with_its_clock_set`, before it starts or while it runs."""
        self._clock_error = moment - time.time()
        self._clock_file.write_text(str(self._clock_error))
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGUSR1)

    def now(self) -> float:
        """The time by that clock."""
        return time.time() + self._clock_error

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def cpu_seconds(self) -> float:
        """User and system time of all its processes."""
        times = [each.cpu_times() for each in self._processes()]
        return sum(each.user + each.system for each in times)

    def megabytes(self, *, peak: bool = False) -> float:
        """Resident memory of all its processes."""
        statuses = [Path(f"/proc/{each.pid}/status").read_text() for each in self._processes()]
        sizes = re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", "".join(statuses))
        return sum(map(int, sizes)) * 1024 / 1e6

    async def drain(self) -> None:
        """Wait until the bot has done the work that it puts off."""
        if self._program is not BASELINE:
            await self._await("its verdicts", lambda: not self.count("deals_to_judge"))

    def count(self, rows: str) -> int:
        """Count rows in the bot's database. `rows` is the SQL that follows FROM."""
        with closing(sqlite3.connect(self.database)) as stored:
            return int(stored.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

    def _processes(self) -> list[psutil.Process]:
        if self.process.returncode is not None:
            raise Stalled(f"the bot exited with {self.process.returncode}")
        bot = psutil.Process(self.process.pid)
        return [bot, *bot.children(recursive=True)]

    async def _await(self, what: str, predicate: Callable[[], bool]) -> None:
        try:
            await self.fake.until(predicate, PATIENCE_SECONDS)
        except TimeoutError:
            raise Stalled(f"the bot took over {PATIENCE_SECONDS} s for {what}") from None


@asynccontextmanager
async def running(program: tuple[str, ...], settings: dict[str, str]) -> AsyncIterator[Rig]:
    """Start a bot on a fake Discord with its limits off. On a stall, print the log's end."""
    async with AsyncExitStack() as cleanup:
        folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="rams-load-")))
        fake = await cleanup.enter_async_context(FakeDiscord(limits=False, log=False))
        rig = Rig(fake, folder, cleanup)
        try:
            await rig.start(program, settings)
            yield rig
        except Stalled:
            print(*rig.log.splitlines()[-15:], sep="\n", file=sys.stderr)
            raise


def errors_logged(*rigs: Rig) -> Figure:
    """Count the logged errors, so that a bot that fails quickly does not pass as fast."""
    errors = [e for rig in rigs for e in re.findall(r"(?m)^.*\b(?:ERROR|CRITICAL)\b.*", rig.log)]
    for error in errors[:5]:
        print(error, file=sys.stderr)
    return Figure("errors in the log", len(errors), at_most=0)
