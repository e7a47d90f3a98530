"""`rams run`: set up the process, and run the bot."""

import gc
import os
import signal
import sys
from argparse import ArgumentParser, Namespace

from bot.cli import demo, terminal
from bot.errors import CommandError
from bot.runtime.logs import redact, start_logging
from bot.settings import Settings, load_settings, protect_env_file
from bot.storage.operating.lock import sole_use

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

_NO_TOKEN = "DISCORD_TOKEN is not set; put the bot's token in .env, as .env.example shows"
_OWNER_ONLY = 0o077
# A pass over the young objects then takes a few milliseconds. One over all of them stops every tap
# for a tenth of a second on a large bot, and finds little, so it is made seldom.
_COLLECTOR_THRESHOLDS = (2000, 2, 500)
# A commit needs the interpreter's lock several times, and by default may wait 5 ms for each.
_SECONDS_BETWEEN_THREADS = 0.0005


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--or-demo", action="store_true", help="without a token, run the demo")


def run(arguments: Namespace) -> int:
    settings = load_settings()
    if settings.token is None:
        if not arguments.or_demo:
            raise CommandError(_NO_TOKEN)
        terminal.show(f"{_NO_TOKEN}. Running the demo instead.")
        return demo.serve()
    token = settings.token.get_secret_value()
    try:
        _run_bot(settings, token)
    except CommandError as error:
        raise CommandError(redact(str(error), token)) from None
    return 0


def _run_bot(settings: Settings, token: str) -> None:
    """Set up signals, logging and the database's lock, and run the bot until it stops."""
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: sys.exit())  # Until `serve` installs its own handlers.
    os.umask(_OWNER_ONLY)  # The database holds everybody's cards.
    protect_env_file()
    start_logging(settings.log_level, token)
    with sole_use(settings.database):
        from bot.app import create_bot  # Slow to import.
        from bot.cli.serve import serve

        gc.freeze()  # The modules live for ever, so the collector need not walk them.
        gc.set_threshold(*_COLLECTOR_THRESHOLDS)
        sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
        run_loop(serve(create_bot(settings), token))
