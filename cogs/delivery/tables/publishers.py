"""A `TablePublisher` for each live table."""

from bot.domain.tables import lobby
from bot.errors import Refused
from bot.services.tables.live_tables import LiveTables
from cogs.delivery.responder import Responder
from cogs.delivery.tables.publisher import TableDelivery, TablePublisher


class Publishers:
    """Creates a publisher for each table, passes changes to it, and drops it at retirement."""

    def __init__(self, live: LiveTables, delivery: TableDelivery) -> None:
        self._live = live
        self._delivery = delivery
        self._by_table = {
            snapshot.table.id: TablePublisher(snapshot, delivery, is_new=False) for snapshot in live
        }
        live.changed.add(self._changed)

    def get(self, table_id: int) -> TablePublisher | None:
        return self._by_table.get(table_id)

    def require(self, table_id: int, channel_id: int | None) -> TablePublisher:
        """The publisher of the table that a button names. Raises `Refused` if there is none.

        The channel must match too, since a button from another database could have the same id.
        """
        publisher = self.get(table_id)
        if publisher is None or channel_id not in (None, publisher.table.channel_id):
            raise Refused("table-closed")
        return publisher

    def in_channel(self, channel_id: int) -> TablePublisher | None:
        """The publisher of the channel's open table."""
        snapshot = self._live.in_channel(channel_id)
        return self.get(snapshot.table.id) if snapshot else None

    def in_guild(self, guild_id: int) -> list[TablePublisher]:
        return [each for each in self._by_table.values() if each.table.guild_id == guild_id]

    def redraw_lobbies(self, guild_id: int) -> None:
        for publisher in self.in_guild(guild_id):
            if lobby.is_open(publisher.table):
                publisher.message.redraw()

    def note_answered(self, reply: Responder) -> None:
        """Tell the channel's table of any answer, which may bury a hand or replace a dialog."""
        if publisher := self.in_channel(reply.channel_id):
            publisher.dialogs.release(reply)
            if reply.has_added_a_message:
                publisher.hands.note_answer(reply)

    def _changed(self, table_id: int) -> None:
        snapshot = self._live.get(table_id)
        if snapshot is None:
            self._by_table.pop(table_id).close()
            return
        if table_id not in self._by_table:
            self._by_table[table_id] = TablePublisher(snapshot, self._delivery, is_new=True)
        self._by_table[table_id].follow(snapshot)
