"""Commands that are typed in a terminal: `rams run`, `rams replay` and the rest.

A subcommand is a line in `COMMANDS` and a module of that name here, which offers
`add_arguments(parser)` and `run(arguments) -> int`, the exit status. Only the chosen module
is imported, so that `rams replay` never waits for discord.py.
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module

from bot.cli import terminal
from bot.errors import CommandError
from bot.runtime.cpu_budget import ONE_THREAD

COMMANDS = {
    "run": "run the bot",
    "demo": "play in a browser, on a simulated Discord",
    "replay": "referee deal records, and tell each deal",
    "advise": "print the computer's move for each deal record",
    "review": "say what each decision in a deal record cost",
    "backup": "copy the database, even while the bot runs",
    "restore": "list the backups, or put one in the database's place",
    "audit": "check that the ledger, the balances and the deals agree",
    "export": "print a table's finished deals as deal records",
    "forget": "erase a member from every server's records, with the bot stopped",
    "health": "say whether the bot is connected and its database takes writes",
}

# What a shell reports for a process that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `rams` command, and return its exit status."""
    terminal.prepare()
    os.environ.update(ONE_THREAD)
    try:
        try:
            arguments = _parse(sys.argv[1:] if argv is None else argv)
            return int(arguments.run(arguments))
        finally:
            terminal.flush()
    except CommandError as error:
        terminal.complain(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED


def _parse(argv: Sequence[str]) -> Namespace:
    """Parse the command line, importing only the chosen subcommand's module."""
    parser = ArgumentParser(prog="rams", description="Swedish and Russian Rams for Discord.")
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    chosen = next((word for word in argv if not word.startswith("-")), None)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"rams {name}: {summary}.")
        if name == chosen:
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    if arguments.version:
        arguments.run = _show_version
    elif chosen is None:
        parser.error(f"choose a command: {', '.join(COMMANDS)}")
    return arguments


def _show_version(_: Namespace) -> int:
    from importlib.metadata import version  # Slow to import, and needed only here.

    terminal.show(f"rams {version('rams-bot')}")
    return 0
