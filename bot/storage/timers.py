"""The scheduler's deadlines."""

import logging
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter

from bot.domain.items import Item
from bot.storage.transaction import Reader, Transaction

log = logging.getLogger(__name__)


class Timer(NamedTuple):
    """One deadline of one item. A wait is due at a running time, an appointment at a Unix time."""

    item: Item
    name: str
    is_appointment: bool
    due: float


_TIMER = TypeAdapter(Timer, config=ConfigDict(allow_inf_nan=False))


async def load_all(reader: Reader) -> list[Timer]:
    timers = []
    for *item, name, is_appointment, due in await reader.rows("SELECT * FROM timers"):
        try:
            timers.append(_TIMER.validate_python((item, name, is_appointment, due)))
        except ValueError:
            log.error("A timer is damaged, and is left out; run `rams audit`")
    return timers


def save(tx: Transaction, timer: Timer) -> None:
    sql = "REPLACE INTO timers VALUES (?, ?, ?, ?, ?, ?)"
    tx.write(sql, *timer.item, timer.name, timer.is_appointment, timer.due)


def delete(tx: Transaction, item: Item, name: str) -> None:
    sql = "DELETE FROM timers WHERE guild_id = ? AND kind = ? AND item_id = ? AND name = ?"
    tx.write(sql, *item, name)
