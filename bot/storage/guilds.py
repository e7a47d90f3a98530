"""Each server's row: its settings, house account and season."""

from bot.domain.guilds import Guild, GuildSettings
from bot.storage import ledger
from bot.storage.transaction import Reader, Transaction


async def load_all(reader: Reader) -> list[Guild]:
    rows = await reader.rows("SELECT guild_id, house, preferences, season, removed_at FROM servers")
    return [Guild(g, h, GuildSettings.model_validate_json(s), *rest) for g, h, s, *rest in rows]


async def create(tx: Transaction, guild_id: int) -> Guild:
    """The caller saves it. The row comes first, since its house account refers to it."""
    save(tx, Guild(guild_id, house=0))
    return Guild(guild_id, await ledger.open_account(tx, guild_id, "house"))


def save(tx: Transaction, guild: Guild) -> None:
    settings = guild.settings.model_dump_json(exclude_defaults=True)
    tx.write(
        "INSERT INTO servers VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (guild_id)"
        " DO UPDATE SET house = ?2, preferences = ?3, season = ?4, removed_at = ?5",
        *(guild.id, guild.house, settings, guild.season, guild.removed_at),
    )
