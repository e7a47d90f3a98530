"""Checks that nobody is on the list of **Notify me** who must not be pinged."""

import sqlite3
from collections.abc import Iterator

_MUST_NOT_BE_PINGED = {
    "erased": "account NOT IN (SELECT account FROM members)",
    "barred": "account IN (SELECT account FROM barred_accounts)",
}


def faults(database: sqlite3.Connection) -> Iterator[str]:
    for state, condition in _MUST_NOT_BE_PINGED.items():
        for (account,) in database.execute(f"SELECT account FROM subscribers WHERE {condition}"):
            yield f"account {account}: is {state}, but still on the list of Notify me"
