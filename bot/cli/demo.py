"""`rams demo`."""

import asyncio
import signal
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from importlib.util import find_spec

from bot.cli import terminal
from bot.errors import CommandError
from bot.i18n.localizer import LANGUAGES

_PORTS = range(1, 65536)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="the local port; by default any free one")
    parser.add_argument("--language", choices=LANGUAGES, help="the simulated server's language")
    parser.add_argument("--seed", type=int, help="deal the same cards each time")


def run(arguments: Namespace) -> int:
    return serve(arguments.port, arguments.language, arguments.seed)


def serve(port: int | None = None, language: str | None = None, seed: int | None = None) -> int:
    if find_spec("simcord") is None:
        raise CommandError('the demo needs its extra: in a clone, run pip install ".[demo]"')
    if port is not None and port not in _PORTS:
        raise CommandError(f"--port must be from {_PORTS[0]} to {_PORTS[-1]}")
    asyncio.run(_serve(port, language, seed))
    return 0


async def _serve(port: int | None, language: str | None, seed: int | None) -> None:
    from simcord import SetupError

    from bot.demo import demo

    try:
        async with demo(port=port, language=language, seed=seed) as preview:
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(
                    signal.SIGTERM, lambda: asyncio.ensure_future(preview.close())
                )
            terminal.show(f"Open {preview.url}")
            terminal.show(
                "There, choose /rams new and press the send arrow. Ctrl-C stops the demo."
            )
            await preview.wait_closed()
    except (OSError, SetupError) as error:
        raise CommandError(f"the demo could not start: {error}") from None
