"""Checks the file itself: its pages, its references, and the triggers that guard the ledger."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import cache

from bot.storage import integrity, schema

_FITS = {
    "INTEGER": "typeof({0}) = 'integer'",
    "REAL": "typeof({0}) = 'real'",
    "TEXT": "iif(typeof({0}) = 'text', is_utf8(CAST(' ' || {0} AS BLOB)), 0)",
}


def faults(database: sqlite3.Connection) -> Iterator[str]:
    yield from _schema_faults(database)
    for line in integrity.all_faults(database):
        yield f"the file is damaged: {line}"
    yield from _cell_faults(database)
    for table, row, parent, _ in database.execute("PRAGMA foreign_key_check"):
        yield f"{table} row {row or '?'}: refers to a row of {parent} that is missing"


def _cell_faults(database: sqlite3.Connection) -> Iterator[str]:
    """Report cells that do not hold their column's type. `tables` has an audit of its own."""
    database.create_function(
        "is_utf8", 1, lambda text: text.decode(errors="ignore").encode() == text
    )
    columns = database.execute(
        "SELECT t.name, c.name, c.type, (SELECT name FROM pragma_table_info(t.name) WHERE pk = 1)"
        " FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
        " WHERE t.type = 'table' AND t.name <> 'tables'"
    )
    for table, column, kind, key in columns.fetchall():
        if kind in _FITS and key:
            fits = _FITS[kind].format(column)
            sql = f"SELECT {key} FROM {table} WHERE {column} NOT NULL AND NOT ({fits})"
            for (row,) in database.execute(sql):
                yield f"{table} row {row}: its {column} is damaged"


def _schema_faults(database: sqlite3.Connection) -> Iterator[str]:
    expected, found = _expected_objects(), _objects(database)
    for kind, name in sorted(expected.keys() | found.keys()):
        if (kind, name) not in found:
            yield f"{kind} {name}: missing"
        elif kind == "trigger" and found[kind, name] != expected.get((kind, name)):
            yield f"{kind} {name}: not as the bot made it"


@cache
def _expected_objects() -> dict[tuple[str, str], list[str]]:
    """The schema objects of a new database."""
    with closing(sqlite3.connect(":memory:")) as fresh:
        fresh.executescript(schema.upgrade_script(0))
        return _objects(fresh)


def _objects(database: sqlite3.Connection) -> dict[tuple[str, str], list[str]]:
    """Return each schema object's SQL split into words, since a dump may alter line endings."""
    rows = database.execute("SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {(kind, name): sql.split() for kind, name, sql in rows}
