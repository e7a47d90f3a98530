"""The bars of each server. A person is known here only by a keyed hash of their id."""

from random import SystemRandom

from bot.storage import metadata
from bot.storage.privacy.fresh_starts import keyed_hash
from bot.storage.transaction import Reader, Transaction


def digest_of(key: object, guild_id: int, user_id: int) -> str:
    # With "bar" in it, the hash cannot be matched with the one that an erasure leaves.
    return keyed_hash(key, "bar", guild_id, user_id)


async def read_key(reader: Reader) -> str:
    """The key of the hashes. It is empty until the first is made."""
    return str(await metadata.read(reader, metadata.ERASURE_KEY) or "")


async def ensure_key(tx: Transaction) -> str:
    return await metadata.secret(tx, metadata.ERASURE_KEY, SystemRandom())


async def load_all(reader: Reader) -> dict[int, set[str]]:
    """The hashes of those who are barred, by server."""
    by_server: dict[int, set[str]] = {}
    for guild_id, digest in await reader.rows("SELECT guild_id, digest FROM bars"):
        by_server.setdefault(guild_id, set()).add(digest)
    return by_server


def add(tx: Transaction, guild_id: int, digest: str, account: int | None) -> None:
    tx.write("INSERT OR IGNORE INTO bars VALUES (?, ?)", guild_id, digest)
    if account:
        tx.write("INSERT OR IGNORE INTO barred_accounts VALUES (?)", account)


def remove(tx: Transaction, guild_id: int, digest: str, account: int | None) -> None:
    tx.write("DELETE FROM bars WHERE guild_id = ? AND digest = ?", guild_id, digest)
    tx.write("DELETE FROM barred_accounts WHERE account = ?", account)
