"""Closing a season and purging a server, each as many small transactions.

Every function that returns a bool does one piece, and says whether more is left.
"""

import json

from bot.domain.guilds import Guild
from bot.domain.markers import Cause
from bot.storage.transaction import Transaction

_MEMBERS_IN_A_PIECE = 100
_ENTRIES_IN_A_PIECE = 100
_ACCOUNTS_IN_A_PIECE = 5  # A pot takes its table and up to 60 deals with it.
_PRIVATE_PLAYERS_IN_A_PIECE = 10  # Each takes some hundreds of the coach's notes with it.
_LISTED = "(SELECT value FROM json_each(?1))"


def begin(tx: Transaction, guild: Guild, made_by: int | None = None) -> None:
    tx.write("INSERT INTO jobs VALUES (?, ?, ?)", guild.id, guild.job, made_by)


def end(tx: Transaction, guild: Guild) -> None:
    tx.write("DELETE FROM jobs WHERE guild_id = ?", guild.id)


async def close_season(tx: Transaction, guild: Guild, now: float) -> bool:
    """Archive some members' standings for the past season, and pay the house their balances."""
    sql = "SELECT id FROM accounts WHERE guild_id = ? AND ranked LIMIT ?"
    accounts = [account for (account,) in await tx.rows(sql, guild.id, _MEMBERS_IN_A_PIECE)]
    listed, chosen = json.dumps(accounts), f"FROM accounts WHERE id IN {_LISTED}"
    archive = f"INSERT OR REPLACE INTO standings SELECT id, ?2, guild_id, balance {chosen}"
    tx.write(f"{archive} AND played", listed, guild.season - 1)
    tx.write(
        "INSERT INTO ledger (at, payer, payee, amount, reason, made_by)"
        " SELECT ?2, id, ?3, balance, ?4, (SELECT made_by FROM jobs WHERE guild_id = ?5)"
        f" {chosen} AND balance > 0",
        listed,
        now,
        guild.house,
        Cause.SEASON,
        guild.id,
    )
    reset = "UPDATE accounts SET ranked = 0, played = 0, topped_up_at = NULL"
    tx.write(f"{reset} WHERE id IN {_LISTED}", listed)
    return len(accounts) == _MEMBERS_IN_A_PIECE


async def purge(tx: Transaction, guild: Guild) -> bool:
    """Delete some of a server's ledger entries, accounts or private players, and last the server.

    The newest accounts go first, each after its entries. Other rows are deleted by cascade.
    """
    sql = "SELECT id FROM accounts WHERE guild_id = ? ORDER BY id DESC LIMIT ?"
    accounts = [account for (account,) in await tx.rows(sql, guild.id, _ACCOUNTS_IN_A_PIECE)]
    if not accounts:
        return await _purge_private_players(tx, guild)
    listed = json.dumps(accounts)
    entries = await tx.rows(
        f"SELECT id FROM ledger WHERE payer IN {_LISTED}"
        f" UNION ALL SELECT id FROM ledger WHERE payee IN {_LISTED} LIMIT ?2",
        listed,
        _ENTRIES_IN_A_PIECE,
    )
    tx.write(f"DELETE FROM ledger WHERE id IN {_LISTED}", json.dumps([e for (e,) in entries]))
    if len(entries) < _ENTRIES_IN_A_PIECE:
        tx.write(f"DELETE FROM accounts WHERE id IN {_LISTED}", listed)
    return True


async def _purge_private_players(tx: Transaction, guild: Guild) -> bool:
    sql = "SELECT id FROM private_players WHERE guild_id = ? LIMIT ?"
    players = [player for (player,) in await tx.rows(sql, guild.id, _PRIVATE_PLAYERS_IN_A_PIECE)]
    tx.write(f"DELETE FROM private_players WHERE id IN {_LISTED}", json.dumps(players))
    if len(players) == _PRIVATE_PLAYERS_IN_A_PIECE:
        return True
    tx.write("DELETE FROM servers WHERE guild_id = ?", guild.id)
    return False
