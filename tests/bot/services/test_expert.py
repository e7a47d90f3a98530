"""The real worker process. Linux's /proc is how these tests find it and look at it."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from bot.errors import Busy
from bot.runtime.fair_queue import LONGEST_QUEUE
from bot.services.expert import ExpertService
from engine.core.moves import Move, Verb
from tests.support import ROOT
from tests.support.deals import russian, swedish
from tests.support.positions import turn_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

SURE_RAMS = turn_of(swedish(hands=["AH KH QH JH 10H", "7S 8S 9S 7C 8C", "AS KS 7D 8D 9D"]))
TO_EXCHANGE = turn_of(russian("keep"))


def children(parent=None):
    parent = parent or os.getpid()
    pids = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    return {int(pid) for pid in pids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()}


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def environment_of(pid):
    return Path(f"/proc/{pid}/environ").read_bytes()


async def bids(expert):
    return await expert.choose(SURE_RAMS) == Move(Verb.RAMS)


async def worker_of(expert):
    """Starts the worker, and tells it from any other child of this process."""
    before = children()
    assert await bids(expert)
    (worker,) = children() - before
    return worker


async def eventually(condition):
    for _ in range(500):
        if condition():
            return True
        await asyncio.sleep(0.01)
    return False


@pytest.fixture
async def expert():
    expert = ExpertService(2)
    yield expert
    await expert.close()


async def test_the_worker_runs_apart_at_low_priority_without_the_token(
    expert, monkeypatch, tmp_path
):
    monkeypatch.setenv("DISCORD_TOKEN", "not-a-real-token")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "random.py").write_text("raise SystemExit('the working folder was imported')")

    worker = await worker_of(expert)

    assert os.getpriority(os.PRIO_PROCESS, worker) >= min(19, os.nice(0) + 10)
    assert b"not-a-real-token" not in environment_of(worker)

    os.kill(worker, signal.SIGINT)
    assert await bids(expert)

    await expert.close()
    assert not is_running(worker)
    assert await expert.choose(SURE_RAMS) is None


async def test_a_crowd_gets_its_own_answers_and_the_overflow_gets_none(expert):
    views = [SURE_RAMS, TO_EXCHANGE] * LONGEST_QUEUE

    moves = await asyncio.gather(*map(expert.choose, views))

    answered = [(view, move) for view, move in zip(views, moves, strict=True) if move]
    assert all(move in view.legal for view, move in answered)
    assert moves[0] == Move(Verb.RAMS)
    assert not any(moves[2 + LONGEST_QUEUE :])
    assert expert.answered == len(answered)
    assert expert.unanswered == len(views) - len(answered)


async def test_an_answer_that_nobody_waited_for_is_not_given_to_the_next_asker(expert):
    worker = await worker_of(expert)
    os.kill(worker, signal.SIGSTOP)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(expert.choose(TO_EXCHANGE), 0.05)
    os.kill(worker, signal.SIGCONT)

    assert await bids(expert)


async def test_a_dead_worker_is_replaced_after_a_pause(expert):
    os.kill(await worker_of(expert), signal.SIGKILL)

    assert await expert.choose(SURE_RAMS) is None
    assert await expert.choose(SURE_RAMS) is None
    await asyncio.sleep(0.55)

    assert await bids(expert)
    assert expert.answered == 2
    assert expert.unanswered == 2


@pytest.mark.slow
async def test_a_hung_worker_is_given_up_on_and_in_the_end_replaced(expert):
    worker = await worker_of(expert)
    os.kill(worker, signal.SIGSTOP)

    for _ in range(10):
        assert await expert.choose(SURE_RAMS) is None
        if not is_running(worker):
            break
    await asyncio.sleep(0.55)

    assert await bids(expert)


BOT = """
import asyncio, sys
from bot.services.expert import ExpertService
from engine.core.views import seat_view
from tests.support.deals import swedish

print("the script ran", flush=True)

async def main():
    global expert
    expert = ExpertService(1)
    advice = await expert.choose(seat_view(swedish(), 0))
    print(bool(advice), {"discord", "numpy"} & {*sys.modules}, flush=True)
    sys.stdin.read()

asyncio.run(main())
"""


@pytest.mark.parametrize("killed", [True, False], ids=["kill -9", "no close"])
async def test_the_worker_runs_no_second_bot_and_ends_quietly_with_the_first(tmp_path, killed):
    (tmp_path / "script.py").write_text(BOT)
    pipe = asyncio.subprocess.PIPE
    bot = await asyncio.create_subprocess_exec(
        *(sys.executable, "-W", "error", "script.py"),
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    assert await bot.stdout.readline() == b"the script ran\n"
    assert await bot.stdout.readline() == b"True set()\n"
    (worker,) = children(bot.pid)

    if killed:
        bot.kill()
    bot.stdin.close()

    assert await asyncio.wait_for(bot.communicate(), 10) == (b"", b"")
    assert await eventually(lambda: not is_running(worker))


async def test_a_question_that_fails_costs_nobody_else_an_answer(expert, errors_logged):
    worker = await worker_of(expert)
    with pytest.raises(Busy):
        await expert.daily_deal(1, "no such game", "seed", 1)

    assert await bids(expert)
    assert is_running(worker)
    assert "could not answer a question" in errors_logged.pop()
