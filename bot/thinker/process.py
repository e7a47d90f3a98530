"""One worker process, from its start to its end."""

import asyncio
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from bot.thinker.wire import Question, decode_advice, encode_question
from engine.ai.advice import Advice

_HUNG_AFTER_SECONDS = 20.0
_PACKAGES = Path(__file__).resolve().parents[2]


class WorkerLost(Exception):
    """The worker has died or hangs."""


class Worker:
    """Takes one question at a time. The asker may be cancelled at any point."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        self._questions = process.stdin
        self._answers = process.stdout
        self._owes_answer_since: float | None = None

    async def ask(self, question: Question) -> Advice:
        now = asyncio.get_running_loop().time
        if self._owes_answer_since is not None:
            await self._drop_stale_answer(late_by=now() - self._owes_answer_since)
        self._questions.write(encode_question(question))
        self._owes_answer_since = now()
        return await self._answer()

    async def _drop_stale_answer(self, late_by: float) -> None:
        # An answer that came long ago is read at once; only silence is a hang.
        try:
            async with asyncio.timeout(max(0.1, _HUNG_AFTER_SECONDS - late_by)):
                await self._answer()
        except TimeoutError:
            raise WorkerLost("it no longer answers") from None

    async def _answer(self) -> Advice:
        line = await self._answers.readline()
        self._owes_answer_since = None
        if not line:
            raise WorkerLost("it has ended")
        return decode_advice(line)


@asynccontextmanager
async def running_worker() -> AsyncIterator[Worker]:
    """As a generator, this is also unwound by a loop that shuts down with the worker running."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "bot.thinker.worker"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=_environment(),
        **_out_of_reach_of_ctrl_c(),
    )
    try:
        yield Worker(process)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        assert process.stdin
        process.stdin.close()
        await process.communicate()


def _environment() -> dict[str, str]:
    """Ours without its secrets, and with this very copy of the code first on the path."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith(("DISCORD_", "RAMS_"))
    }
    path = filter(None, (str(_PACKAGES), kept.get("PYTHONPATH")))
    return kept | {"PYTHONPATH": os.pathsep.join(path)}


def _out_of_reach_of_ctrl_c() -> dict[str, Any]:
    if sys.platform == "win32":
        # Windows has no `nice`, so the priority is set here too.
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return {"creationflags": flags}
    # Not a new session: Linux would schedule that as a group of its own and ignore its niceness.
    return {"process_group": 0}
