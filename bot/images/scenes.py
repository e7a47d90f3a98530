"""What each picture shows, as plain data. Hidden cards are only counted, so none can leak."""

from typing import NamedTuple


class Face(NamedTuple):
    """A card that lies face up. `label` is its rank as the reader's language writes it."""

    suit: str
    rank: int
    label: str
    won: bool = False  # It took its trick.


class Caption(NamedTuple):
    label: str
    value: str


class Header(NamedTuple):
    turned: Face
    trump: Caption
    pot: Caption | None


class SeatScene(NamedTuple):
    """A player and their cards. `alias` is shown in place of a name that cannot be drawn."""

    name: str
    alias: str
    note: str
    faces: tuple[Face, ...]
    hidden: int  # How many cards lie face down.
    out: bool  # They folded or passed.


class Result(NamedTuple):
    """A seat's net change, as text. `luck` is positive for a good result, negative for a bad."""

    text: str
    luck: int


class Receipt(NamedTuple):
    """A finished deal, with a column for each trick played.

    `columns` holds their heads. If there are none, `title` says why: a claim or a walkover.
    """

    trump_label: str
    turned: Face
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[SeatScene, Result], ...]


class Hand(NamedTuple):
    label: str
    faces: tuple[Face, ...]


class Step(NamedTuple):
    """One step of a replay. `players` fixes its height, so that the buttons below stay put."""

    header: Header
    title: str
    players: int
    seats: tuple[SeatScene, ...]
    hand: Hand | None


class Standings(NamedTuple):
    """The first places. A row has a place, a name, its alias, points and, at a night, a result."""

    title: str
    subtitle: str
    points_label: str
    result_label: str
    rows: tuple[tuple[int, str, str, str, str], ...]
