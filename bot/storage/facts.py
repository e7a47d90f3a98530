"""Single values that outlive the process."""

from typing import Any

from bot.storage.database import Database, Statement, once

ALIVE_AT = "alive_at"  # When the bot was last known to be connected to Discord.


async def read(database: Database, name: str) -> Any:
    rows = await database.rows("SELECT value FROM facts WHERE name = ?", name)
    return rows[0][0] if rows else None


def write(name: str, value: str | float) -> Statement:
    return once("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)
