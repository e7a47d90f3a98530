"""Tests of what the Makefile installs. Each works in a clone of its own, of the last commit.

They install real packages, which takes minutes, so `.ci/installs` runs them and `make test` does
not. The bot connects only to the fake Discord on loopback.
"""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from tests.support import ROOT
from tests.support.fake_discord import FakeDiscord

SECONDS_TO_INSTALL = 600
INSTALLING = "pip install"
BOT_STARTED = "oauth2/authorize"  # The bot logs its invite link once it has logged in.
DEMO_STARTED = "Ctrl-C stops the demo"


@pytest.fixture(autouse=True)
def without_the_callers_settings(monkeypatch: pytest.MonkeyPatch) -> None:
    """Keep a developer's own token and interpreter away from the clones."""
    for name in list(os.environ):
        if name.upper().startswith(("RAMS_", "DISCORD_", "PYTHON")):
            monkeypatch.delenv(name)
    # This makes `python3`, the Makefile's default, an interpreter that is new enough.
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.fixture
def clone(tmp_path: Path) -> Path:
    folder = tmp_path / "my rams"
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


@asynccontextmanager
async def making(folder: Path, *words: str, **settings: str) -> AsyncIterator[asyncio.StreamReader]:
    """Run `make`, give its output, and afterwards kill it with everything that it started."""
    process = await asyncio.create_subprocess_exec(
        "make",
        *words,
        cwd=folder,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    assert process.stdout
    try:
        async with asyncio.timeout(SECONDS_TO_INSTALL):
            yield process.stdout
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.communicate()


async def make_until(text: str, folder: Path, *words: str, **settings: str) -> str:
    """Run `make` until it has printed this text, and return its output so far."""
    printed = ""
    async with making(folder, *words, **settings) as output:
        while text not in printed:
            line = await output.readline()
            assert line, printed
            printed += line.decode()
    return printed


async def start_the_bot(folder: Path, *words: str) -> str:
    """Run `make run` with a token until the bot has logged in, and return the output."""
    async with FakeDiscord() as fake:
        return await make_until(BOT_STARTED, folder, "run", *words, **fake.environment)


def printed_by_venv(folder: Path, code: str) -> str:
    # With -P the working folder is not searched, so only what is installed can be imported.
    command = [folder / ".venv/bin/python", "-P", "-c", code]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def is_installed(module: str, folder: Path) -> bool:
    code = f"from importlib.util import find_spec; print(bool(find_spec({module!r})))"
    return printed_by_venv(folder, code) == "True"


def installed_source(folder: Path) -> Path:
    """The clone whose code this folder's environment runs."""
    return Path(printed_by_venv(folder, "import bot; print(bot.__file__)")).parents[1]


def base_of_venv(folder: Path) -> Path:
    return Path(printed_by_venv(folder, "import sys; print(sys.base_prefix)"))


def another_python(prefix: Path) -> Path:
    """Make a second installation of Python: a copy of this interpreter, with the same library."""
    (prefix / "bin").mkdir(parents=True)
    (prefix / "lib").symlink_to(Path(sys.base_prefix, "lib"))
    return Path(shutil.copy(sys.executable, prefix / "bin/python3"))


async def test_each_target_adds_only_what_it_needs(clone: Path) -> None:
    await start_the_bot(clone)
    assert not is_installed("simcord", clone)

    async with FakeDiscord() as fake:
        (clone / ".env").write_text(f"DISCORD_TOKEN={fake.token}", "utf-16")
        output = await make_until(BOT_STARTED, clone, "run", RAMS_DISCORD_API_URL=fake.api_url)
    assert INSTALLING not in output

    (clone / ".env").write_text("RAMS_PAUSE=soon")
    output = await make_until("rams: RAMS_PAUSE (.env, line 1)", clone, "run")
    assert INSTALLING not in output
    assert "Traceback" not in output

    shutil.copy(clone / ".env.example", clone / ".env")
    await make_until(DEMO_STARTED, clone, "run")
    assert not is_installed("pytest", clone)

    await make_until(" passed", clone, "test", PYTEST_ADDOPTS="tests/bot/test_settings.py")


async def test_after_the_tests_nothing_is_left_to_install(clone: Path) -> None:
    await make_until(" passed", clone, "test", PYTEST_ADDOPTS="tests/bot/test_settings.py")
    assert INSTALLING not in await start_the_bot(clone)
    assert INSTALLING not in await make_until(DEMO_STARTED, clone, "demo")


async def test_a_renamed_or_copied_clone_runs_its_own_code(clone: Path) -> None:
    await start_the_bot(clone)

    renamed = clone.rename(clone.with_name("renamed"))
    await start_the_bot(renamed)
    assert installed_source(renamed) == renamed

    copy = shutil.copytree(renamed, clone.with_name("copy"), symlinks=True)
    await start_the_bot(copy)
    assert installed_source(copy) == copy
    assert installed_source(renamed) == renamed


async def test_the_environment_follows_its_python(clone: Path, tmp_path: Path) -> None:
    await start_the_bot(clone)

    other = tmp_path / "other"
    await start_the_bot(clone, f"PYTHON={another_python(other)}")
    assert base_of_venv(clone) == other
    assert INSTALLING not in await start_the_bot(clone)

    shutil.rmtree(other)
    await start_the_bot(clone)
    assert base_of_venv(clone) == Path(sys.base_prefix)


async def test_an_interrupted_install_is_begun_again(clone: Path) -> None:
    await make_until(INSTALLING, clone, "demo")
    assert "Making a new .venv" in await start_the_bot(clone)
