"""`Transaction`: one piece of work's reads and writes, which are committed whole or not at all."""

import sqlite3
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Any, Protocol, TypeVar

import aiosqlite

T = TypeVar("T")
Row = Sequence[Any]
Statement = tuple[str, Row]
# What a damaged cell can raise. Never log its text, which may quote a hand.
UNREADABLE = (ValueError, LookupError, TypeError, ArithmeticError, RecursionError)


class Reader(Protocol):
    """A transaction, or the database as it was last committed."""

    async def rows(self, sql: str, *parameters: object) -> list[Row]: ...


class BatchingConnection(sqlite3.Connection):
    """A connection that runs the statements in `unsent` before its next query or commit.

    That saves a trip to SQLite's thread for each statement, during which every tap would wait.
    """

    unsent: Sequence[Statement] = ()

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        self._run_unsent()
        return super().execute(sql, parameters)

    def commit(self) -> None:
        self._run_unsent()
        super().commit()

    def _run_unsent(self) -> None:
        statements, self.unsent = self.unsent, ()
        if statements and not self.in_transaction:
            super().execute("BEGIN IMMEDIATE")
        for sql, parameters in statements:
            super().execute(sql, parameters)


class Transaction:
    """The reads and writes of one piece of work, and what to do after its commit.

    Writes are buffered. They are sent to SQLite before the work's next read, or at the commit.
    """

    def __init__(self, connection: aiosqlite.Connection, batching: BatchingConnection) -> None:
        """`batching` is the connection inside `connection`."""
        self.unsent: list[Statement] = []
        self.effects: list[Callable[[], object]] = []
        self.pending: dict[Hashable, Any] = {}  # What is kept in memory, as this work has left it.
        self._connection = connection
        self._batching = batching

    def write(self, sql: str, *parameters: object) -> None:
        """Buffer a statement. Any error in it is raised later, when it is sent."""
        self.unsent.append((sql, parameters))

    def after_commit(self, effect: Callable[[], object]) -> None:
        """Register a function to call once the work is committed, such as a change to memory."""
        self.effects.append(effect)

    async def rows(self, sql: str, *parameters: object) -> list[Row]:
        """Run a query, which sees this transaction's earlier writes."""
        self._batching.unsent, self.unsent = self.unsent, []
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def insert(self, sql: str, *parameters: object) -> int:
        """Run an INSERT at once, and return the new row's id."""
        self.write(sql, *parameters)
        ((row_id,),) = await self.rows("SELECT last_insert_rowid()")
        return int(row_id)

    async def nested(self, work: Callable[["Transaction"], Awaitable[T]]) -> T:
        """Run part of the work. If it raises, it alone is undone, and the rest may go on."""
        effects, pending = len(self.effects), dict(self.pending)
        self.write("SAVEPOINT nested")
        try:
            return await work(self)
        except Exception:
            self.write("ROLLBACK TO nested")
            self.effects, self.pending = self.effects[:effects], pending
            raise
        finally:
            self.write("RELEASE nested")
