"""`rams` as a real process, among pipes, signals and terminals."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import pytest

from bot.cli import main
from tests.support import ROOT
from tests.support.deals import swedish_record

RECORD = json.dumps(swedish_record("join")).encode()


@contextmanager
def running(*arguments, stdout=subprocess.PIPE, **environment):
    with subprocess.Popen(
        [sys.executable, "-m", "bot", *arguments],
        cwd=ROOT,
        env=os.environ | {"PYTHONUNBUFFERED": ""} | environment,
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=subprocess.PIPE,
        bufsize=0,
        # A test run started in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        watchdog = threading.Timer(30, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()


def test_each_record_is_answered_as_it_arrives_and_ctrl_c_ends_quietly():
    with running("replay", "-", "--json") as process:
        for sent, key in (b"?\n", "error"), (RECORD, "legal"), (b"\n{oops\n", "error"):
            process.stdin.write(sent)
            assert key in json.loads(process.stdout.readline())
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
        assert process.stderr.read() == b""


def test_a_closed_pipe_ends_quietly():
    with running("replay", "-") as process:
        process.stdout.close()
        process.stdin.write(RECORD)
        assert process.wait() == 141
        assert process.stderr.read() == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a disk that is always full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as disk, running("--version", stdout=disk) as process:
        assert process.stderr.read() == b"rams: cannot write the output: No space left on device\n"
        assert process.wait() == 1


def test_an_ascii_terminal_gets_suits_as_letters():
    with running("replay", "-", PYTHONIOENCODING="ascii") as process:
        out, err = process.communicate(RECORD)
    assert b"holds AH KH QH 10H AC\n" in out
    assert b"95 markers (-5)" in out
    assert process.returncode == 0
    assert err == b""


def test_replay_never_loads_discord():
    with running("replay", "-", PYTHONPROFILEIMPORTTIME="1") as process:
        _, imports = process.communicate(RECORD)
    assert b"engine.record" in imports
    assert b"discord" not in imports


def test_the_version_is_the_packages(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"rams {version('rams-bot')}\n"


@pytest.mark.parametrize("argv", [[], ["dance"], ["replay"], ["advise", "-", "--level", "god"]])
def test_a_wrong_command_line_shows_the_usage(argv, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(argv)
    assert capsys.readouterr().err.startswith("usage: rams")
