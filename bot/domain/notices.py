"""Notices: the messages that the bot posts unasked, each of them once."""

from typing import NamedTuple

from bot.domain.items import Item


class Notice(NamedTuple):
    """One piece of news about an item, such as the reminder of a card night.

    It holds no text and names nobody, since it is worded when it is posted. The item, the name and
    the occasion tell it from all others.
    """

    item: Item
    name: str  # Names are stored, so they are never changed.
    channel_id: int
    lapses_at: float  # The Unix time after which it is no longer worth posting.
    occasion: int = 0  # For news that an item has more than once, such as the day's number.


class Errand(NamedTuple):
    """A notice that is still to be posted, or whose message is to be taken down."""

    id: int
    notice: Notice
    message_to_delete: int | None
