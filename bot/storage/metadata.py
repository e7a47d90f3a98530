"""Single values that outlive the process, in the table `facts`."""

import math
import sqlite3
from random import Random
from typing import Any

from bot.runtime.trusted_clock import TrustedClock
from bot.storage.transaction import Reader, Transaction

ALIVE_AT = "alive_at"  # When the bot was last known to be connected to Discord.
APPLICATION = "application"  # The id of the Discord application whose database this is.
CLOCK = "clock"  # The state of the trusted clock.
COMMANDS = "commands"  # A fingerprint of the slash commands as they were last synced.
DAILY_KEY = "daily_key"  # From which the cards of every daily follow.
ERASURE_KEY = "erasure_key"  # For the hashes of those erased or barred.
ERASURES_DROPPED_BEFORE = "erasures_dropped_before"  # The erasure log has no older entries.
NONCE_KEY = "nonce_key"  # From which the nonce of each message follows.
OFFLINE_SECONDS = "offline_seconds"  # For how long the bot has run without a connection to Discord.
STAMP = "stamp"  # See `stamps.py`.


def value(database: sqlite3.Connection, name: str) -> Any:
    """As `read`, on a connection outside the event loop."""
    row = database.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def number(database: sqlite3.Connection, name: str) -> float | None:
    """As `value`, but None for anything that is not a finite number."""
    found = value(database, name)
    return found if isinstance(found, int | float) and math.isfinite(found) else None


async def read(reader: Reader, name: str) -> Any:
    rows = await reader.rows("SELECT value FROM facts WHERE name = ?", name)
    return rows[0][0] if rows else None


async def secret(tx: Transaction, name: str, random: Random) -> str:
    """Read a random key, creating it on first use."""
    key = await read(tx, name)
    if not key:
        key = random.randbytes(32).hex()
        write(tx, name, key)
        # Reading sends the write at once, so other work in this commit cannot make a second key.
        await read(tx, name)
    return str(key)


def write(tx: Transaction, name: str, value: str | float) -> None:
    tx.write("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)


def write_clock(tx: Transaction, clock: TrustedClock) -> None:
    write(tx, CLOCK, clock.read().model_dump_json())


def add_offline_time(tx: Transaction, seconds: float) -> None:
    sql = "INSERT INTO facts VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = value + ?2"
    tx.write(sql, OFFLINE_SECONDS, seconds)


async def online_time(reader: Reader, clock: TrustedClock) -> float:
    """The seconds for which the bot has been running and connected, over all of its runs."""
    rows = await reader.rows("SELECT total(value) FROM facts WHERE name = ?", OFFLINE_SECONDS)
    return clock.running_time() - float(rows[0][0])
