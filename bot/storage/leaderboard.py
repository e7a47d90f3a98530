"""A server's ranking, now or as a past season left it. It never reads the ledger."""

from dataclasses import dataclass

from bot.markers import Cause
from bot.storage.database import Database, Statement, once

PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class Standing:
    account: int
    rank: int
    name: str
    balance: int


@dataclass(frozen=True, slots=True)
class Page:
    number: int  # From 0.
    pages: int
    standings: list[Standing]
    focus: Standing | None


async def page(
    database: Database, guild_id: int, past_season: int | None, number: int, focus: int | None
) -> Page:
    """One page, or the nearest that exists, and the standing of the account in focus."""
    board = (
        "(SELECT id, balance FROM accounts WHERE guild_id = ?1 AND ranked AND ?2 IS NULL)"
        if past_season is None
        else "(SELECT id, balance FROM standings WHERE guild_id = ?1 AND season = ?2)"
    )

    async def standings(where: str, parameter: int | None) -> list[Standing]:
        rows = await database.rows(
            f"""
            SELECT id, 1 + (SELECT count(*) FROM {board} WHERE balance > shown.balance),
                name, balance
            FROM (SELECT * FROM {board} {where}) AS shown JOIN members ON account = id
            ORDER BY balance DESC, id
            """,
            guild_id,
            past_season,
            parameter,
        )
        return [Standing(*row) for row in rows]

    ((size,),) = await database.rows(f"SELECT count(*) FROM {board}", guild_id, past_season)
    pages = max(1, -(-size // PAGE_SIZE))
    number = min(max(number, 0), pages - 1)
    listed = await standings(
        f"ORDER BY balance DESC, id LIMIT {PAGE_SIZE} OFFSET ?3", number * PAGE_SIZE
    )
    own = await standings("WHERE id = ?3", focus)
    return Page(number, pages, listed, own[0] if own else None)


def close_season(guild_id: int, season: int, house: int, admin: int, now: float) -> list[Statement]:
    """Archive the ranking and return every balance to the house."""
    ranked = "FROM accounts WHERE guild_id = ?1 AND ranked"
    return [
        once(f"INSERT INTO standings SELECT id, ?2, guild_id, balance {ranked}", guild_id, season),
        once(
            "INSERT INTO ledger (at, payer, payee, amount, reason, made_by)"
            f" SELECT ?2, id, ?3, balance, ?4, ?5 {ranked} AND balance > 0",
            *(guild_id, now, house, Cause.SEASON, admin),
        ),
        once("UPDATE accounts SET ranked = 0, topped_up_at = NULL WHERE guild_id = ?", guild_id),
    ]
