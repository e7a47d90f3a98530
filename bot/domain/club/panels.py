"""The club's panel: the one message in a server's club channel that is always up to date."""

from typing import NamedTuple

from bot.domain.items import PANEL, Item


class Panel(NamedTuple):
    """A panel in one channel. When the club's channel changes, it is retired for a new one."""

    id: int
    guild_id: int
    channel_id: int
    pinned_id: int | None = None  # The message that has been pinned, so that it is pinned once.
    is_retired: bool = False

    @property
    def item(self) -> Item:
        return Item(self.guild_id, PANEL, self.id)
