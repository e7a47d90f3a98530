"""A `TablePublisher` for each live table."""

from dataclasses import dataclass

from bot.domain.snapshot import TableSnapshot
from bot.errors import Refused
from bot.runtime.background import Background
from bot.services.live_tables import LiveTables
from bot.services.posts import PostService
from bot.services.preferences import PreferenceService
from bot.services.scheduler import TableScheduler
from bot.services.tables import TableService
from cogs.delivery.api import Api
from cogs.delivery.channel_sender import ChannelSender
from cogs.delivery.hand_messages import HandMessages
from cogs.delivery.ping_message import PingMessage
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.renderers import Renderers
from cogs.delivery.table_message import TableMessage
from cogs.delivery.table_publisher import TablePublisher


@dataclass
class Publishers:
    """The publishers, which come and go with their tables."""

    _api: Api
    _renderers: Renderers
    _limiter: RateLimiter
    _live: LiveTables
    _tables: TableService
    _scheduler: TableScheduler
    _posts: PostService
    _preferences: PreferenceService
    _background: Background

    def __post_init__(self) -> None:
        self._by_table = {snapshot.table.id: self._create(snapshot) for snapshot in self._live}
        self._live.watch(self._changed)

    def get(self, table_id: int) -> TablePublisher | None:
        return self._by_table.get(table_id)

    def require(self, table_id: int, channel_id: int | None) -> TablePublisher:
        """A button's table. The channel is checked, since it may be another database's button."""
        publisher = self.get(table_id)
        if publisher is None or channel_id not in (None, publisher.table.channel_id):
            raise Refused("table-closed")
        return publisher

    def in_channel(self, channel_id: int) -> TablePublisher | None:
        snapshot = self._live.in_channel(channel_id)
        return self.get(snapshot.table.id) if snapshot else None

    def in_guild(self, guild_id: int) -> list[TablePublisher]:
        return [each for each in self._by_table.values() if each.table.guild_id == guild_id]

    def _changed(self, table_id: int) -> None:
        snapshot = self._live.get(table_id)
        if snapshot is None:
            self._by_table.pop(table_id).close()
            self._posts.drop(table_id)
            return
        if table_id not in self._by_table:
            self._by_table[table_id] = self._create(snapshot)
        self._by_table[table_id].follow(snapshot)

    def _create(self, snapshot: TableSnapshot) -> TablePublisher:
        limiter, scheduler, background = self._limiter, self._scheduler, self._background
        sender = ChannelSender(self._api, snapshot.table.channel_id, limiter)
        hands = HandMessages(snapshot, self._api, self._renderers, background)
        ping = PingMessage(snapshot.table, sender, self._posts, hands, self._preferences)
        message = TableMessage(snapshot, sender, ping, self._renderers, self._posts)
        return TablePublisher(message, hands, sender, limiter, scheduler, self._tables, background)
