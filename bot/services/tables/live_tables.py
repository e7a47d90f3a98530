"""The tables in memory: those that are open, or that still owe their summary."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.domain.tables.pauses import halted
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import Pause, Stage, Table
from bot.runtime.listeners import Listeners
from bot.storage.transaction import Transaction


class LiveTables:
    """Holds the committed state of live tables, by id and by channel.

    A lookup that is given a transaction also sees that transaction's uncommitted changes.
    """

    def __init__(self) -> None:
        self._by_id: dict[int, TableSnapshot] = {}
        self._open_in: dict[int, int] = {}
        self.changed: Listeners[int] = Listeners()  # Told the id of a table, also a dropped one.

    def __iter__(self) -> Iterator[TableSnapshot]:
        return iter(list(self._by_id.values()))

    def get(self, table_id: int, tx: Transaction | None = None) -> TableSnapshot | None:
        pending = tx.pending.get((Table, table_id)) if tx else None
        return pending or self._by_id.get(table_id)

    def in_channel(self, channel_id: int, tx: Transaction | None = None) -> TableSnapshot | None:
        """The channel's open table."""
        pending = tx.pending.get(("channel", channel_id)) if tx else None
        snapshot = self.get(pending or self._open_in.get(channel_id, 0), tx)
        return snapshot if snapshot and snapshot.table.stage is not Stage.CLOSED else None

    def open_in_guild(self, guild_id: int) -> list[TableSnapshot]:
        snapshots = (self._by_id[table_id] for table_id in self._open_in.values())
        return [snapshot for snapshot in snapshots if snapshot.table.guild_id == guild_id]

    def seats_of(self, user_id: int) -> list[Table]:
        """The open tables at which a person sits and is not away, in all servers."""
        snapshots = (self._by_id[table_id] for table_id in self._open_in.values())
        seated = (snapshot for snapshot in snapshots if snapshot.is_seated(user_id))
        return [each.table for each in seated if not each.table.is_away(each.player(user_id))]

    def put_on_commit(self, tx: Transaction, before: Table, after: TableSnapshot) -> None:
        """Put a step's result in place when its transaction is committed."""
        tx.pending[Table, before.id] = after
        if before.stage is not Stage.CLOSED:
            tx.pending["channel", before.channel_id] = before.id
        tx.after_commit(partial(self._commit, before, after))

    def change_pauses(self, table_id: int, change: Callable[[Table], Table]) -> None:
        """Change a table's pauses in memory only, since their cause may be a failing disk."""
        if snapshot := self._by_id.get(table_id):
            self._by_id[table_id] = changed = replace(snapshot, table=change(snapshot.table))
            # Announcing every change of pauses would make all tables redraw at once.
            if halted(changed.table) != halted(snapshot.table):
                self.changed.tell(table_id)

    def put(self, snapshot: TableSnapshot) -> None:
        table = snapshot.table
        self._by_id[table.id] = snapshot
        if table.stage is not Stage.CLOSED:
            self._open_in[table.channel_id] = table.id
        elif self._open_in.get(table.channel_id) == table.id:
            del self._open_in[table.channel_id]
        self.changed.tell(table.id)

    def drop(self, table_id: int) -> None:
        if snapshot := self._by_id.pop(table_id, None):
            if self._open_in.get(snapshot.table.channel_id) == table_id:
                del self._open_in[snapshot.table.channel_id]
            self.changed.tell(table_id)

    def _commit(self, before: Table, after: TableSnapshot) -> None:
        """Store a step's result, keeping any change of pauses made while it was saved."""
        current = self._by_id.get(before.id)
        if current and current.table.pauses != before.pauses:
            pauses = dict(after.table.pauses)
            for cause in Pause:
                began_at = current.table.pauses.get(cause)
                if began_at == before.pauses.get(cause):
                    continue
                if began_at is None:
                    pauses.pop(cause, None)
                else:
                    pauses[cause] = began_at
            after = replace(after, table=replace(after.table, pauses=pauses))
        self.put(after)
