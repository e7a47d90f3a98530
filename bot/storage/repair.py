"""Mending, at start, the rows that every table of a server leans on, from what other rows say.

The ledger and the deals are history: they are never mended, and those who read them take care.
"""

import logging
from typing import NamedTuple

from bot.errors import BrokenConstraint
from bot.storage.database import Database

log = logging.getLogger(__name__)


class _Repair(NamedTuple):
    wording: str  # Of the fault and its cure, with a place for the key.
    find: str  # Selects the key of each damaged row.
    mend: str  # Takes that key as ?1.


def _update(wording: str, table: str, where: str, change: str) -> _Repair:
    find = f"SELECT rowid FROM {table} WHERE {where}"
    return _Repair(wording, find, f"UPDATE {table} SET {change} WHERE rowid = ?1")


def _delete(table: str, key: str, where: str) -> _Repair:
    wording = f"{table} row {{}}: damaged, and deleted"
    find = f"SELECT {key} FROM {table} WHERE {where}"
    return _Repair(wording, find, f"DELETE FROM {table} WHERE {key} = ?1 AND ({where})")


def _unless_whole(columns: str) -> str:
    return " OR ".join(f"typeof({column}) <> 'integer'" for column in columns.split())


def _net(account: str, entries: str = "1") -> str:
    """What the ledger has given an account."""
    total = f"(SELECT total(amount) FROM ledger WHERE {{}} = {account} AND {entries})"
    return f"CAST({total.format('payee')} - {total.format('payer')} AS INTEGER)"


_MOST_ROWS = 2**40
_SERVERS = "(SELECT guild_id FROM servers)"
_ACCOUNTS = "(SELECT id FROM accounts)"
_OWNERS = """(
    SELECT account AS id, guild_id, 'member' AS kind FROM members
    UNION ALL SELECT id, guild_id, 'pot' FROM tables
    UNION ALL SELECT house, guild_id, 'house' FROM servers
)"""
_GUILD_OF_OWNER = """coalesce(
    (SELECT guild_id FROM members WHERE account = accounts.id),
    (SELECT guild_id FROM tables WHERE id = accounts.id),
    (SELECT guild_id FROM servers WHERE house = accounts.id),
    (SELECT a.guild_id FROM ledger JOIN accounts a ON a.id = payee WHERE payer = accounts.id)
)"""
_GUILD_OF_HOUSE = "(SELECT guild_id FROM accounts WHERE id = house AND kind = 'house')"
_HOUSE = "(SELECT min(id) FROM accounts WHERE guild_id = servers.guild_id AND kind = 'house')"
_KIND = """CASE
    WHEN id IN (SELECT account FROM members) THEN 'member'
    WHEN id IN (SELECT id FROM tables) THEN 'pot'
    WHEN id IN (SELECT house FROM servers) THEN 'house'
    WHEN kind IN ('member', 'pot') THEN kind
    ELSE 'forgotten' END"""
_WINNINGS = _net("accounts.id", "table_id NOT NULL")
_GUILD_OF_ACCOUNT = "(SELECT guild_id FROM accounts WHERE id = account)"
_PURGING = "(SELECT guild_id FROM jobs WHERE kind = 'purge')"
_JOB = "iif(guild_id IN (SELECT guild_id FROM servers WHERE removed_at), 'purge', 'season')"
_POTS = "SELECT id FROM accounts WHERE kind = 'pot'"
_STATED_ID = "iif(json_valid(state), json_extract(state, '$.id'), NULL)"
_BAD_ERASURE = " OR ".join(
    f"coalesce({time} NOT BETWEEN 0 AND {2**33}, 1)"
    for time in ("expires_at", "fresh_until", "coalesce(topped_up_at, 0)")
)

# In order: each may rely on those before it.
_REPAIRS = (
    _update(
        "counter {}: out of range, and reset",
        "sqlite_sequence",
        f"seq NOT BETWEEN 0 AND {_MOST_ROWS}",
        "seq = 0",
    ),
    _update(
        "table {}: its id is taken from its state",
        "tables",
        f"id IN (SELECT id FROM tables EXCEPT {_POTS})"
        f" AND {_STATED_ID} IN ({_POTS} EXCEPT SELECT id FROM tables)",
        f"id = {_STATED_ID}",
    ),
    _update(
        "server {}: its id is taken from its accounts",
        "servers",
        f"{_GUILD_OF_HOUSE} NOT IN {_SERVERS}"
        " AND NOT EXISTS (SELECT 1 FROM accounts WHERE guild_id = servers.guild_id)"
        f" AND (SELECT count(*) FROM accounts WHERE guild_id = {_GUILD_OF_HOUSE}) > 1",
        f"guild_id = {_GUILD_OF_HOUSE}",
    ),
    _update(
        "account {}: its server is taken from its owner",
        "accounts",
        f"coalesce(guild_id NOT IN {_SERVERS}, 1) AND {_GUILD_OF_OWNER} IN {_SERVERS}",
        f"guild_id = {_GUILD_OF_OWNER}",
    ),
    _Repair(
        "server {}: its row was missing, and its settings are lost",
        f"SELECT guild_id FROM accounts WHERE kind = 'house' AND guild_id NOT IN {_SERVERS}",
        "INSERT INTO servers SELECT ?1, min(id), '{}', 0, NULL FROM accounts"
        " WHERE guild_id = ?1 AND kind = 'house'",
    ),
    _Repair(
        "account {}: was missing, and is restored from the ledger",
        f"SELECT id FROM {_OWNERS} AS owner WHERE id NOT IN {_ACCOUNTS} AND EXISTS"
        " (SELECT 1 FROM ledger WHERE payer = owner.id OR payee = owner.id)",
        "INSERT INTO accounts (id, guild_id, kind, balance, winnings)"
        f" SELECT id, guild_id, kind, {_net('?1')}, {_net('?1', 'table_id NOT NULL')}"
        f" FROM {_OWNERS} WHERE id = ?1",
    ),
    _update(
        "server {}: its house is taken from its accounts",
        "servers",
        f"{_GUILD_OF_HOUSE} IS NOT guild_id AND {_HOUSE} NOT NULL",
        f"house = {_HOUSE}",
    ),
    _update(
        "account {}: its kind is taken from its owner",
        "accounts",
        f"kind IS NOT {_KIND}",
        f"kind = {_KIND}",
    ),
    _update(
        "account {}: its balance is taken from the ledger",
        "accounts",
        f"guild_id NOT IN {_PURGING} AND guild_id IN"
        " (SELECT guild_id FROM accounts GROUP BY guild_id"
        f" HAVING total(balance) OR max({_unless_whole('balance winnings')}))"
        f" AND (balance IS NOT {_net('accounts.id')} OR winnings IS NOT {_WINNINGS})",
        f"balance = {_net('accounts.id')}, winnings = {_WINNINGS}",
    ),
    _update(
        "account {}: its place in the season is taken from its balance",
        "accounts",
        "ranked IS NOT (kind = 'member' AND (ranked IS 1 OR balance > 0))",
        "ranked = kind = 'member' AND balance > 0",
    ),
    _update(
        "account {}: the time of its last top-up is lost",
        "accounts",
        f"topped_up_at NOT BETWEEN 0 AND {2**33}",
        "topped_up_at = NULL",
    ),
    _update(
        "server {}: its season is taken from its past leaderboards",
        "servers",
        f"{_unless_whole('season')} OR season NOT BETWEEN 1 AND {_MOST_ROWS}",
        "season = 1 + (SELECT coalesce(max(season), 0) FROM standings WHERE guild_id = ?1)",
    ),
    _update(
        "server {}: the time that it removed the bot is lost",
        "servers",
        f"removed_at NOT BETWEEN 0 AND {2**33}",
        "removed_at = NULL",
    ),
    _delete("members", "account", f"account NOT IN {_ACCOUNTS}"),
    _update(
        "member {}: their server is taken from their account",
        "members",
        f"guild_id IS NOT {_GUILD_OF_ACCOUNT}",
        f"guild_id = {_GUILD_OF_ACCOUNT}",
    ),
    _update(
        "member {}: their Discord id is lost; their markers wait in their account",
        "members",
        _unless_whole("user_id"),
        "user_id = -account",
    ),
    _update(
        "member {}: their name is lost until they next play",
        "members",
        "typeof(name) <> 'text'",
        "name = '?'",
    ),
    _Repair(
        "table {}: its row was missing",
        "SELECT id FROM accounts WHERE kind = 'pot' AND balance"
        f" AND id NOT IN (SELECT id FROM tables) AND guild_id NOT IN {_PURGING}",
        "INSERT INTO tables SELECT id, guild_id, 0, '', NULL, 0, 0, 0 FROM accounts WHERE id = ?1",
    ),
    _delete(
        "statistics",
        "account",
        _unless_whole("deals folds tricks rams_bid rams_made games_won biggest_pot nights_won"),
    ),
    _Repair(
        "the daily limits of an erased member were damaged, and are deleted",
        f"SELECT 1 FROM erasures WHERE {_BAD_ERASURE} LIMIT 1",
        f"DELETE FROM erasures WHERE ?1 AND ({_BAD_ERASURE})",
    ),
    _delete("ratings", "rowid", f"{_unless_whole('guild_id sure')} OR rating <> rating + 0"),
    _delete("standings", "id", _unless_whole("season guild_id balance")),
    _delete(
        "grant_notes",
        "entry",
        "typeof(note) <> 'text' OR NOT EXISTS (SELECT 1 FROM ledger WHERE id = entry)",
    ),
    _delete("nights", "id", f"guild_id NOT IN {_SERVERS}"),
    _delete("jobs", "guild_id", f"guild_id NOT IN {_SERVERS}"),
    _update(
        "server {}: its unfinished job is taken from whether it has removed the bot",
        "jobs",
        f"kind IS NOT 'season' AND kind IS NOT {_JOB}",
        f"kind = {_JOB}",
    ),
    _delete("damaged_tables", "table_id", "table_id IN (SELECT id FROM tables WHERE retired = 0)"),
)


async def repair(database: Database) -> None:
    for wording, find, mend in _REPAIRS:
        for (key,) in await database.rows(find):
            try:
                await database.execute(mend, key)
            except BrokenConstraint as error:
                log.error("Not mended (%s): %s; run `rams audit`", error, wording.format(key))
            else:
                log.error("Damage mended: %s", wording.format(key))
