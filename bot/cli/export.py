"""`rams export`. A deal in hand is never printed: its cards are still secret."""

import sqlite3
from argparse import ArgumentParser, Namespace

from bot.cli import terminal
from bot.errors import CommandError
from bot.settings import load_settings
from bot.storage.read_only import read_only

_COLUMNS = "{!s:>8}  {!s:19}  {!s:19}  {!s:7}  {!s:>5}  {!s:7}  {}"
_HEADINGS = ("table", "server", "channel", "game", "deals", "stage", "last used (UTC)")
_TABLES = """
    SELECT id, guild_id, channel_id,
        iif(json_valid(state), json_extract(state, '$.options.rules.game'), '?'),
        (SELECT count(*) FROM deals WHERE table_id = tables.id),
        iif(json_valid(state), json_extract(state, '$.stage'), 'damaged'),
        strftime('%Y-%m-%d %H:%M', saved_at, 'unixepoch')
    FROM tables ORDER BY id"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "table", metavar="TABLE", nargs="?", help="a table's number; without one, list the tables"
    )


def run(arguments: Namespace) -> int:
    with read_only(load_settings().database) as database:
        if arguments.table is None:
            _list_tables(database)
        else:
            _print_deals(database, arguments.table)
    return 0


def _list_tables(database: sqlite3.Connection) -> None:
    terminal.show(_COLUMNS.format(*_HEADINGS))
    for row in database.execute(_TABLES):
        terminal.show(_COLUMNS.format(*row))


def _print_deals(database: sqlite3.Connection, table: str) -> None:
    # Compared with an integer column, SQLite reads the text as a number if it is one.
    number = table.encode("ascii", "replace").decode()[:40]
    if not database.execute("SELECT 1 FROM tables WHERE id = ?", (number,)).fetchone():
        raise CommandError(f"no table {number!r} is kept; `rams export` lists those that are")
    sql = "SELECT record FROM deals WHERE table_id = ? ORDER BY number"
    if not (records := database.execute(sql, (number,)).fetchall()):
        raise CommandError(f"table {number} has finished no deal")
    for (record,) in records:
        terminal.show(record)
