"""What happened in a deal. Receipts, the ledger, statistics and replays are read from these."""

from dataclasses import dataclass
from enum import StrEnum

from engine.core.cards import Card, Cards
from engine.core.moves import Verb
from engine.core.tricks import Trick


class Reason(StrEnum):
    """The reasons for a payment or a score that all games share. A game adds others as strings."""

    ANTE = "ante"
    TRICKS = "tricks"
    NO_TRICK = "no_trick"


@dataclass(frozen=True, slots=True)
class Chose:
    """Any move but a card played. `count` is how many cards it gave up."""

    seat: int
    verb: Verb
    count: int = 0


@dataclass(frozen=True, slots=True)
class Drew:
    """Cards that changed hands. Only `seat` sees this event, unless it is `shown`."""

    seat: int
    given: Cards
    taken: Cards
    shown: bool = False


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickTaken:
    seat: int
    trick: Trick


@dataclass(frozen=True, slots=True)
class Paid:
    """Markers moved between seats. `None` is the pot."""

    payer: int | None
    payee: int | None
    amount: int
    reason: str


@dataclass(frozen=True, slots=True)
class Scored:
    """Points moved on the score sheet. A write-off is negative."""

    seat: int
    change: int
    reason: str


@dataclass(frozen=True, slots=True)
class Showed:
    """Cards laid open to claim something."""

    seat: int
    cards: Cards
    reason: str


@dataclass(frozen=True, slots=True)
class Announced:
    """One of a set of cards was played, such as the first jack of a pair («малец»)."""

    seat: int
    card: Card
    reason: str
    ordinal: int


@dataclass(frozen=True, slots=True)
class Won:
    seat: int


# Anything that is not listed as public is secret.
PublicEvent = Chose | Played | TrickTaken | Paid | Scored | Showed | Announced | Won
Event = PublicEvent | Drew
