"""Checking that a file's pages and indexes are whole."""

import re
import sqlite3
from collections.abc import Iterator

_FAULT_OF_ONE_CELL = re.compile(r"\w+ value in |CHECK constraint ")
_PRIME = 1_000_003  # Keeps a checksum's products and sum within 64 bits.


def all_faults(database: sqlite3.Connection) -> list[str]:
    """What SQLite's own full check finds."""
    return _report(database, "SELECT * FROM pragma_integrity_check")


def first_structural_fault(database: sqlite3.Connection) -> str | None:
    """A fault in the pages or the indexes. Writing to such a file spreads the damage.

    A bad value in one cell is not counted, since it costs only its own row.
    """
    faults = _faults_in_linear_time(database)
    return next((fault for fault in faults if not _FAULT_OF_ONE_CELL.match(fault)), None)


def _faults_in_linear_time(database: sqlite3.Connection) -> Iterator[str]:
    """Yield the file's faults, in a time that is proportional to its size.

    SQLite's quick check reads every page, but compares no index with its table. Its full check
    looks each row up in each index, which costs more for each row as a table grows. So the ledger,
    which grows without end, is compared with its indexes by checksums instead.
    """
    yield from _report(database, "SELECT * FROM pragma_quick_check")
    sql = "SELECT DISTINCT tbl_name FROM sqlite_master WHERE type = 'index'"
    for (table,) in database.execute(sql).fetchall():
        if table == "ledger":
            yield from _ledger_index_faults(database)
        else:
            yield from _report(database, "SELECT * FROM pragma_integrity_check(?)", table)


def _ledger_index_faults(database: sqlite3.Connection) -> Iterator[str]:
    indexed = database.execute(
        "SELECT list.name, info.name"
        " FROM pragma_index_list('ledger') AS list, pragma_index_info(list.name) AS info"
    )
    for index, column in indexed.fetchall():
        product = f'(id % {_PRIME} + 1) * ("{column}" % {_PRIME} + 1) % {_PRIME}'
        checksum = f"SELECT count(*), sum({product}) FROM ledger"
        of_index = database.execute(f'{checksum} INDEXED BY "{index}"').fetchone()
        of_table = database.execute(f"{checksum} NOT INDEXED").fetchone()
        if of_index != of_table:
            yield f"index {index} disagrees with its table"


def _report(database: sqlite3.Connection, sql: str, *parameters: object) -> list[str]:
    """Run one of SQLite's checks, and return the lines that describe faults."""
    reports = database.execute(sql, parameters).fetchall()
    lines = (line for (report,) in reports for line in report.splitlines())
    return [line for line in lines if line != "ok" and not line.startswith("***")]
