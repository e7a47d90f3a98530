"""A server's ranking, now or as a past season left it. It never reads the ledger."""

from bot.domain.reports import PAGE_SIZE, LeaderboardPage, Standing, nearest_page
from bot.storage.lists import on_the_lists
from bot.storage.transaction import Reader, Row, Transaction


async def page(
    reader: Reader, guild_id: int, past_season: int | None, number: int, focus: int | None
) -> LeaderboardPage:
    """One page, or the nearest that exists, and the standing of the account in focus."""
    board = _Board(reader, guild_id, past_season)
    size = await board.count("1")
    number, pages = nearest_page(number, size)
    listed = await board.page(number * PAGE_SIZE, size)
    for account, name, balance in await board.members("WHERE id = ?3", focus):
        rank = 1 + await board.count("balance > ?3", balance)
        return LeaderboardPage(number, pages, listed, Standing(account, rank, name, balance))
    return LeaderboardPage(number, pages, listed, None)


class _Board:
    """The queries of one ranking. Their own parameters are numbered from 3."""

    def __init__(self, reader: Reader, guild_id: int, past_season: int | None) -> None:
        self._reader = reader
        self._key = guild_id, past_season
        source = (
            "accounts WHERE guild_id = ?1 AND ranked AND played AND ?2 IS NULL"
            if past_season is None
            else "standings WHERE guild_id = ?1 AND season = ?2"
        )
        self._rows = f"(SELECT id, balance FROM {source} AND {on_the_lists('id')})"

    async def count(self, condition: str, *parameters: object) -> int:
        sql = f"SELECT count(*) FROM {self._rows} WHERE {condition}"
        ((found,),) = await self._reader.rows(sql, *self._key, *parameters)
        return int(found)

    async def members(self, choice: str, *parameters: object) -> list[Row]:
        """The account, name and balance of the chosen rows, best first."""
        return await self._reader.rows(
            f"SELECT id, name, balance FROM (SELECT * FROM {self._rows} {choice}) AS shown"
            " JOIN members ON account = id ORDER BY balance DESC, id",
            *self._key,
            *parameters,
        )

    async def page(self, above: int, size: int) -> list[Standing]:
        """The page that has so many lines above it. Equal balances share a rank."""
        length = min(PAGE_SIZE, size - above)
        below = size - above - length
        # SQLite steps over every row that it skips, so it starts from the nearer end.
        order = "balance DESC, id" if above <= below else "balance, id DESC"
        rows = await self.members(f"ORDER BY {order} LIMIT ?3 OFFSET ?4", length, min(above, below))
        lines: list[Standing] = []
        for place, (account, name, balance) in enumerate(rows, start=above + 1):
            if not lines:
                rank = place - await self.count("balance = ?3 AND id < ?4", balance, account)
            elif balance != lines[-1].amount:
                rank = place
            lines.append(Standing(account, rank, name, balance))
        return lines


def note_played(tx: Transaction, account: int) -> None:
    """Mark a member as having played this season, which puts them on the leaderboard."""
    tx.write("UPDATE accounts SET played = 1 WHERE id = ? AND ranked AND played IS NOT 1", account)
