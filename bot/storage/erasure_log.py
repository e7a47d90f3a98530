"""The log of erasures, by which nobody who has been erased comes back with a backup.

Each entry is written to the database along with its erasure, and then copied to a file beside the
backups. An entry that the file has and the database lacks is an erasure that a restore has undone.
"""

import secrets
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from bot.errors import CannotWrite, CommandError
from bot.storage import metadata, schema
from bot.storage.backup_folder import BackupFolder
from bot.storage.files import write_atomically
from bot.storage.fresh_starts import keyed_hash
from bot.storage.read_only import snapshot
from bot.storage.transaction import Transaction


class Entry(NamedTuple):
    """One erased thing: a person in a server, or a grant's reason that named them."""

    id: str
    secret: str
    digest: str
    erased_at: float


class LogFile(BaseModel):
    """The file's content. Erasures before `complete_since` may be missing from it."""

    complete_since: float
    entries: list[Entry] = []

    def including(self, others: Iterable[Entry]) -> "LogFile":
        """Of two entries with one id, the later is kept."""
        by_time = sorted([*self.entries, *others], key=lambda entry: entry.erased_at)
        by_id = {entry.id: entry for entry in by_time}
        return LogFile(complete_since=self.complete_since, entries=sorted(by_id.values()))

    def since(self, cutoff: float) -> "LogFile":
        kept = [entry for entry in self.entries if entry.erased_at >= cutoff]
        return LogFile(complete_since=max(self.complete_since, cutoff), entries=kept)


class Undone(NamedTuple):
    """The entries that a database lacks, and what it holds of the things that they name."""

    entries: list[Entry]
    people: list[tuple[int, int]]  # The server's id, or 0, and the person's.
    notes: list[int]  # Ledger entries.


def read_file(path: Path) -> LogFile | None:
    """None if there is no such file. Raises `CommandError`."""
    try:
        return LogFile.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from None
    except ValidationError:
        raise CommandError(f"{path} is damaged; move it away to go on without it") from None


def update_file(backups: BackupFolder, now: float, drop_before: float = 0) -> float:
    """Add the database's entries to the file, and drop old ones that no backup needs.

    Returns the time before which entries were dropped, or 0. Raises `CommandError`.
    """
    stored = read_file(backups.erasure_log)
    with snapshot(backups.database) as database:
        log = (stored or LogFile(complete_since=now)).including(entries_in(database))
    try:
        # A backup that is dated in the future may be of any age.
        dates = (each.taken_at if each.taken_at <= now else 0 for each in backups.listing())
        cutoff = min([drop_before, *dates])
        if not any(entry.erased_at < cutoff for entry in log.entries):
            cutoff = 0
        if (log := log.since(cutoff)) != stored:
            backups.create()
            write_atomically(backups.erasure_log, log.model_dump_json().encode())
    except OSError as error:
        raise CannotWrite(backups.erasure_log, error.strerror) from None
    return cutoff


async def add_person(tx: Transaction, guild_id: int, user_id: int, now: float) -> None:
    await _add(tx, [(guild_id, user_id)], now)


async def add_notes(tx: Transaction, ledger_entries: Iterable[int], now: float) -> None:
    """Log these grants' reasons, before they are changed."""
    sql = "SELECT 'note', entry, note FROM grant_notes WHERE entry = ?"
    await _add(tx, [row for entry in ledger_entries for row in await tx.rows(sql, entry)], now)


def save(tx: Transaction, entries: Iterable[Entry]) -> None:
    for entry in entries:
        tx.write("REPLACE INTO erasure_log VALUES (?, ?, ?, ?)", *entry)


def drop_before(tx: Transaction, cutoff: float) -> None:
    tx.write("DELETE FROM erasure_log WHERE erased_at < ?", cutoff)
    metadata.write(tx, metadata.ERASURES_DROPPED_BEFORE, cutoff)


def entries_in(database: sqlite3.Connection) -> list[Entry]:
    """The database may be of any released schema."""
    if not schema.has_table(database, "erasure_log"):
        return []
    return [Entry(*row) for row in database.execute("SELECT * FROM erasure_log")]


def find_undone(database: sqlite3.Connection, log: LogFile | None) -> Undone:
    """Compare a database of any released schema with the file."""
    done = {entry.id for entry in entries_in(database)}
    dropped_before = metadata.number(database, metadata.ERASURES_DROPPED_BEFORE) or 0
    listed = log.entries if log else []
    lacking = [e for e in listed if e.id not in done and e.erased_at >= dropped_before]
    if not lacking:
        return Undone([], [], [])
    keys, digests = {entry.secret for entry in lacking}, {entry.digest for entry in lacking}

    def erased_rows(sql: str) -> list[sqlite3.Row]:
        rows = database.execute(sql)
        return [row for row in rows if any(keyed_hash(key, *row) in digests for key in keys)]

    people = "SELECT guild_id, user_id FROM members"
    if schema.has_table(database, "private_players"):
        people += " UNION SELECT guild_id, user_id FROM private_players"
    notes = erased_rows("SELECT 'note', entry, note FROM grant_notes")
    return Undone(
        lacking,
        [(guild_id, user_id) for guild_id, user_id in erased_rows(people)],
        [entry for _, entry, _ in notes],
    )


async def _add(tx: Transaction, things: Iterable[Iterable[object]], now: float) -> None:
    key = await metadata.secret(tx, metadata.ERASURE_KEY, SystemRandom())
    save(tx, [Entry(secrets.token_hex(8), key, keyed_hash(key, *thing), now) for thing in things])
