"""Single values that outlive the process, in the table `facts`."""

from random import Random
from typing import Any

from bot.storage.transaction import Reader, Transaction

ALIVE_AT = "alive_at"  # When the bot was last known to be connected to Discord.
COMMANDS = "commands"  # A fingerprint of the slash commands as they were last synced.
DAILY_KEY = "daily_key"  # From which the cards of every daily follow.
ERASURE_KEY = "erasure_key"  # For the hashes of those lately erased.


async def read(reader: Reader, name: str) -> Any:
    rows = await reader.rows("SELECT value FROM facts WHERE name = ?", name)
    return rows[0][0] if rows else None


async def secret(tx: Transaction, name: str, random: Random) -> str:
    """A random key, which is made when it is first needed."""
    if not (key := await read(tx, name)):
        write(tx, name, key := random.randbytes(32).hex())
        await read(tx, name)  # Sent at once, so that other work in this commit cannot make another.
    return str(key)


def write(tx: Transaction, name: str, value: str | float) -> None:
    tx.write("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)
