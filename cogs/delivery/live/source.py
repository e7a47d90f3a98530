"""What a feature supplies in order to have a live message."""

from abc import ABC, abstractmethod

from bot.domain.items import Item
from cogs.delivery.api import Outgoing
from cogs.screens.components import Screen


class MessageSource(ABC):
    """The content of one live message. Only `draw` must be written; the rest have defaults."""

    def __init__(self, item: Item, channel_id: int) -> None:
        self.item = item
        self.channel_id = channel_id

    @abstractmethod
    def draw(self) -> Outgoing:
        """The message as it should now be. It is called often, so it must be quick."""

    async def prepare(self) -> None:  # noqa: B027
        """Do the slow part of drawing, such as looking up names, before each update."""

    def is_final(self) -> bool:
        """Whether the message will never change again."""
        return False

    def follows_chat(self) -> bool:
        """Whether it moves to the bottom as soon as chat has buried it."""
        return not self.is_final()

    def stays_in_place(self) -> bool:
        """Whether it waits, rather than be posted anew, when Discord rations its edits."""
        return False

    def ends_when_deleted(self) -> bool:
        """Whether deleting the message ends its item, as deleting its channel does."""
        return False

    def chapter(self) -> object:
        """A value that changes whenever a buried message may move down, such as at each trick."""
        return None

    def announced_at(self) -> float:
        """The Unix time of its latest news. A message from before then is posted anew."""
        return 0

    def is_awaited(self) -> bool:
        """Whether people want its changes though nobody has tapped it lately.

        If not, it is never posted anew for a change, since that would reopen an archived thread.
        """
        return True

    def can_give_way(self) -> bool:
        """Whether this change may be shown late, while Discord's global limit is tight."""
        return False

    def vanishing_notice(self) -> Screen | None:
        """What to post instead, once something has deleted the message again and again."""
        return None

    async def after_update(self) -> None:  # noqa: B027
        """Send whatever goes below the message. If a request fails, the update is tried again."""

    async def on_visibility(self, is_visible: bool) -> None:  # noqa: B027
        """Called after each update, and during a slow one, with whether the state is on screen."""

    async def on_channel_gone(self) -> None:  # noqa: B027
        """End the item: its channel is deleted, or the bot is out of the server."""

    async def on_done(self) -> None:  # noqa: B027
        """Called once the final message has been shown, or never can be. Retire the item here."""


class StationarySource(MessageSource):
    """The content of a message that stays where it was posted, and whose changes can wait."""

    def stays_in_place(self) -> bool:
        return True

    def follows_chat(self) -> bool:
        return False

    def is_awaited(self) -> bool:
        return False

    def can_give_way(self) -> bool:
        return True
