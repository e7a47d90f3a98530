"""People on Discord, their accounts in a server, and their preferences."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Person(NamedTuple):
    """Somebody on Discord, who may have no account yet."""

    user_id: int
    name: str


class Owner(NamedTuple):
    """Whose a private game is, and where it was begun."""

    guild_id: int  # 0 in a direct message.
    user_id: int


class Member(NamedTuple):
    """A person with an account in one server."""

    account: int
    user_id: int
    name: str

    @property
    def can_be_mentioned(self) -> bool:
        """False if their Discord id was lost to damage, and is stored as a negative number."""
        return self.user_id > 0


def in_order_of_arrival(
    members: Mapping[int, Member], arrivals: Sequence[int]
) -> dict[int, Member]:
    return {account: members[account] for account in arrivals if account in members}


class Preferences(NamedTuple):
    """How a member wants to be shown their cards, and called to their turn."""

    cards_in_words: bool = False
    ping_at_once: bool = False
