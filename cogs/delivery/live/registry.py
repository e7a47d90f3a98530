"""All the live messages, found by their item, their channel or their server."""

from collections.abc import Container
from dataclasses import dataclass

from bot.domain.items import Item
from bot.runtime.background import Background
from bot.services.posts import PostService
from bot.services.scheduler import Scheduler
from cogs.delivery.api import Api
from cogs.delivery.live.message import LiveMessage
from cogs.delivery.live.placement import Placement
from cogs.delivery.live.sender import ChannelSender
from cogs.delivery.live.source import MessageSource
from cogs.delivery.rate_limiter import RateLimiter


@dataclass
class LiveMessages:
    """The registry of live messages.

    A feature adds a source for each of its items, including those that it loads at start, and
    removes it when the item is retired.
    """

    _api: Api
    _limiter: RateLimiter
    _posts: PostService
    _scheduler: Scheduler
    _background: Background

    def __post_init__(self) -> None:
        self._by_item: dict[Item, LiveMessage] = {}
        self._by_channel: dict[int, list[LiveMessage]] = {}
        self._scheduler.wait_moved.add(self._redraw)

    def add(self, source: MessageSource, *, is_new: bool) -> LiveMessage:
        """Create a source's live message. Nothing is sent until it is redrawn.

        `is_new` is false for an item loaded at start, which is redrawn when its server is
        available.
        """
        sender = ChannelSender(self._api, source.item, source.channel_id, self._limiter)
        placement = Placement(source, sender, self._posts, is_new=is_new)
        message = LiveMessage(placement, sender, self._limiter, self._background)
        self._by_item[source.item] = message
        self._by_channel.setdefault(source.channel_id, []).append(message)
        return message

    def remove(self, item: Item) -> None:
        """Stop keeping a message up to date. It stays in its channel as it is."""
        message = self._by_item.pop(item)
        message.close()
        neighbours = self._by_channel[message.source.channel_id]
        neighbours.remove(message)
        if not neighbours:
            del self._by_channel[message.source.channel_id]

    def in_channel(self, channel_id: int) -> list[LiveMessage]:
        return list(self._by_channel.get(channel_id, ()))

    def in_guilds(self, guild_ids: Container[int]) -> list[LiveMessage]:
        return [message for item, message in self._by_item.items() if item.guild_id in guild_ids]

    def _redraw(self, item: Item) -> None:
        if message := self._by_item.get(item):
            message.redraw()
