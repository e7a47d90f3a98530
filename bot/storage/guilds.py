"""Each server's row: its settings, house account and season."""

import logging

from bot.domain.guilds import Guild, GuildSettings, Job
from bot.storage import ledger
from bot.storage.transaction import Reader, Transaction

log = logging.getLogger(__name__)


async def load_all(reader: Reader) -> list[Guild]:
    rows = await reader.rows(
        "SELECT guild_id, house, preferences, kind, season, removed_at, missing_since"
        " FROM servers LEFT JOIN jobs USING (guild_id)"
    )
    return [
        Guild(guild, house, _settings(guild, stored), season, removed, missing, job and Job(job))
        for guild, house, stored, job, season, removed, missing in rows
    ]


async def create(tx: Transaction, guild_id: int) -> Guild:
    """Create a server's row and house account. The caller must save the returned `Guild`.

    The row is first written without a house, because the account refers to it.
    """
    save(tx, Guild(guild_id, house=0))
    return Guild(guild_id, await ledger.open_account(tx, guild_id, "house"))


def save(tx: Transaction, guild: Guild) -> None:
    settings = guild.settings.model_dump_json(exclude_defaults=True)
    tx.write(
        "INSERT INTO servers VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (guild_id) DO UPDATE"
        " SET house = ?2, preferences = ?3, season = ?4, removed_at = ?5, missing_since = ?6",
        guild.id,
        guild.house,
        settings,
        guild.season,
        guild.removed_at,
        guild.missing_since,
    )


def _settings(guild_id: int, stored: str) -> GuildSettings:
    """Parse a server's stored settings, or return the defaults if they are damaged."""
    try:
        return GuildSettings.model_validate_json(stored)
    except ValueError:
        log.error("Server %d has damaged settings; the defaults serve until they are set", guild_id)
        return GuildSettings()
