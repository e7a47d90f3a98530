"""Follows every table, and keeps a venue for each."""

from bot.app import RamsBot
from bot.refused import Refused
from cogs.delivery.pace import Pace
from cogs.delivery.pictures import Pictures
from cogs.delivery.venue import Venue


class Courier:
    def __init__(self, bot: RamsBot, pictures: Pictures, pace: Pace) -> None:
        self._bot = bot
        self._pictures = pictures
        self._pace = pace
        self._venues = {s.table.id: Venue(bot, pictures, pace, s) for s in bot.tables}
        bot.tables.subscribers.append(self._changed)

    def get(self, table_id: int) -> Venue | None:
        return self._venues.get(table_id)

    def venue(self, table_id: int, channel_id: int) -> Venue:
        """The channel is checked too, since a button may come from another database's table."""
        venue = self._venues.get(table_id)
        if venue is None or venue.table.channel_id != channel_id:
            raise Refused("table-closed")
        return venue

    def in_channel(self, channel_id: int) -> Venue | None:
        sitting = self._bot.tables.in_channel(channel_id)
        return self._venues.get(sitting.table.id) if sitting else None

    def in_server(self, guild_id: int) -> list[Venue]:
        return [v for v in self._venues.values() if v.table.guild_id == guild_id]

    def _changed(self, table_id: int) -> None:
        sitting = self._bot.tables.get(table_id)
        if sitting is None:
            self._venues.pop(table_id).dismantle()
            return
        if table_id not in self._venues:
            self._venues[table_id] = Venue(self._bot, self._pictures, self._pace, sitting)
        self._venues[table_id].follow(sitting)
