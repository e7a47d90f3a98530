"""Which messages a table has in its channel. The game never reads this."""

from typing import NamedTuple

from bot.domain.table import TurnKey


class Ping(NamedTuple):
    turn: TurnKey
    message_id: int


class Posts(NamedTuple):
    message_id: int | None = None
    posted_at: float = 0
    ping: Ping | None = None  # The latest, whether or not it has been deleted since.


class DamageNotice(NamedTuple):
    """The news, still to be posted, that a table has been set aside."""

    table_id: int
    guild_id: int
    channel_ids: list[int]  # Two, if its row and its state disagree.
    language: str
    user_ids: list[int]
    posts: Posts
