"""Naming a table, a card night or any other thing that has a live message or deadlines."""

from typing import NamedTuple

TABLE = "table"
NIGHT = "night"
CLUB = "club"
PANEL = "panel"
CHALLENGE = "challenge"


class Item(NamedTuple):
    """One such thing. Ids are unique within a kind. Kinds are stored, so they are never renamed."""

    guild_id: int
    kind: str
    id: int

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} {self.id}"


def club_of(guild_id: int) -> Item:
    """The item for what concerns a server as a whole."""
    return Item(guild_id, CLUB, guild_id)
