"""The `rams` command on a machine whose clock is wrong: `python -m ... SECONDS WORDS...`."""

import sys
import time
from datetime import timedelta

import discord

from bot.cli import main

if __name__ == "__main__":
    error, true_time, true_utcnow = float(sys.argv[1]), time.time, discord.utils.utcnow
    time.time = lambda: true_time() + error
    discord.utils.utcnow = lambda: true_utcnow() + timedelta(seconds=error)
    sys.exit(main(sys.argv[2:]))
