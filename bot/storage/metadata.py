"""Single values that outlive the process, in the table `facts`."""

from typing import Any

from bot.storage.transaction import Reader, Transaction

ALIVE_AT = "alive_at"  # When the bot was last known to be connected to Discord.
COMMANDS = "commands"  # A fingerprint of the slash commands as they were last synced.
ERASURE_KEY = "erasure_key"  # For the hashes of those lately erased.


async def read(reader: Reader, name: str) -> Any:
    rows = await reader.rows("SELECT value FROM facts WHERE name = ?", name)
    return rows[0][0] if rows else None


def write(tx: Transaction, name: str, value: str | float) -> None:
    tx.write("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)
