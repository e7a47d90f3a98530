"""The messages that the bot has in a channel. The games never read this."""

from typing import NamedTuple

from bot.domain.tables.table import TurnKey


class Post(NamedTuple):
    """The id of a live message and when it was posted. The id is None until then."""

    message_id: int | None = None
    posted_at: float = 0
    # While it is being posted anew, the message that is to go. That is `message_id` itself until
    # Discord has answered. A restart finishes the move from here, and so leaves no second message.
    replaced_id: int | None = None


class Ping(NamedTuple):
    """The message that called a player to one turn."""

    turn: TurnKey
    message_id: int


class Remains(NamedTuple):
    """What can be found of a table that has been set aside, so that its players can be told."""

    guild_id: int
    channel_ids: list[int]  # Two, if its row and its state disagree.
    language: str
    user_ids: list[int]
    message_ids: list[int]  # The table's own messages, which are to be deleted.
