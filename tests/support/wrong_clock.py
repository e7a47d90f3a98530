"""The `rams` command on a machine whose clock is wrong: `python -m ... SECONDS WORDS...`.

In place of SECONDS, `@FILE` reads them from a file, at the start and again at each SIGUSR1.
"""

import signal
import sys
import time
from datetime import timedelta
from pathlib import Path

import discord

from bot.cli import main


def read_error(*_):
    global error
    given = sys.argv[1]
    error = float(Path(given[1:]).read_text() if given.startswith("@") else given)


if __name__ == "__main__":
    read_error()
    signal.signal(signal.SIGUSR1, read_error)
    true_time, true_utcnow = time.time, discord.utils.utcnow
    time.time = lambda: true_time() + error
    discord.utils.utcnow = lambda: true_utcnow() + timedelta(seconds=error)
    sys.exit(main(sys.argv[2:]))
