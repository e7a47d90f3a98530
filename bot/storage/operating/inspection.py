"""Looking the database over before anything is written to it. A refusal leaves it as it was."""

import os
import sqlite3
from pathlib import Path
from typing import NamedTuple

import psutil

from bot.errors import CommandError, DamagedDatabase, ForeignLog, UnusableDatabase
from bot.runtime.trusted_clock import ClockState
from bot.storage import integrity, metadata, schema
from bot.storage.files import has_content
from bot.storage.operating.backup_folder import BackupFolder
from bot.storage.read_only import check_own_log, snapshot

_NETWORK_FILE_SYSTEMS = {"afpfs", "cifs", "fuse.sshfs", "nfs", "nfs4", "smb3", "smbfs", "webdav"}


class Inspection(NamedTuple):
    """What a database says of itself. A new one has schema 0."""

    schema: int = 0
    application_id: int | None = None
    guild_ids: frozenset[int] = frozenset()  # The servers that have the bot.
    clock: ClockState | None = None

    @property
    def is_new(self) -> bool:
        return self.schema == 0

    @property
    def needs_upgrade(self) -> bool:
        return 0 < self.schema < schema.VERSION


def inspect(backups: BackupFolder) -> Inspection:
    """Check that the folder's database is fit to run on. Raises `CommandError`."""
    path = backups.database
    try:
        found = _inspect(path)
    except DamagedDatabase as error:
        raise CommandError(f"{error}; {_way_back(backups)}") from None
    except ForeignLog as error:
        if has_content(path):
            raise
        raise CommandError(f"{error}; move it back if you have it; {_way_back(backups)}") from None
    if found.is_new and _newest(backups):
        # Starting afresh would in time replace every backup with copies of an empty database.
        cause = f"it is missing or empty, but has backups; {_way_back(backups)}"
        raise UnusableDatabase(path, f"{cause}, or move {backups.path} away to begin anew")
    return found


def describe(database: sqlite3.Connection) -> Inspection:
    """Read an `Inspection` from a database of any released schema."""
    if not (version := schema.version_of(database)):
        return Inspection()
    application_id = metadata.number(database, metadata.APPLICATION)
    guilds = database.execute("SELECT guild_id FROM servers WHERE removed_at IS NULL")
    return Inspection(
        version,
        None if application_id is None else int(application_id),
        frozenset(guild_id for (guild_id,) in guilds),
        _clock_state(database),
    )


def network_file_system(path: Path, mounts: dict[str, str]) -> str | None:
    """The kind of share that a path is on, if any. `mounts` has each mount point's file system."""
    for folder in Path(os.path.realpath(path)).parents:
        if kind := mounts.get(str(folder)):
            return kind if kind.lower() in _NETWORK_FILE_SYSTEMS else None
    return None


def _inspect(path: Path) -> Inspection:
    check_own_log(path)
    mounts = {each.mountpoint: each.fstype for each in psutil.disk_partitions(all=True)}
    if kind := network_file_system(path, mounts):
        cause = f"it is on a network share ({kind}), where SQLite cannot keep it safe"
        raise UnusableDatabase(path, f"{cause}; move it to a local disk")
    if not has_content(path):
        return Inspection()
    with snapshot(path) as database:
        if fault := integrity.first_structural_fault(database):
            raise DamagedDatabase(path, fault)
        return describe(database)


def _clock_state(database: sqlite3.Connection) -> ClockState:
    """The stored state of the trusted clock.

    If there is none, the clock starts from the last heartbeat, or else from the last payment.
    """
    try:
        return ClockState.model_validate_json(metadata.value(database, metadata.CLOCK) or "")
    except ValueError:
        sql = "SELECT total(at) FROM (SELECT at FROM ledger ORDER BY id DESC LIMIT 1)"
        (last_payment,) = database.execute(sql).fetchone()
        return ClockState.starting_at(metadata.number(database, metadata.ALIVE_AT) or last_payment)


def _newest(backups: BackupFolder) -> Path | None:
    """The newest backup that can be restored, if there is one."""
    try:
        restorable = backups.restorable()
    except OSError:  # The daily backup reports a folder that is out of reach.
        return None
    return restorable[-1].path if restorable else None


def _way_back(backups: BackupFolder) -> str:
    """Advice to the operator on how to restore a backup."""
    if newest := _newest(backups):
        return f"to go back to the newest backup, run `rams restore {newest}`"
    return f"{backups.path} holds no backup, but `rams restore FILE` takes one from anywhere"
