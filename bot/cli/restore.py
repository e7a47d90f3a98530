"""`rams restore`: list the backups, or put one in the database's place."""

import asyncio
import shutil
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli import terminal
from bot.cli.offline import offline_services
from bot.errors import CommandError, UnusableDatabase
from bot.services.operating.startup import backup_folder
from bot.settings import Settings, load_settings
from bot.storage.operating.backup_folder import BackupFolder
from bot.storage.operating.lock import sole_use
from bot.storage.operating.restoring import Restored, restore

_COLUMNS = "{:16}  {:>9}  {}"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        help="a backup, or - for standard input; without one, list the backups",
    )


def run(arguments: Namespace) -> int:
    settings = load_settings()
    backups = backup_folder(settings)
    try:
        if arguments.file is None:
            _list(backups)
        else:
            _check_working_folder(backups)
            name = "the piped backup" if arguments.file == "-" else arguments.file
            with sole_use(settings.database), _source(arguments.file, backups) as source:
                _restore(settings, backups, source, name)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"{error.filename or arguments.file}: {error.strerror}") from None
    return 0


def _list(backups: BackupFolder) -> None:
    listing = backups.restorable()
    if not listing:
        terminal.show(f"There are no backups of {backups.database} in {backups.path} yet.")
        return
    terminal.show(_COLUMNS.format("made (UTC)", "size", "file"))
    for backup in listing:
        size = f"{backup.path.stat().st_size / 1e6:.1f} MB"
        terminal.show(_COLUMNS.format(_in_utc(backup.taken_at), size, str(backup.path)))
    terminal.show(f"To put the newest in place, stop the bot and run: rams restore {backup.path}")


def _check_working_folder(backups: BackupFolder) -> None:
    """Refuse to make a second database among the backups, which no bot would run on."""
    database = backups.database.absolute()
    here = BackupFolder(database.parent, database)
    is_meant = database.exists() or backups.path.resolve() == here.path.resolve()
    if here.erasure_log.exists() and not is_meant:
        raise CommandError(
            f"{here.path} is a folder of backups, and holds no database to replace;"
            " run the command in the folder where you run the bot"
        )


@contextmanager
def _source(name: str, backups: BackupFolder) -> Iterator[Path]:
    """Yield the path of the backup to restore.

    `name` is a path, the name of a file in the backup folder, or "-" for standard input.
    """
    if name == "-":
        with TemporaryDirectory(prefix="rams-restore-") as folder:
            received = Path(folder, "received.db")
            with received.open("wb") as file:
                shutil.copyfileobj(sys.stdin.buffer, file)
            yield received
        return
    places = Path(name).expanduser(), backups.path / name
    path = next((place for place in places if place.is_file()), None)
    if path is None:
        raise CommandError(f"there is no file {name}; `rams restore` lists the backups")
    yield path


def _restore(settings: Settings, backups: BackupFolder, source: Path, name: str) -> None:
    try:
        restored = restore(source, backups, time.time())
    except UnusableDatabase as error:
        raise CommandError(f"cannot restore {name}: {error.cause}. Nothing was changed") from None
    terminal.show(f"Checked {name}, and restored it as {settings.database.absolute()}.")
    if restored.replaced:
        terminal.show(f"What was there is kept as {restored.replaced}.")
    else:
        terminal.show("There was no database there before.")
    if not restored.database.needs_upgrade:
        asyncio.run(_erase_again(settings, restored))
    _tell_of_erasures(restored)


async def _erase_again(settings: Settings, restored: Restored) -> None:
    """Repeat the erasures that the backup lacks. Opening the services does that."""
    async with offline_services(settings, restored.database):
        pass


def _tell_of_erasures(restored: Restored) -> None:
    """Tell the operator how many people are erased again, and whether any may be missed."""
    count = restored.people_to_erase
    if count and restored.database.needs_upgrade:
        terminal.show(
            f"People in it who have been erased since: {count}. It is from an older version, so"
            " they are erased again when this version next starts. The older one would keep them."
        )
    elif count:
        terminal.show(f"People in it who had been erased since, and are erased again: {count}.")
    if restored.erasures_known_since is not None:
        terminal.show(
            "It is older than the log of erasures, which begins at"
            f" {_in_utc(restored.erasures_known_since)} UTC. Anybody who was erased between the"
            " two is back; erase them again with `rams forget`."
        )


def _in_utc(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%d %H:%M")
