"""The log of erasures, which keeps a restored backup from bringing erased people back.

Each entry is written to the database along with its erasure, and then copied to a file beside the
backups. An entry that the file has and the database lacks is an erasure that a restore has undone.
"""

import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from pydantic import BaseModel, FiniteFloat, TypeAdapter, ValidationError

from bot.errors import CannotWrite, CommandError, UnusableDatabase
from bot.storage import metadata, schema
from bot.storage.files import write_atomically
from bot.storage.operating.backup_folder import BackupFolder
from bot.storage.privacy.fresh_starts import keyed_hash
from bot.storage.read_only import snapshot
from bot.storage.transaction import Transaction


class Entry(NamedTuple):
    """One erased thing: a person in a server, or a grant's reason that named them."""

    id: str
    secret: str
    digest: str
    erased_at: FiniteFloat


_ENTRY = TypeAdapter(Entry)


class LogFile(BaseModel):
    """The file's content. Erasures before `complete_since` may be missing from it."""

    complete_since: float
    entries: list[Entry] = []

    def including(self, others: Iterable[Entry]) -> "LogFile":
        """This log, with any entries of `others` that it lacks added."""
        by_id = {entry.id: entry for entry in (*others, *self.entries)}
        return LogFile(complete_since=self.complete_since, entries=sorted(by_id.values()))

    def reaches_before(self, moment: float) -> bool:
        """Whether any entry is older than `moment`."""
        return any(entry.erased_at < moment for entry in self.entries)

    def since(self, cutoff: float) -> "LogFile":
        """The log without the entries that are older than `cutoff`."""
        kept = [entry for entry in self.entries if entry.erased_at >= cutoff]
        return LogFile(complete_since=max(self.complete_since, cutoff), entries=kept)


class Undone(NamedTuple):
    """The erasures that a restore has undone, and the people and notes to erase again."""

    entries: list[Entry]
    people: list[tuple[int, int]]  # The server's id, or 0, and the person's.
    notes: list[int]  # Ledger entries.


def read_file(path: Path) -> LogFile | None:
    """Read the log's file, or return None if there is none. Raises `CommandError`."""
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
        cutoff = drop_before
        if log.reaches_before(cutoff):
            cutoff = min([cutoff, *_needed_since(backups, log, now)])
        if not log.reaches_before(cutoff):
            cutoff = 0
    except OSError as error:
        raise CannotWrite(backups.erasure_log, error.strerror) from None
    log = log.since(cutoff)
    if log != stored:
        write_file(backups, log)
    return cutoff


def write_file(backups: BackupFolder, log: LogFile) -> None:
    """Replace the file's content. Raises `CannotWrite`."""
    try:
        backups.create()
        write_atomically(backups.erasure_log, log.model_dump_json().encode())
    except OSError as error:
        raise CannotWrite(backups.erasure_log, error.strerror) from None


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
    """Read the entries in a database of any released schema, skipping damaged rows."""
    if not schema.has_table(database, "erasure_log"):
        return []
    entries = []
    for row in database.execute("SELECT * FROM erasure_log"):
        with suppress(ValidationError):
            entries.append(_ENTRY.validate_python(row))
    return entries


def find_undone(database: sqlite3.Connection, log: LogFile | None) -> Undone:
    """Find the erasures in `log` that a database, of any released schema, has not had."""
    lacking = _lacking(database, log.entries if log else [])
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


def _lacking(database: sqlite3.Connection, entries: list[Entry]) -> list[Entry]:
    """The entries whose erasures were never done in this database."""
    done = set()
    if schema.has_table(database, "erasure_log"):
        done = {entry_id for (entry_id,) in database.execute("SELECT id FROM erasure_log")}
    dropped_before = metadata.number(database, metadata.ERASURES_DROPPED_BEFORE) or 0
    return [e for e in entries if e.id not in done and e.erased_at >= dropped_before]


def _needed_since(backups: BackupFolder, log: LogFile, now: float) -> Iterator[float]:
    """Yield times from which some backup still needs the log's entries. Raises `OSError`.

    A backup's date is not enough: the clock may have been wrong, or the database may itself have
    been restored from an older backup. So each backup is also searched for entries that it lacks.
    """
    for backup in backups.listing():
        yield backup.taken_at if backup.taken_at <= now else 0
        with suppress(UnusableDatabase), snapshot(backup.path, ignore_log=True) as database:
            yield from (entry.erased_at for entry in _lacking(database, log.entries))


async def _add(tx: Transaction, things: Iterable[Iterable[object]], now: float) -> None:
    """Log each erased thing as a keyed hash, which can be matched but not read."""
    key = await metadata.secret(tx, metadata.ERASURE_KEY, SystemRandom())
    save(tx, [Entry(secrets.token_hex(8), key, keyed_hash(key, *thing), now) for thing in things])
