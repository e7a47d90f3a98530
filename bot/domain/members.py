"""People, as Discord names them and as a server's accounts do."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Person(NamedTuple):
    """Somebody on Discord, who may have no account yet."""

    user_id: int
    name: str


class Member(NamedTuple):
    """A person with an account in one server."""

    account: int
    user_id: int
    name: str


def in_order_of_arrival(
    members: Mapping[int, Member], arrivals: Sequence[int]
) -> dict[int, Member]:
    """Those who are not listed sat before the list was kept, and come first."""
    order = (*sorted(set(members) - set(arrivals)), *arrivals)
    return {account: members[account] for account in order if account in members}


class Preferences(NamedTuple):
    """How a member wants to be shown their cards, and called to their turn."""

    cards_in_words: bool = False
    ping_at_once: bool = False
