"""One connection that writes, behind one lock, and one that reads."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.storage import schema

T = TypeVar("T")
Row = Sequence[Any]
Statement = tuple[str, Sequence[Row]]
"""SQL, and the parameters of each time that it is to run."""

_BUSY_SECONDS = 1


class StorageError(Exception):
    """The disk is full, the file is locked, or the like. Nothing was written."""


def once(sql: str, *parameters: object) -> Statement:
    return sql, (parameters,)


class Database:
    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = asyncio.Lock()
        self._connections: list[aiosqlite.Connection] = []

    async def open(self) -> None:
        """Create or upgrade the file. Raises `UnusableDatabase`."""
        schema.check_path(self._path)
        try:
            self._writer = await self._connect()
            (identity,) = await self._writer.execute_fetchall(schema.IDENTITY)
            schema.check_identity(self._path, *identity)
            await self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            for script in schema.upgrade_scripts(identity[1]):
                await self._writer.executescript(script)
            # A read-only file would otherwise pass unnoticed until somebody's first move.
            await self._writer.executescript("BEGIN; DELETE FROM facts WHERE 0; COMMIT;")
            self._reader = await self._connect()
        except sqlite3.Error as error:
            await self.close()
            raise schema.UnusableDatabase(self._path, error) from None
        except schema.UnusableDatabase:
            await self.close()
            raise

    async def close(self) -> None:
        async with self._lock:
            while self._connections:
                await self._connections.pop().close()

    async def exclusively(self, work: Callable[[], Awaitable[T]]) -> T:
        """Run work that reads, commits and updates memory, alone and to its end.

        It is shielded because a cancelled commit still commits, and memory would be left behind.
        """
        return await asyncio.shield(self._in_turn(work))

    async def commit(self, statements: Sequence[Statement]) -> None:
        """Write all or nothing. Call it from within `exclusively`."""
        assert self._lock.locked()
        statements = [statement for statement in statements if statement[1]]
        try:
            if len(statements) == 1 and len(statements[0][1]) == 1:
                # The usual move: alone it is its own transaction, in one trip to the thread.
                await self._writer.executemany(*statements[0])
            elif statements:
                await self._transact(statements)
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    async def write(self, *statements: Statement) -> None:
        """Commit statements that depend on nothing read before them."""
        await self.exclusively(lambda: self.commit(statements))

    async def rows(self, sql: str, *parameters: object) -> list[Row]:
        """Sees everything committed, and never waits for the writer."""
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    async def flush_log(self) -> None:
        """Empty the write-ahead log, which still holds what was erased. Within `exclusively`."""
        with suppress(sqlite3.Error):
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _connect(self) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(
            self._path.absolute(), timeout=_BUSY_SECONDS, isolation_level=None
        )
        self._connections.append(connection)
        return connection

    async def _in_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        async with self._lock:
            if not self._connections:
                raise StorageError("the bot is stopping")
            return await work()

    async def _transact(self, statements: Sequence[Statement]) -> None:
        try:
            await self._writer.execute("BEGIN IMMEDIATE")
            for sql, alike in groupby(statements, key=itemgetter(0)):
                await self._writer.executemany(sql, [row for _, rows in alike for row in rows])
            await self._writer.commit()
        finally:
            if self._writer.in_transaction:
                await self._writer.rollback()
