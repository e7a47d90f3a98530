"""Who has the champion's role from the bot, and what the server has been warned of."""

from bot.domain.club.champion_role import Holder
from bot.storage.transaction import Reader, Transaction

_ONE = "guild_id = ? AND role_id = ? AND user_id = ?"


async def guild_ids(reader: Reader) -> set[int]:
    """The servers that have a holder or a warning."""
    sql = "SELECT guild_id FROM role_holders UNION SELECT guild_id FROM role_warnings"
    return {guild_id for (guild_id,) in await reader.rows(sql)}


async def in_guild(reader: Reader, guild_id: int) -> dict[Holder, bool]:
    """Each possible holder, with whether Discord has confirmed that they got the role."""
    sql = "SELECT role_id, user_id, given FROM role_holders WHERE guild_id = ?"
    rows = await reader.rows(sql, guild_id)
    return {Holder(role_id, user_id): bool(given) for role_id, user_id, given in rows}


def add(tx: Transaction, guild_id: int, holder: Holder) -> None:
    tx.write("REPLACE INTO role_holders VALUES (?, ?, ?, 0, NULL)", guild_id, *holder)


def note_given(tx: Transaction, guild_id: int, holder: Holder) -> None:
    tx.write(f"UPDATE role_holders SET given = 1 WHERE {_ONE}", guild_id, *holder)


def doubt_all(tx: Transaction, guild_id: int) -> None:
    """Have the role given again to whoever should hold it."""
    tx.write("UPDATE role_holders SET given = 0 WHERE guild_id = ?", guild_id)


async def remove(tx: Transaction, guild_id: int, holder: Holder) -> bool:
    """Delete a holder. Returns whether that was the last trace of an erased member."""
    sql = f"DELETE FROM role_holders WHERE {_ONE} RETURNING erased_at NOT NULL"
    return any(was_erased for (was_erased,) in await tx.rows(sql, guild_id, *holder))


async def erased_before(reader: Reader, guild_id: int, moment: float) -> list[Holder]:
    sql = "SELECT role_id, user_id FROM role_holders WHERE guild_id = ? AND erased_at < ?"
    return [Holder(*row) for row in await reader.rows(sql, guild_id, moment)]


async def warning(reader: Reader, guild_id: int) -> str | None:
    rows = await reader.rows("SELECT reason FROM role_warnings WHERE guild_id = ?", guild_id)
    return rows[0][0] if rows else None


def set_warning(tx: Transaction, guild_id: int, reason: str | None) -> None:
    tx.write("DELETE FROM role_warnings WHERE guild_id = ?", guild_id)
    if reason:
        tx.write("INSERT INTO role_warnings VALUES (?, ?)", guild_id, reason)
