"""`rams backup`: copy the database to a file that the operator names."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli import terminal
from bot.errors import CommandError
from bot.settings import load_settings
from bot.storage.files import DatabaseFiles, rename_durably
from bot.storage.operating.backup_folder import is_backup
from bot.storage.operating.copying import checked_copy, remove_abandoned_scratch
from bot.storage.read_only import read_only

_SCRATCH_PREFIX = ".rams-backup-"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where to put the copy")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(arguments: Namespace) -> int:
    if arguments.file == "-" or arguments.file.endswith(("/", "\\")):
        raise CommandError("name a file for the copy, as in: rams backup rams-monday.db")
    source, target = load_settings().database, Path(arguments.file)
    with read_only(source):  # Opened so that a bad source is reported before a bad target.
        _check_target(source, target, arguments.force)
    remove_abandoned_scratch(target.parent, _SCRATCH_PREFIX)
    with checked_copy(source, target, _SCRATCH_PREFIX) as copy:
        _check_target(source, target, arguments.force)  # It may have appeared meanwhile.
        rename_durably(copy, target)
    terminal.show(f"Copied {source} to {target}, and checked the copy.")
    return 0


def _check_target(source: Path, target: Path, replace: bool) -> None:
    """Raise `CommandError` unless the copy can safely be written to `target`."""
    # `os.path`, unlike `Path`, answers False for a name that is too long or out of reach.
    exists = os.path.exists(target)  # noqa: PTH110
    is_companion = Path(os.path.realpath(target)) in DatabaseFiles.of(source)
    if is_companion or (exists and target.samefile(source)):
        raise CommandError(f"{target} is the database's own file; name another")
    if is_backup(target):
        raise CommandError(f"{target} is named like the bot's own backups; name another file")
    if exists and not target.is_file():
        raise CommandError(f"{target} is not a file; name one, as in {Path('backups/rams.db')}")
    if os.path.lexists(target) and not replace:
        raise CommandError(f"{target} exists; name another file, or add --force to replace it")
    if os.path.lexists(log := f"{target}-wal"):
        raise CommandError(f"{log} would be read as part of the copy; name another file")
