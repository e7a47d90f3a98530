"""Database files, sound and unsound."""

import sqlite3
from contextlib import closing

from bot.storage import schema


def execute(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def upgraded(path):
    ((version,),) = query(path, "PRAGMA user_version")
    execute(path, "".join(schema.upgrade_scripts(version)))
    return path


def tamper(path, script):
    """Edit with the guards lifted, and put them back, as someone covering their tracks would."""
    triggers = query(path, "SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
    lift = "".join(f"DROP TRIGGER {name};" for name, _ in triggers)
    put_back = "".join(f"{sql};" for _, sql in triggers)
    execute(path, f"PRAGMA ignore_check_constraints = ON; BEGIN; {lift}{script};{put_back} COMMIT")


def overwrite(path, offset, content):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(content)


def corrupt(path):
    """Spoil a page that is not read in starting up."""
    ((page,),) = query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'statistics'")
    ((size,),) = query(path, "PRAGMA page_size")
    overwrite(path, (page - 1) * size, b"\x07" * 64)


def _foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


def _folder(path):
    path.unlink()
    path.mkdir()


# What each fault is called, and how to bring it about.
UNUSABLE = {
    "not a database": lambda path: path.write_text("Dear diary, " * 50),
    "belongs to another program": _foreign,
    "from a newer version": lambda path: execute(path, "PRAGMA user_version = 9999"),
    "it is a folder": _folder,
}
