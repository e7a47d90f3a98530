"""The notices that are owed, and those that have been posted."""

import logging

from pydantic import ConfigDict, TypeAdapter

from bot.domain.items import Item
from bot.domain.notices import Errand, Notice
from bot.storage.transaction import Reader, Transaction

_ERRAND = TypeAdapter(Errand, config=ConfigDict(allow_inf_nan=False))
_COLUMNS = "guild_id, kind, item_id, name, channel_id, lapses_at, occasion"
_ERRANDS = (
    f"SELECT id, message_id, {_COLUMNS} FROM notices"
    " WHERE (is_owed OR (is_withdrawn AND message_id NOT NULL))"
)
_NAMED = "guild_id = ? AND kind = ? AND item_id = ? AND name = ?"
_IN_A_PIECE = 200

log = logging.getLogger(__name__)


def add(tx: Transaction, notice: Notice) -> None:
    """Store a notice, unless it has been stored before."""
    item, *rest = notice
    sql = f"INSERT OR IGNORE INTO notices ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    tx.write(sql, *item, *rest)


def withdraw(tx: Transaction, item: Item, name: str) -> None:
    tx.write(f"UPDATE notices SET is_owed = 0, is_withdrawn = 1 WHERE {_NAMED}", *item, name)


def note_done(tx: Transaction, errand_id: int, message_id: int | None) -> None:
    """Record that a notice is owed no longer, and which message of it is up, if any."""
    tx.write("UPDATE notices SET is_owed = 0, message_id = ? WHERE id = ?", message_id, errand_id)


async def any_named(reader: Reader, item: Item, name: str) -> bool:
    return bool(await reader.rows(f"SELECT 1 FROM notices WHERE {_NAMED} LIMIT 1", *item, name))


async def all_errands(reader: Reader) -> list[Errand]:
    return await _errands(reader, _ERRANDS)


async def errands_of(reader: Reader, item: Item, name: str) -> list[Errand]:
    return await _errands(reader, f"{_ERRANDS} AND {_NAMED}", *item, name)


async def prune(tx: Transaction, lapsed_before: float) -> bool:
    """Delete some old notices, and return whether there were any.

    A server's latest of each name stays, so that the bot knows that it has said such a thing.
    """
    old = await tx.rows(
        "SELECT id FROM notices AS this WHERE lapses_at < ? AND EXISTS ("
        " SELECT 1 FROM notices WHERE guild_id = this.guild_id AND kind = this.kind"
        " AND name = this.name AND id > this.id) LIMIT ?",
        lapsed_before,
        _IN_A_PIECE,
    )
    for (notice_id,) in old:
        tx.write("DELETE FROM notices WHERE id = ?", notice_id)
    return bool(old)


async def _errands(reader: Reader, sql: str, *parameters: object) -> list[Errand]:
    errands = []
    for number, message_id, guild_id, kind, item_id, *rest in await reader.rows(sql, *parameters):
        notice = (guild_id, kind, item_id), *rest
        try:
            errands.append(_ERRAND.validate_python((number, notice, message_id)))
        except ValueError:
            log.error("A notice is damaged, and is left out; run `rams audit`")
    return errands
