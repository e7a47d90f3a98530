"""Numbered migrations. The file's `user_version` is the number of the last one applied."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import UnusableDatabase

APPLICATION_ID = 0x52414D53  # "RAMS"
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
VERSION = len(MIGRATIONS)
IDENTITY = (
    "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
    " FROM pragma_application_id, pragma_user_version"
)
_OLDEST_SQLITE = (3, 32)


def decode(text: bytes) -> str:
    """Decode stored text, replacing bad bytes.

    By default one bad byte would fail the whole query, with an error that quotes the text.
    """
    return text.decode(errors="replace")


def check_usable(path: Path) -> None:
    """Raise `UnusableDatabase` if SQLite is too old, or the path cannot hold a database.

    SQLite would report these faults only as "unable to open", or much later.
    """
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE or not _has_json():
        needed = ".".join(map(str, _OLDEST_SQLITE))
        found = f"this Python has {sqlite3.sqlite_version}"
        raise UnusableDatabase(path, f"SQLite {needed} or later is needed, with JSON; {found}")
    try:
        if path.is_dir():
            raise UnusableDatabase(path, "it is a folder, not a file")
        if not path.parent.is_dir():
            raise UnusableDatabase(path, f"the folder {path.parent} does not exist")
    except OSError as error:
        raise UnusableDatabase(path, error.strerror) from None


def check_identity(path: Path, application_id: int, version: int, objects: int) -> None:
    """Raise `UnusableDatabase` if the file is another program's or a newer version's.

    The arguments after `path` are the row that `IDENTITY` selects.
    """
    if application_id != APPLICATION_ID and (objects or application_id or version):
        raise UnusableDatabase(path, "it belongs to another program")
    if version > VERSION:
        raise UnusableDatabase(
            path, f"it is from a newer version (schema {version}, not {VERSION}); upgrade the bot"
        )


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def has_table(connection: sqlite3.Connection, name: str) -> bool:
    sql = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?"
    return connection.execute(sql, (name,)).fetchone() is not None


def upgrade_script(version: int) -> str:
    """All the migrations after a version as one transaction, so that none is left half done."""
    if version == VERSION:
        return ""
    migrations = "\n".join(path.read_text(encoding="utf-8") for path in MIGRATIONS[version:])
    return (
        f"BEGIN IMMEDIATE; {migrations}\n"
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; COMMIT;"
    )


def _has_json() -> bool:
    with closing(sqlite3.connect(":memory:")) as probe:
        sql = "SELECT 1 FROM pragma_function_list WHERE name = 'json_valid'"
        return bool(probe.execute(sql).fetchone())
