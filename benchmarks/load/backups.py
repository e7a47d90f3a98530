"""The time and the memory that a backup takes, and how they grow with the database."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load import history
from benchmarks.load.figures import Figure, ratio
from bot.storage import schema
from bot.storage.operating.backup_folder import BackupFolder, Occasion

_MEMBERS = 5000
_ENTRIES_TO_A_TABLE = 200


async def backups(*, rows: int = 10_000_000, rounds: int = 3) -> AsyncIterator[Figure]:
    """The daily backup's time and memory, at one size of database and at a tenth of it."""
    with TemporaryDirectory(prefix="rams-load-") as folder:
        small, large = Path(folder, "small.db"), Path(folder, "large.db")
        await asyncio.to_thread(_generate, small, rows // 10)
        await asyncio.to_thread(_generate, large, rows)
        runs = [[await _measure(path) for path in (small, large)] for _ in range(rounds)]
        sizes = [path.stat().st_size / 1e6 for path in (small, large)]
    seconds = [median(run[size][0] for run in runs) for size in (0, 1)]
    memory = [max(run[size][1] for run in runs) for size in (0, 1)]
    for size, name in enumerate(("smaller", "larger")):
        yield Figure(f"{name}: file", sizes[size], "MB")
        yield Figure(f"{name}: time", seconds[size], "s")
        yield Figure(f"{name}: peak memory", memory[size], "MB")
    more_time = ratio(seconds[1] / sizes[1], seconds[0] / sizes[0])
    more_memory = ratio(memory[1], memory[0])
    yield Figure("time for each MB, larger against smaller", more_time, "times", at_most=1.1)
    yield Figure("memory, larger against smaller", more_memory, "times", at_most=1.1)


def _generate(database: Path, rows: int) -> None:
    with history.opened(database) as stored:
        stored.executescript(f"PRAGMA journal_mode = WAL; {schema.upgrade_script(0)}")
        history.add_server(stored, 1, _MEMBERS)
        history.add_entries(stored, rows - _MEMBERS)
        history.add_closed_tables(stored, 1, rows // _ENTRIES_TO_A_TABLE, deals=12)


async def _measure(database: Path) -> tuple[float, float]:
    """Seconds and megabytes, in a fresh process so that its peak is the backup's own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return await asyncio.wrap_future(process.submit(_back_up, database))


def _back_up(database: Path) -> tuple[float, float]:
    began = time.perf_counter()
    copy = BackupFolder(database.with_name("backups"), database).take(Occasion.DAILY, time.time())
    seconds = time.perf_counter() - began
    copy.unlink()
    (peak,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return seconds, int(peak) * 1024 / 1e6
