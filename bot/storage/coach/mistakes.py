"""The mistakes in each pupil's latest deals."""

import logging
from collections.abc import Iterable

from pydantic import TypeAdapter

from bot.domain.coach.leaks import DEALS_REMEMBERED, History
from bot.domain.tables.mistakes import Mistake
from bot.storage.coach.pupils import PUPIL, Pupil
from bot.storage.transaction import UNREADABLE, Reader, Transaction

MISTAKE = TypeAdapter(Mistake)
_DEALS = f"(SELECT deals FROM pupils WHERE id = {PUPIL})"

log = logging.getLogger(__name__)


def add_deal(tx: Transaction, pupil: Pupil, mistakes: Iterable[Mistake]) -> None:
    """Count one more deal with these mistakes, and forget the oldest deal's."""
    tx.write(f"UPDATE pupils SET deals = deals + 1 WHERE id = {PUPIL}", *pupil)
    for mistake in mistakes:
        stored = MISTAKE.dump_json(mistake).decode()
        tx.write(f"INSERT INTO mistakes VALUES ({PUPIL}, {_DEALS}, ?4)", *pupil, stored)
    forget = f"DELETE FROM mistakes WHERE pupil = {PUPIL} AND deal <= {_DEALS} - ?4"
    tx.write(forget, *pupil, DEALS_REMEMBERED)


async def history(reader: Reader, pupil: Pupil) -> History:
    rows = await reader.rows(
        "SELECT deals, deal, mistake FROM pupils LEFT JOIN mistakes ON pupil = id"
        f" WHERE id = {PUPIL}",
        *pupil,
    )
    played = rows[0][0] if rows else 0
    forgotten = max(played - DEALS_REMEMBERED, 0)
    try:
        mistakes = [(n - forgotten, MISTAKE.validate_json(each)) for _, n, each in rows if each]
    except UNREADABLE:
        log.error("A list of mistakes in server %d is damaged", pupil.guild_id)
        mistakes = []
    return History(played - forgotten, mistakes)
