"""Setting aside a table that cannot be played on. Nothing here trusts its state or its deal."""

import re

from bot.domain.items import TABLE, Item
from bot.domain.markers import Cause, Transfer, share_out
from bot.domain.posts import Remains
from bot.storage import ledger, members, posts
from bot.storage.transaction import Reader, Transaction

_LARGEST_ID = 2**63 - 1  # That SQLite can store.


async def set_aside(tx: Transaction, table_id: int, now: float) -> None:
    """Close a table's row as it stands, free its seats, and return its pot by the ledger."""
    tx.write("INSERT OR IGNORE INTO damaged_tables VALUES (?)", table_id)
    tx.write("UPDATE tables SET closed_at = ?, retired = 1 WHERE id = ?", now, table_id)
    tx.write("DELETE FROM seats WHERE table_id = ?", table_id)
    sql = (
        "SELECT balance, house FROM accounts JOIN servers USING (guild_id)"
        " WHERE id = ? AND kind = 'pot' AND typeof(balance) = 'integer'"
    )
    for pot, house in await tx.rows(sql, table_id):
        shares = share_out(pot, await _paid_in(tx, table_id) or {house: 1})
        refunds = [Transfer(table_id, a, n, Cause.REFUND, table_id) for a, n in shares.items() if n]
        ledger.add(tx, refunds, now)
        for refund in refunds:
            ledger.sweep_if_forgotten(tx, refund.payee, house, now)


async def remains_of(reader: Reader, table_id: int) -> Remains | None:
    """What can be found of a table. None if it is gone, or belongs to no server."""
    rows = await reader.rows(
        "SELECT servers.guild_id, channel_id, coalesce(CAST(state AS TEXT), '')"
        " FROM tables JOIN accounts USING (id) JOIN servers ON servers.guild_id = accounts.guild_id"
        " WHERE id = ?",
        table_id,
    )
    return await _salvaged(reader, table_id, *rows[0]) if rows else None


async def _paid_in(reader: Reader, table_id: int) -> dict[int, int]:
    """How much more each account has put into a pot than it has taken out."""
    rows = await reader.rows(
        """
        SELECT id, CAST(total(amount) AS INTEGER) AS net FROM (
            SELECT payer AS id, amount FROM ledger WHERE payee = ?1 AND reason IS NOT ?2
            UNION ALL SELECT payee, -amount FROM ledger WHERE payer = ?1 AND reason IS NOT ?2
        ) JOIN accounts USING (id) WHERE kind <> 'pot' GROUP BY id HAVING net > 0
        """,
        table_id,
        Cause.REFUND,
    )
    return {row[0]: row[1] for row in rows}


async def _salvaged(
    reader: Reader, table_id: int, guild_id: int, channel_id: object, state: str
) -> Remains:
    """Collect whatever can be found in a state that may not be valid JSON."""

    def salvage(key: str, value: str) -> list[str]:
        return re.findall(f'"{key}": ?"?({value})', state)

    # The channel's id is stored in both a column and the state. Either may be damaged: keep both.
    filed = [channel_id] if isinstance(channel_id, int) else []
    stated = map(int, salvage("channel_id", r"\d{1,19}"))
    channel_ids = [each for each in dict.fromkeys([*filed, *stated]) if each <= _LARGEST_ID]
    players = {*map(int, salvage("player", r"\d{1,12}")), *await _paid_in(reader, table_id)}
    named = await members.by_account(reader, players, guild_id)
    user_ids = [member.user_id for member in named.values() if member.can_be_mentioned]
    language = next(iter(salvage("language", r"\w+")), "")
    post = await posts.find(reader, Item(guild_id, TABLE, table_id))
    ping = await posts.find_ping(reader, table_id)
    message_ids = list(filter(None, [post.message_id, ping.message_id if ping else None]))
    return Remains(guild_id, channel_ids, language, user_ids, message_ids)
