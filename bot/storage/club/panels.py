"""Where each server's panel is."""

import logging

from pydantic import TypeAdapter

from bot.domain.club.panels import Panel
from bot.storage.transaction import Reader, Transaction

_PANEL = TypeAdapter(Panel)

log = logging.getLogger(__name__)


async def load_all(reader: Reader) -> list[Panel]:
    panels = []
    for row in await reader.rows("SELECT * FROM panels"):
        try:
            panels.append(_PANEL.validate_python(row))
        except ValueError:
            log.error("A panel is damaged, and is left out; run `rams audit`")
    return panels


def retire(tx: Transaction, guild_id: int) -> None:
    tx.write("UPDATE panels SET is_retired = 1 WHERE guild_id = ?", guild_id)


async def add(tx: Transaction, guild_id: int, channel_id: int) -> Panel:
    sql = "INSERT INTO panels (guild_id, channel_id) VALUES (?, ?)"
    return Panel(await tx.insert(sql, guild_id, channel_id), guild_id, channel_id)


def note_pinned(tx: Transaction, panel_id: int, message_id: int) -> None:
    tx.write("UPDATE panels SET pinned_id = ? WHERE id = ?", message_id, panel_id)


def delete(tx: Transaction, panel_id: int) -> None:
    tx.write("DELETE FROM panels WHERE id = ?", panel_id)
