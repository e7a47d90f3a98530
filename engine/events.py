"""What happened in a deal. Receipts, the ledger, statistics and replays are read from these."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card, Cards
from engine.moves import Verb
from engine.tricks import Trick


class Reason(StrEnum):
    """Why markers or points moved. The values are stored in the ledger."""

    ANTE = "ante"
    TRICKS = "tricks"
    NO_TRICK = "no_trick"
    WALKOVER = "walkover"
    RAMS_MADE = "rams_made"
    RAMS_FAILED = "rams_failed"
    DEALER_ALONE = "dealer_alone"
    FIVE_OF_A_SUIT = "five_of_a_suit"
    FIVE_TRUMPS = "five_trumps"
    MISSED_CALL = "missed_call"
    JACK_PAIR = "jack_pair"
    FOUR_JACKS = "four_jacks"
    QUEEN_OF_SPADES = "queen_of_spades"
    ACES = "aces"
    FOUR_ACES = "four_aces"
    MUSHKA = "mushka"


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
    reason: Reason


@dataclass(frozen=True, slots=True)
class Scored:
    """Points moved on the score sheet. A write-off is negative."""

    seat: int
    change: int
    reason: Reason


@dataclass(frozen=True, slots=True)
class Showed:
    """Cards laid open to claim something."""

    seat: int
    cards: Cards
    reason: Reason


@dataclass(frozen=True, slots=True)
class JackAnnounced:
    """The first or second jack of a pair («малец») was played."""

    seat: int
    card: Card
    ordinal: int


@dataclass(frozen=True, slots=True)
class Won:
    seat: int


Event = Chose | Drew | Played | TrickTaken | Paid | Scored | Showed | JackAnnounced | Won
