"""Account numbers. They are handed out before the commit that creates them, under the lock."""

from bot.storage.database import Database, Statement, once


class NewAccounts:
    """Collects the statements that open accounts, to go at the head of a transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._last: int | None = None
        self.statements: list[Statement] = []

    async def open(self, guild_id: int, kind: str) -> int:
        if self._last is None:
            sql = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'accounts'"
            self._last = int((await self._database.rows(sql))[0][0])
        self._last += 1
        sql = "INSERT INTO accounts (id, guild_id, kind) VALUES (?, ?, ?)"
        self.statements.append(once(sql, self._last, guild_id, kind))
        return self._last
