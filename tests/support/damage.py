"""Spoiling one cell of a table's or a server's settings row, as a careless hand would."""

import re
import sqlite3
from contextlib import closing, suppress
from typing import NamedTuple

_FILING = "guild_id", "channel_id", "saved_at", "closed_at", "retired"
_CELLS = [
    *(("tables", column) for column in (*_FILING, *["state", "record"] * 4)),
    ("servers", "preferences"),
]


class Damage(NamedTuple):
    table: str
    row: dict
    column: str
    value: object


def spoil(path, random):
    """Change a random cell, whatever the constraints say."""
    _set_not_null(path, "NOT NULL", "/*N*/")
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.row_factory = sqlite3.Row
        triggers = database.execute("SELECT * FROM sqlite_master WHERE type = 'trigger'").fetchall()
        database.execute("PRAGMA ignore_check_constraints = ON")
        for trigger in triggers:
            database.execute(f"DROP TRIGGER {trigger['name']}")
        damage = None
        while damage is None:
            with suppress(sqlite3.IntegrityError):  # A key that is taken, or is no number.
                damage = _try(database, random)
        for trigger in triggers:
            database.execute(trigger["sql"])
    _set_not_null(path, "/*N*/", "NOT NULL")
    return damage


def _set_not_null(path, old, new):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("PRAGMA writable_schema = ON")
        sql = "UPDATE sqlite_master SET sql = replace(sql, ?, ?) WHERE type = 'table'"
        database.execute(sql, (old, new))


def _try(database, random):
    table, column = random.choice(_CELLS)
    row = random.choice([*map(dict, database.execute(f"SELECT * FROM {table}"))])
    where = " AND ".join(f"{column} IS ?" for column in row)
    value = _spoilt(row[column], random)
    as_text = "CAST(? AS TEXT)" if isinstance(value, bytearray) else "?"
    database.execute(
        f"UPDATE {table} SET {column} = {as_text} WHERE {where}", [value, *row.values()]
    )
    return Damage(table, row, column, value)


def _spoilt(old, random):
    """A `bytearray` is stored as text, though it may not be UTF-8."""
    anything = [None, "", "x", b"\xff\0", bytearray(b"\xff"), -1, 0, 0.5, 2**62, 9e999, "[]", "{}"]
    if random.random() < 0.4 or old is None or old == "":
        return random.choice(anything)
    if not isinstance(old, str):
        return old + random.choice([1, -1, 1000])
    text = bytearray(old.encode())
    at = random.randrange(len(text))
    digit = random.choice([found.start() for found in re.finditer(rb"\d", text)] or [at])
    return random.choice(
        [
            text + b"\xff",
            text[:at],
            text[:at] + bytes([text[at] ^ 1 << random.randrange(8)]) + text[at + 1 :],
            *[text[:digit] + b"%d" % random.randrange(10) + text[digit + 1 :]] * 2,
        ]
    )
