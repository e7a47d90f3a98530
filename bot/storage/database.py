"""The open database: one connection that writes, and one that reads."""

import sqlite3
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.errors import StorageError, UnusableDatabase
from bot.storage import schema
from bot.storage.transaction import Row, Transaction
from bot.storage.writer import Work, Writer, storage_errors

T = TypeVar("T")

_BUSY_SECONDS = 1
_DAMAGED = "it is damaged; see `rams audit`, or restore a backup"


class Database:
    _reader: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self._path = path
        self._writer: Writer | None = None
        self._connections: list[aiosqlite.Connection] = []

    async def open(self) -> None:
        """Create or upgrade the file. Raises `UnusableDatabase`."""
        schema.check_usable(self._path)
        try:
            self._writer = Writer(await self._prepare(await self._connect()))
            self._reader = await self._connect()
        except sqlite3.Error as error:
            await self.close()
            raise UnusableDatabase(self._path, error) from None
        except UnusableDatabase:
            await self.close()
            raise

    async def close(self) -> None:
        writer, self._writer = self._writer, None
        try:
            if writer:
                await writer.finish()
        finally:  # An open connection's thread would keep the process from ending.
            while self._connections:
                await self._connections.pop().close()

    async def transaction(self, subject: Hashable, work: Work[T]) -> T:
        """Run work alone and commit it. After its own error or `StorageError`, nothing changed.

        `subject` is the server that the work is about. Work on different subjects may share a
        commit, and then does not see the other's writes.
        """
        if self._writer is None:
            raise StorageError("the bot is stopping")
        return await self._writer.run(subject, work)

    async def write(self, subject: Hashable, writing: Callable[[Transaction], object]) -> None:
        """As `transaction`, for work that reads nothing."""

        async def work(tx: Transaction) -> None:
            writing(tx)

        await self.transaction(subject, work)

    async def execute(self, sql: str, *parameters: object) -> None:
        """Commit one statement."""
        await self.write(None, lambda tx: tx.write(sql, *parameters))

    async def rows(self, sql: str, *parameters: object) -> list[Row]:
        """Read what is committed, without waiting for the writer."""
        with storage_errors():
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def alter(self, script: str) -> None:
        """Change the schema in one transaction. No reference is rewritten, and nothing cascades."""

        async def work(_: Transaction) -> None:
            async with self._pragmas(foreign_keys=0, legacy_alter_table=1) as connection:
                await connection.executescript(f"BEGIN IMMEDIATE; {script}; COMMIT")

        await self.transaction(None, work)

    async def flush_log(self) -> None:
        """Empty the write-ahead log, which holds what was erased. Raises `StorageError`."""

        async def work(tx: Transaction) -> None:
            async with self._pragmas(busy_timeout=10):
                ((busy, *_),) = await tx.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            if busy:
                raise StorageError("another program is reading the database")

        await self.rows("PRAGMA wal_checkpoint(PASSIVE)")  # The bulk of it, beside the writer.
        await self.transaction(None, work)

    @asynccontextmanager
    async def _pragmas(self, **values: int) -> AsyncIterator[aiosqlite.Connection]:
        """The writing connection, set otherwise for the length of one piece of work."""
        connection, restore = self._connections[0], ""
        for name, value in values.items():
            ((usual,),) = await connection.execute_fetchall(f"PRAGMA {name}")
            await connection.execute_fetchall(f"PRAGMA {name} = {value}")
            restore += f"PRAGMA {name} = {usual};"
        try:
            yield connection
        finally:
            await connection.rollback()
            await connection.executescript(restore)

    async def _connect(self) -> aiosqlite.Connection:
        path = self._path.absolute()
        connection = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
        self._connections.append(connection)
        connection.text_factory = schema.decode
        return connection

    async def _prepare(self, connection: aiosqlite.Connection) -> aiosqlite.Connection:
        (identity,) = await connection.execute_fetchall(schema.IDENTITY)
        schema.check_identity(self._path, *identity)
        # Writing to damaged pages spreads the damage. They are reported first, and a row after.
        ((verdict,),) = await connection.execute_fetchall("PRAGMA quick_check(1)")
        if verdict.startswith("***"):
            raise UnusableDatabase(self._path, _DAMAGED)
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            " PRAGMA wal_autocheckpoint = 250;"  # Taps wait for a checkpoint, so keep it short.
        )
        for script in schema.upgrade_scripts(identity[1]):
            await connection.executescript(script)
        # A read-only file would otherwise pass unnoticed until somebody's first move.
        await connection.executescript("BEGIN; DELETE FROM facts WHERE 0; COMMIT;")
        return connection
