"""The database as somebody with the operator's disk would see it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from bot.storage import schema
from bot.storage.audit import faults


def table_names(room):
    return [name for (name,) in room.query("SELECT name FROM sqlite_master WHERE type = 'table'")]


def all_rows(room):
    with closing(sqlite3.connect(room.settings.database)) as database:
        tables = table_names(room)
        return {table: database.execute(f"SELECT * FROM {table}").fetchall() for table in tables}


def file_bytes(room):
    path = room.settings.database
    return b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))


def traces(room, user_id, *names):
    """Which of these are in any row, or anywhere in the files, the write-ahead log included."""
    stored = file_bytes(room)
    everything = (stored + repr(all_rows(room)).encode()).lower()
    found = [text for text in (str(user_id), *names) if text.encode().lower() in everything]
    # SQLite writes an id of this size as eight bytes, big end first.
    return found + [user_id] * (user_id.to_bytes(8, "big") in stored)


def add_crowd(room, balances, user_ids=None):
    """Enrol `Member 0`, `Member 1`, … and pay each from the house, as the bot would."""
    guild_id = room.guild.id
    user_ids = user_ids or Random(0).sample(range(10**17, 10**18), len(balances))
    ((house,),) = room.query("SELECT house FROM servers WHERE guild_id = ?", guild_id)
    with closing(sqlite3.connect(room.settings.database)) as database, database:
        database.execute("PRAGMA secure_delete = ON")
        for number, (balance, user_id) in enumerate(zip(balances, user_ids, strict=True)):
            sql = "INSERT INTO accounts (guild_id, kind, played) VALUES (?, 'member', 1)"
            account = database.execute(sql, [guild_id]).lastrowid
            member = account, guild_id, user_id, f"Member {number}"
            database.execute("INSERT INTO members VALUES (?, ?, ?, ?)", member)
            database.execute(
                "INSERT INTO ledger (at, payer, payee, amount, reason)"
                " VALUES (0, ?, ?, ?, 'opening')",
                [house, account, balance],
            )
    return user_ids


def execute(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def upgraded(path):
    ((version,),) = query(path, "PRAGMA user_version")
    execute(path, schema.upgrade_script(version))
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


def misalign_index(path, index="ledger_by_payer", column="payer", other="amount"):
    """Make an index disagree with its table, which `PRAGMA quick_check` does not notice."""
    change = f"sql = replace(sql, '({column})', '({other})') WHERE name = '{index}'"
    execute(path, f"PRAGMA writable_schema = ON; UPDATE sqlite_master SET {change}")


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


def audit(path):
    return list(faults(Path(path)))


def rank_everybody(room):
    """As if all who have markers had played a deal this season."""
    with closing(sqlite3.connect(room.settings.database)) as database, database:
        database.execute("UPDATE accounts SET played = 1 WHERE ranked")


def backups_of(database):
    """The bot's own backups, oldest first."""
    return sorted(Path(database).parent.glob("backups/*.db"))


def content_of(path):
    """Every row but the bot's notes on itself, read without changing the file."""
    with closing(sqlite3.connect(f"{Path(path).absolute().as_uri()}?mode=ro", uri=True)) as file:
        names = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        tables = [name for (name,) in names if name != "facts"]
        return {name: file.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
