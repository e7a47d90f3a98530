"""`rams health`, for a container or a monitor. It is run often, so it imports little."""

import time
from argparse import ArgumentParser, Namespace

from bot.cli import terminal
from bot.errors import CommandError
from bot.settings import load_settings
from bot.storage import metadata
from bot.storage.operating.lock import is_released
from bot.storage.read_only import read_only

FRESH_SECONDS = 100  # Three heartbeats, and a little.


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = f"Exits with 0 if the bot runs, with a heartbeat under {FRESH_SECONDS} s old."


def run(arguments: Namespace) -> int:
    path = load_settings().database
    with read_only(path) as database:
        beat = metadata.number(database, metadata.ALIVE_AT)
    if is_released(path):
        raise CommandError("unhealthy: the bot is not running")
    if beat is None:
        raise CommandError("unhealthy: the bot has not yet connected to Discord")
    age = time.time() - beat
    if age < -FRESH_SECONDS:
        raise CommandError(f"unhealthy: the last heartbeat is {-age:.0f} s ahead of the clock")
    if age > FRESH_SECONDS:
        raise CommandError(f"unhealthy: the last heartbeat was {age:.0f} s ago")
    terminal.show(f"Healthy: the last heartbeat was {max(age, 0):.0f} s ago.")
    return 0
