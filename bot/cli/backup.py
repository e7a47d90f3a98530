"""`rams backup`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli import terminal
from bot.errors import CommandError
from bot.settings import load_settings
from bot.storage.backup import back_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where to put the copy")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(arguments: Namespace) -> int:
    if arguments.file == "-" or arguments.file.endswith(("/", "\\")):
        raise CommandError("name a file for the copy, as in: rams backup rams-monday.db")
    source, target = load_settings().database, Path(arguments.file)
    back_up(source, target, replace=arguments.force)
    terminal.show(f"Copied {source} to {target}, and checked the copy.")
    return 0
