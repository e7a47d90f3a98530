"""`rams demo`: play in a browser, on a simulated Discord."""

import asyncio
import signal
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from importlib.util import find_spec

from bot.cli import terminal
from bot.domain.nights.state import FEWEST_PEOPLE
from bot.errors import CommandError
from bot.i18n.localizer import ENGLISH, LANGUAGES, Localizer

_PORTS = range(1, 65536)
_NAMES = "Guest", "Anna", "Boris", "Clara", "David", "Elsa"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="the local port; by default any free one")
    parser.add_argument("--language", choices=LANGUAGES, help="the simulated Discord's language")
    parser.add_argument("--seed", type=int, help="deal the same cards each time")
    parser.add_argument(
        "--people", default="1", metavar="N", help=f"up to {len(_NAMES)}, with a tab each"
    )


def run(arguments: Namespace) -> int:
    # Checked here, since argparse would print its usage as well.
    if arguments.people not in {str(count + 1) for count in range(len(_NAMES))}:
        raise CommandError(f"--people must be a number from 1 to {len(_NAMES)}")
    return serve(arguments.port, arguments.language, arguments.seed, int(arguments.people))


def serve(
    port: int | None = None, language: str | None = None, seed: int | None = None, people: int = 1
) -> int:
    """Run the demo until it is stopped, and return the exit status."""
    if find_spec("simcord") is None:
        raise CommandError(
            'the demo is not installed; in a clone, run make demo, or pip install ".[demo]"'
        )
    if port is not None and port not in _PORTS:
        raise CommandError(f"--port must be from {_PORTS[0]} to {_PORTS[-1]}")
    asyncio.run(_serve(port, language, seed, people))
    return 0


async def _serve(port: int | None, language: str | None, seed: int | None, people: int) -> None:
    from simcord import SetupError

    from bot.demo.world import demo, first_command

    try:
        async with demo(names=_NAMES[:people], port=port, language=language, seed=seed) as running:
            preview = running.preview
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(
                    signal.SIGTERM, lambda: asyncio.ensure_future(preview.close())
                )
            command = first_command(Localizer(language or ENGLISH))
            terminal.show(_directions(running.addresses, command))
            await preview.wait_closed()
    except (OSError, SetupError) as error:
        raise CommandError(f"the demo could not start: {error}") from None


def _directions(addresses: dict[str, str], command: str) -> str:
    """The instructions to print, given the address of each person's browser tab."""
    (first, address), *others = addresses.items()
    lines = [
        f"Open {address}",
        f"There, choose {command} and press the send arrow. Ctrl-C stops the demo.",
    ]
    if others:
        lines.append(f"That tab is {first}'s. Open one more for each of the others:")
        lines += (f"  {name:<6}{address}" for name, address in others)
    if len(addresses) < FEWEST_PEOPLE:
        lines.append(f"To play a card night, run rams demo --people {FEWEST_PEOPLE}.")
    return "\n".join(lines)
