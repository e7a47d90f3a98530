"""Fills a bot's database with synthetic history, by writing straight to its file."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple
from itertools import cycle, islice
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.domain.club.seasons import Season
from bot.domain.markers import Cause
from bot.runtime.days import day_at
from bot.runtime.trusted_clock import ClockState
from bot.storage import metadata
from engine.core.events import Reason

_ROWS_TO_A_COMMIT = 20_000  # A bot that is running waits only a second for the lock.
_SECONDS_TO_START = 60
_DEALS_AT_A_TABLE = 12
_ENTRY = "INSERT INTO ledger (at, payer, payee, reason, amount) VALUES (?, ?, ?, ?, ?)"
_RECORD = "x" * 700  # The size of a real one. Nothing reads a retired table's.


@contextmanager
def opened(database: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(database)) as stored:
        stored.execute("PRAGMA cache_size = -500000")
        with stored:
            yield stored
        stored.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def add_server(
    stored: sqlite3.Connection, guild_id: int, members: int, settings: str = "{}"
) -> int:
    """Add a server whose members have had their starting balances, and return its house."""
    house = _account(stored, guild_id, "house")
    sql = "INSERT INTO servers (guild_id, house, preferences) VALUES (?, ?, ?)"
    stored.execute(sql, (guild_id, house, settings))
    for _ in range(members):
        add_member(stored, guild_id, house)
    return house


def add_member(
    stored: sqlite3.Connection, guild_id: int, house: int, user_id: int = 0, name: str = ""
) -> int:
    """Add a member with a starting balance, and return their account."""
    account = _account(stored, guild_id, "member")
    member = account, guild_id, user_id or account, name or f"Member {account}"
    stored.execute("INSERT INTO members VALUES (?, ?, ?, ?)", member)
    stored.execute(_ENTRY, (time.time(), house, account, Cause.OPENING, 100))
    return account


def add_past_season(stored: sqlite3.Connection, guild_id: int, champion: int) -> None:
    """Make a server's first season one that has ended, with this account as its champion."""
    season = Season(
        guild_id, 1, ended_at=time.time(), kept_balances=True, champion=champion, champion_points=10
    )
    row = astuple(season)
    stored.execute(f"INSERT INTO seasons VALUES ({', '.join('?' * len(row))})", row)
    stored.execute("UPDATE servers SET season = 2 WHERE guild_id = ?", (guild_id,))


def add_daily(stored: sqlite3.Connection, guild_id: int, best_first: list[int], at: float) -> None:
    """Add a daily that these accounts finished at a moment, in a server that keeps UTC."""
    day = day_at(at, ZoneInfo("UTC"))
    stored.executemany(
        "INSERT INTO dailies"
        " (id, account, guild_id, game, day, seed, streak, result, finished_at, marks, score)"
        " VALUES (?1, ?1, ?2, 'swedish', ?3, '', 1, ?4, ?5, '[]', 100)",
        [(account, guild_id, day, -place, at) for place, account in enumerate(best_first)],
    )


def mark_removed(stored: sqlite3.Connection, guild_id: int, at: float) -> None:
    stored.execute("UPDATE servers SET removed_at = ? WHERE guild_id = ?", (at, guild_id))


def trust_the_clock(stored: sqlite3.Connection) -> None:
    """Mark the clock as trusted, so that the bot acts on backdated rows without delay."""
    state = ClockState.starting_at(time.time() + _SECONDS_TO_START).model_dump_json()
    stored.execute("REPLACE INTO facts VALUES (?, ?)", (metadata.CLOCK, state))


def add_entries(stored: sqlite3.Connection, rows: int) -> None:
    """Pad the ledger with pairs of opposite transfers, so that no balance changes."""
    pairs = stored.execute("SELECT house, account FROM members JOIN servers USING (guild_id)")
    ways = (way for pair in pairs for way in (pair, pair[::-1]))
    entries = [(time.time(), payer, payee, Cause.GRANT, 1) for payer, payee in ways]
    history = islice(cycle(entries), max(0, rows + rows % 2))
    while batch := list(islice(history, _ROWS_TO_A_COMMIT)):
        with stored:
            stored.executemany(_ENTRY, batch)


def add_closed_tables(stored: sqlite3.Connection, guild_id: int, count: int, deals: int) -> None:
    for _ in range(count):
        pot = _account(stored, guild_id, "pot")
        table = pot, guild_id, pot, _RECORD, _RECORD, time.time()
        stored.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, 0, ?, 1)", table)
        played = [(pot, number, pot, _RECORD) for number in range(deals)]
        stored.executemany("INSERT INTO deals VALUES (NULL, ?, ?, ?, '[]', ?, 0)", played)


def repeat_first_deal(stored: sqlite3.Connection, user_id: int, deals: int) -> None:
    """Give one player of the first deal so many copies of it, each with two payments."""
    ((account, guild_id, house),) = stored.execute(
        "SELECT account, guild_id, house FROM members JOIN servers USING (guild_id)"
        " WHERE user_id = ?",
        (user_id,),
    )
    ((state, channel_id, lineup, record),) = stored.execute(
        "SELECT state, deals.channel_id, lineup, deals.record FROM deals"
        " JOIN tables ON tables.id = table_id ORDER BY deals.id LIMIT 1"
    )
    paid = "INSERT INTO ledger VALUES (NULL, ?, ?, ?, 5, ?, ?, ?, NULL)"
    now, pot = time.time(), 0
    for played in range(deals):
        number = played % _DEALS_AT_A_TABLE + 1
        if number == 1:
            pot = _account(stored, guild_id, "pot")
            table = pot, guild_id, channel_id, state, record, now
            stored.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, 0, ?, 1)", table)
        deal = pot, number, channel_id, lineup, record, now
        deal_id = stored.execute(
            "INSERT INTO deals VALUES (NULL, ?, ?, ?, ?, ?, ?)", deal
        ).lastrowid
        stored.execute("INSERT INTO deal_players VALUES (?, ?)", (account, deal_id))
        stored.execute(paid, (now, house, account, Reason.TRICKS, pot, number))
        stored.execute(paid, (now, account, house, Reason.ANTE, pot, number))
    stored.execute("UPDATE statistics SET deals = deals + ? WHERE account = ?", (deals, account))


def _account(stored: sqlite3.Connection, guild_id: int, kind: str) -> int:
    sql = "INSERT INTO accounts (guild_id, kind, played) VALUES (?1, ?2, ?2 = 'member')"
    return stored.execute(sql, (guild_id, kind)).lastrowid or 0
