"""The open database: one connection that writes, and one that reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite

from bot.errors import StorageError, UnusableDatabase
from bot.storage import connections, metadata, schema, stamps
from bot.storage.files import OWNER_ONLY, DatabaseFiles
from bot.storage.transaction import BatchingConnection, Row, Transaction
from bot.storage.writer import Work, Writer, storage_errors

T = TypeVar("T")

_BUSY_SECONDS = 1
_REPLACED = "its file has been replaced or removed while the bot runs; restart the bot"


class Database:
    """The SQLite database, with queued transactions and reads that do not wait for them.

    Only the writing connection runs checkpoints. Up to SQLite 3.51.2, a checkpoint on another
    connection could corrupt the file.
    """

    _writing: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(
        self, path: Path, on_write_failure: Callable[[StorageError], object] = lambda _: None
    ) -> None:
        self._path = path
        self._on_write_failure = on_write_failure
        self._stamper = stamps.Stamper(path)
        self._was_replaced = False
        self._writer: Writer | None = None
        self._connections: list[aiosqlite.Connection] = []

    async def open(self) -> None:
        """Create or upgrade the file, which has passed inspection. Raises `UnusableDatabase`."""
        try:
            files = DatabaseFiles.of(self._path)
            if not files.main.exists():
                files.main.touch(mode=OWNER_ONLY)
            files.make_private()
            self._stamper.remove_note()
            self._writing = await self._connect(files.main.as_uri(), BatchingConnection)
            await self._prepare()
            self._reader = await self._connect(connections.read_only_address(files.main))
            await self.rows(schema.IDENTITY)  # From its first read on, it holds the log open.
            async with self._writing.cursor() as cursor:
                self._writer = Writer(self._writing, cast(BatchingConnection, cursor.connection))
            await self._stamp()
        except (sqlite3.Error, StorageError, OSError) as error:
            await self.close()
            raise UnusableDatabase(self._path, error) from None
        except UnusableDatabase:
            await self.close()
            raise

    async def close(self) -> None:
        """Finish the queued work, and close both connections."""
        writer, self._writer = self._writer, None
        try:
            if writer:
                await writer.finish()
                self._was_replaced |= self._stamper.file_was_replaced()
        finally:  # An open connection's thread would keep the process from ending.
            # The writer normally closes last, which moves the log into the main file. If that file
            # has been replaced, the reader closes last instead, because it cannot write to it.
            while self._connections:
                await self._connections.pop(0 if self._was_replaced else -1).close()
        if writer and not self._was_replaced and not DatabaseFiles.of(self._path).log.exists():
            self._stamper.remove_note()

    async def transaction(self, subject: Hashable, work: Work[T], *, gives_way: bool = False) -> T:
        """Run work alone and commit it. After its own error or `StorageError`, nothing changed.

        `subject` is the server that the work is about. Work on different subjects may share a
        commit, and then does not see the other's writes. Work that `gives_way`, such as private
        play and long jobs, waits until no other work does.
        """
        if self._writer is None:
            raise StorageError("the bot is stopping")
        try:
            if self._was_replaced:
                raise StorageError(_REPLACED)
            return await self._writer.run(subject, work, gives_way=gives_way)
        except StorageError as error:
            self._on_write_failure(error)
            raise

    async def checkpoint(self) -> None:
        """Bring the main file up to date, unless it has been replaced. Raises `StorageError`."""

        # This runs in the writer's queue, so that no checkpoint changes the file while it is read.
        def check_file(_: Transaction) -> None:
            self._was_replaced |= self._stamper.file_was_replaced()

        await self.write(None, check_file)
        await self._stamp()

    async def write(
        self,
        subject: Hashable,
        writing: Callable[[Transaction], object],
        *,
        gives_way: bool = False,
    ) -> None:
        """As `transaction`, for work that reads nothing."""

        async def work(tx: Transaction) -> None:
            writing(tx)

        await self.transaction(subject, work, gives_way=gives_way)

    async def execute(self, sql: str, *parameters: object) -> None:
        """Commit one statement of a long job, when no other work is waiting."""
        await self.write(None, lambda tx: tx.write(sql, *parameters), gives_way=True)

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

        async def work(tx: Transaction) -> bool:
            async with self._pragmas(busy_timeout=10):
                ((busy, *_),) = await tx.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            return bool(busy)

        await self.checkpoint()
        if await self.transaction(None, work):
            raise StorageError("a backup or another program is reading the database")

    async def _stamp(self) -> None:
        """Write the next stamp, checkpoint it into the main file, and note it beside the file."""

        async def checkpoint(tx: Transaction) -> None:
            await tx.rows("PRAGMA wal_checkpoint(PASSIVE)")
            self._stamper.read_main_file()

        stamp = str(self._stamper.next_stamp())
        await self.write(None, lambda tx: metadata.write(tx, metadata.STAMP, stamp))
        await self.transaction(None, checkpoint)
        await asyncio.to_thread(self._stamper.write_note)

    @asynccontextmanager
    async def _pragmas(self, **values: int) -> AsyncIterator[aiosqlite.Connection]:
        """Yield the writing connection with some pragmas changed, and restore them afterwards."""
        connection, restore = self._writing, ""
        for name, value in values.items():
            ((usual,),) = await connection.execute_fetchall(f"PRAGMA {name}")
            await connection.execute_fetchall(f"PRAGMA {name} = {value}")
            restore += f"PRAGMA {name} = {usual};"
        try:
            yield connection
        finally:
            await connection.rollback()
            await connection.executescript(restore)

    async def _connect(
        self, address: str, kind: type[sqlite3.Connection] = sqlite3.Connection
    ) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(
            address, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, factory=kind
        )
        self._connections.append(connection)
        connection.text_factory = schema.decode
        return connection

    async def _prepare(self) -> None:
        """Check that the file is ours, configure the connection, and apply any migrations."""
        (identity,) = await self._writing.execute_fetchall(schema.IDENTITY)
        schema.check_identity(self._path, *identity)
        await self._writing.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            " PRAGMA wal_autocheckpoint = 250;"  # Taps wait for a checkpoint, so keep it short.
        )
        await self._writing.executescript(schema.upgrade_script(identity[1]))
