"""A server's ranking, now or as a past season left it. It never reads the ledger."""

from bot.domain.reports import LeaderboardLine, LeaderboardPage
from bot.storage.transaction import Reader, Transaction

PAGE_SIZE = 10


async def page(
    reader: Reader, guild_id: int, past_season: int | None, number: int, focus: int | None
) -> LeaderboardPage:
    """One page, or the nearest that exists, and the standing of the account in focus."""
    source = (
        "accounts WHERE guild_id = ?1 AND ranked AND played AND ?2 IS NULL"
        if past_season is None
        else "standings WHERE guild_id = ?1 AND season = ?2"
    )
    board = f"(SELECT id, balance FROM {source} AND id NOT IN (SELECT account FROM unlisted))"

    async def standings(where: str, parameter: int | None) -> list[LeaderboardLine]:
        rows = await reader.rows(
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
        return [LeaderboardLine(*row) for row in rows]

    ((size,),) = await reader.rows(f"SELECT count(*) FROM {board}", guild_id, past_season)
    pages = max(1, (size + PAGE_SIZE - 1) // PAGE_SIZE)
    number = min(max(number, 0), pages - 1)
    window = f"ORDER BY balance DESC, id LIMIT {PAGE_SIZE} OFFSET ?3"
    listed = await standings(window, number * PAGE_SIZE)
    own = await standings("WHERE id = ?3", focus)
    return LeaderboardPage(number, pages, listed, own[0] if own else None)


def note_played(tx: Transaction, account: int) -> None:
    """Mark a member as having played this season, which puts them on the leaderboard."""
    tx.write("UPDATE accounts SET played = 1 WHERE id = ? AND ranked AND played IS NOT 1", account)


def set_listed(tx: Transaction, account: int, listed: bool) -> None:
    tx.write("DELETE FROM unlisted WHERE account = ?", account)
    if not listed:
        tx.write("INSERT INTO unlisted VALUES (?)", account)


async def is_listed(reader: Reader, account: int) -> bool:
    return not await reader.rows("SELECT 1 FROM unlisted WHERE account = ?", account)
