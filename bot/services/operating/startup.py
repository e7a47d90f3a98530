"""What must hold before the bot writes to its database: that it is this bot's, and backed up."""

import logging
from collections.abc import AsyncIterable
from importlib.metadata import version
from typing import NamedTuple

from bot.errors import CommandError
from bot.settings import Settings
from bot.storage import metadata, posts, schema
from bot.storage.files import DatabaseFiles
from bot.storage.operating.backup_folder import BackupFolder, Occasion
from bot.storage.operating.inspection import Inspection, inspect
from bot.storage.transaction import Transaction

log = logging.getLogger(__name__)


class Ownership(NamedTuple):
    """The application that the database belongs to from now on."""

    application_id: int
    is_move: bool

    def write(self, tx: Transaction) -> None:
        metadata.write(tx, metadata.APPLICATION, self.application_id)
        if self.is_move:  # No bot can edit another's messages, so all are posted anew.
            posts.forget_all(tx)


def backup_folder(settings: Settings) -> BackupFolder:
    return BackupFolder(settings.backups, settings.database)


def inspect_database(settings: Settings) -> Inspection:
    """Check the database without changing it, and log which it is. Raises `CommandError`."""
    found = inspect(backup_folder(settings))
    path = DatabaseFiles.of(settings.database).main
    state = "new and empty" if found.is_new else f"existing, schema {found.schema}"
    log.info("Rams %s, with the database %s (%s)", version("rams-bot"), path, state)
    return found


async def is_another_bots(
    found: Inspection, application_id: int, own_guild_ids: AsyncIterable[int]
) -> bool:
    """Whether the database belongs to an application other than the one that has logged in.

    A database that does not name its application counts as this bot's if it has no servers, or if
    the bot is in one of them.
    """
    if found.application_id is not None:
        return found.application_id != application_id
    if not found.guild_ids:
        return False
    async for guild_id in own_guild_ids:
        if guild_id in found.guild_ids:
            return False
    return True


def check_move_is_meant(settings: Settings, found: Inspection, application_id: int) -> None:
    """Refuse another bot's database, unless the operator has asked to move it to this one."""
    if settings.move_to_application == application_id:
        log.warning("The database is being moved to application %d", application_id)
        return
    if found.application_id is None:
        mismatch = f"whose bot is in none of the servers in {settings.database}"
    else:
        mismatch = f"but {settings.database} belongs to application {found.application_id}"
    raise CommandError(
        f"DISCORD_TOKEN is for application {application_id}, {mismatch}. Nothing was changed."
        " Check the token (one in the environment wins over .env), or to move the database to"
        f" this bot on purpose, set RAMS_MOVE_TO_APPLICATION={application_id}"
    )


def back_up_before_upgrade(backups: BackupFolder, found: Inspection, now: float) -> None:
    """Back up a database before its upgrade. Raises `CommandError` if that fails."""
    try:
        copy = backups.take(Occasion.UPGRADE, now)
    except CommandError as error:
        raise CommandError(f"the database is not upgraded, for want of a backup: {error}") from None
    what = "Upgrading the database from schema %d to %d; to go back, run `rams restore %s`"
    log.warning(what, found.schema, schema.VERSION, copy)
