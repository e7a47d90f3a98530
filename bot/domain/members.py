"""People, as Discord names them and as a server's accounts do."""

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
