"""What a picture of the table shows, as plain data. A hidden card has no identity here."""

from typing import NamedTuple


class Face(NamedTuple):
    """A card that lies face up. `label` is its rank as the reader's language writes it."""

    suit: str
    rank: int
    label: str
    won: bool = False


class Caption(NamedTuple):
    label: str
    value: str


class Header(NamedTuple):
    turned: Face
    trump: Caption
    pot: Caption | None


class Seat(NamedTuple):
    """A player and the cards before them. `alias` stands in for a name that cannot be drawn."""

    name: str
    alias: str
    note: str
    faces: tuple[Face, ...]
    hidden: int
    out: bool


class Result(NamedTuple):
    """A seat's net change as written. `luck` is above zero if that was good for it."""

    text: str
    luck: int


class Receipt(NamedTuple):
    """A finished deal. `title` tells of a rams, a claim or a walkover; `legend`, of the gold."""

    header: Header
    title: str
    legend: str
    columns: int
    columns_label: str
    rows: tuple[tuple[Seat, Result], ...]


class Hand(NamedTuple):
    label: str
    faces: tuple[Face, ...]


class Step(NamedTuple):
    """One step of a replay. `players` fixes its height, so that the buttons below stay put."""

    header: Header
    title: str
    players: int
    seats: tuple[Seat, ...]
    hand: Hand | None


class Standings(NamedTuple):
    """A night's first places. A row has a name, its alias, points and a result."""

    title: str
    subtitle: str
    points_label: str
    result_label: str
    rows: tuple[tuple[str, str, str, str], ...]
