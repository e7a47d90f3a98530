"""The deals that a member has played: at any of a server's tables, and in finished dailies."""

import json
import logging

from pydantic import ConfigDict, TypeAdapter

from bot.domain.learning.private_games import YOU, against_computers, is_private_game_id
from bot.domain.profiles import DEALS_IN_A_PAGE, DealsPage, PlayedDeal
from bot.errors import Refused
from bot.storage.transaction import UNREADABLE, Reader, Row
from engine.record import from_json

_LAST_PAGE = 100_000
_PLACE = TypeAdapter(
    tuple[int, int, float, int, tuple[int, ...]], config=ConfigDict(allow_inf_nan=False)
)
_AT_TABLES = "SELECT table_id, number, finished_at, channel_id, lineup, record FROM"
# A daily that was finished before such times were stored is dated by its day.
_IN_DAILIES = (
    "SELECT id, number, iif(finished_at, finished_at, (day - 719163 + 0.5) * 86400), 0, NULL,"
    " record FROM dailies CROSS JOIN daily_deals ON daily = id"
    " WHERE account = ?1 AND result NOT NULL"
)

log = logging.getLogger(__name__)


async def page(reader: Reader, account: int, number: int) -> DealsPage:
    """One page of an account's deals, or the first if there is no such page."""
    number = min(max(number, 0), _LAST_PAGE)
    latest = "SELECT deal FROM deal_players WHERE account = ?1 ORDER BY deal DESC LIMIT ?2 + ?3"
    rows = await reader.rows(
        f"{_AT_TABLES} ({latest}) CROSS JOIN deals ON id = deal UNION ALL {_IN_DAILIES}"
        " ORDER BY 3 DESC, 1 DESC, 2 DESC LIMIT ?2 OFFSET ?3",
        account,
        DEALS_IN_A_PAGE + 1,
        number * DEALS_IN_A_PAGE,
    )
    if number and not rows:
        return await page(reader, account, 0)
    readable = filter(None, (_load(row, account) for row in rows[:DEALS_IN_A_PAGE]))
    return DealsPage(number, list(readable), len(rows) > DEALS_IN_A_PAGE)


async def find(reader: Reader, account: int, table_id: int, number: int) -> PlayedDeal:
    """One deal of a table or a daily. Raises `Refused` unless the account played in it."""
    sql = (
        f"{_IN_DAILIES} AND id = ?2 AND number = ?3"
        if is_private_game_id(table_id)
        else f"{_AT_TABLES} deals CROSS JOIN deal_players ON deal = id"
        " WHERE account = ?1 AND table_id = ?2 AND number = ?3"
    )
    rows = await reader.rows(sql, account, table_id, number)
    if not rows:
        raise Refused("replay-gone")
    if (played := _load(rows[0], account)) is None:
        raise Refused("replay-damaged")
    return played


def _load(row: Row, account: int) -> PlayedDeal | None:
    """Returns None if the row is damaged."""
    *place, stored_lineup, record = row
    try:
        deal = from_json(record)
        if stored_lineup is None:
            players = [account if p == YOU else p for p in against_computers(len(deal.hands))]
        else:
            players = json.loads(stored_lineup)
        table_id, number, at, channel_id, lineup = _PLACE.validate_python((*place, players))
        if len(lineup) == len(deal.hands):
            return PlayedDeal(table_id, number, at, channel_id, lineup, lineup.index(account), deal)
    except UNREADABLE:
        pass
    log.error("Deal %s of table %s is damaged; run `rams audit`", place[1], place[0])
    return None
