"""Checks the accounts against the ledger."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator

from bot.domain.guilds import GuildSettings
from bot.domain.markers import Cause
from bot.domain.tables.players import is_person
from engine.core.events import Reason

_PERSON = "IN ('member', 'forgotten')"
_ENTRIES = (
    "ledger JOIN accounts AS source ON source.id = payer"
    " JOIN accounts AS target ON target.id = payee"
)
_FROM_HOUSE = f"source.kind = 'house' AND target.kind {_PERSON}"
_TO_HOUSE = f"source.kind {_PERSON} AND target.kind = 'house'"

# A fault's wording, and the query whose rows fill it in.
_RULES = {
    "server {}: its accounts sum to {}, not 0": (
        "SELECT guild_id, sum(balance) FROM accounts GROUP BY guild_id HAVING sum(balance) <> 0"
    ),
    "server {}: account {} is not its one house": """
        SELECT guild_id, house FROM servers WHERE house IS NOT (
            SELECT iif(count(*) = 1, max(id), NULL) FROM accounts
            WHERE accounts.guild_id = servers.guild_id AND kind = 'house'
        )""",
    "account {}: a balance of {} is negative": (
        "SELECT id, balance FROM accounts WHERE balance < 0 AND kind <> 'house'"
    ),
    "account {}: holds {} markers, but its member was forgotten": (
        "SELECT id, balance FROM accounts WHERE kind = 'forgotten' AND balance <> 0"
    ),
    "account {}: holds {} markers, but its table is gone": """
        SELECT id, balance FROM accounts
        WHERE kind = 'pot' AND balance <> 0 AND id NOT IN (SELECT id FROM tables)""",
    "account {}: balance {} and winnings {}, but the ledger gives {} and {}": """
        SELECT id, balance, winnings, coalesce(net, 0), coalesce(won, 0) FROM accounts LEFT JOIN (
            SELECT account, sum(change) AS net, sum(change * at_table) AS won FROM (
                SELECT payee AS account, amount AS change, table_id NOT NULL AS at_table FROM ledger
                UNION ALL SELECT payer, -amount, table_id NOT NULL FROM ledger
            ) GROUP BY account
        ) ON account = id
        WHERE balance <> coalesce(net, 0) OR winnings <> coalesce(won, 0)""",
    "ledger entry {}: its amount is not a whole number above 0": (
        "SELECT id FROM ledger WHERE typeof(amount) <> 'integer' OR amount <= 0"
    ),
    "ledger entry {}: moves markers from server {} to server {}": f"""
        SELECT ledger.id, source.guild_id, target.guild_id FROM {_ENTRIES}
        WHERE source.guild_id <> target.guild_id""",
    "ledger entry {}: its server never had a table {}": f"""
        SELECT ledger.id, table_id FROM {_ENTRIES} WHERE table_id NOT NULL AND NOT EXISTS (
            SELECT 1 FROM accounts WHERE id = table_id AND kind = 'pot'
                AND guild_id = source.guild_id
        )""",
    "ledger entry {}: away from a table, {!r} is no reason for account {} to pay account {}": f"""
        SELECT ledger.id, reason, payer, payee FROM {_ENTRIES} WHERE table_id IS NULL AND NOT (
            {_FROM_HOUSE} AND reason IN ('{Cause.OPENING}', '{Cause.TOP_UP}', '{Cause.GRANT}')
            OR {_TO_HOUSE} AND reason IN ('{Cause.SEASON}', '{Cause.FORGOTTEN}', '{Cause.GRANT}')
        )""",
}

_DEAL_AS_DEALT = """
    SELECT lineup, json_extract(record, '$.scores') FROM deals
    WHERE table_id = ?1 AND number = ?2 AND json_valid(record)
    UNION ALL
    SELECT json_extract(state, '$.lineup'), json_extract(record, '$.scores') FROM tables
    WHERE id = ?1 AND id NOT IN (SELECT table_id FROM damaged_tables) AND json_valid(record)
        AND iif(json_valid(state), json_extract(state, '$.deal_number'), 0) = ?2
    LIMIT 1"""


def faults(database: sqlite3.Connection) -> Iterator[str]:
    for wording, sql in _RULES.items():
        for row in database.execute(sql):
            yield wording.format(*row)
    for guild_id, preferences in database.execute("SELECT guild_id, preferences FROM servers"):
        try:
            GuildSettings.model_validate_json(preferences)
        except ValueError:
            yield f"server {guild_id}: its settings cannot be read"


def faults_in_order(database: sqlite3.Connection) -> Iterator[str]:
    """Replay the ledger, comparing balances at each ante with those that the deal recorded."""
    balances: Counter[int] = Counter()
    reported: set[int] = set()
    entries = database.execute(
        "SELECT payer, payee, CAST(coalesce(amount, 0) AS INTEGER), reason, table_id, deal_number"
        " FROM ledger ORDER BY id"
    )
    for payer, payee, amount, reason, table, number in entries:
        if reason == Reason.ANTE:
            for account, score in _scores_dealt(database, table, number).items():
                if score != balances[account] and account not in reported:
                    reported.add(account)
                    yield (
                        f"table {table} deal {number}: account {account} was dealt in with"
                        f" {score} markers, but the ledger had given it {balances[account]}"
                    )
        for account, change in (payer, -amount), (payee, amount):
            balances[account] += change
            if not balances[account]:
                del balances[account]  # Or every pot there ever was would stay in memory.


def _scores_dealt(database: sqlite3.Connection, table: int, number: int) -> dict[int, int]:
    """Each member's markers as a deal began, or nothing if it is pruned or damaged."""
    try:
        row = database.execute(_DEAL_AS_DEALT, (table, number)).fetchone()
        lineup, scores = map(json.loads, row)
        dealt = zip(lineup, scores, strict=True)
        return {player: score for player, score in dealt if is_person(player)}
    except (TypeError, ValueError):
        return {}
