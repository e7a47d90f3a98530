"""The building blocks of the Russian rules. Each rule is stated as one or more clauses.

The deal and the computer players both work from the clauses in force, so neither needs code for a
particular house rule. Points that are written off are negative.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Self

from engine.core.cards import Card, Cards
from engine.core.moves import Verb

CardSet = frozenset[Card]


class Position(NamedTuple):
    """What a `Ban` can depend on: a seat's situation as the deal begins."""

    is_dealer: bool
    is_eldest: bool
    score: int
    passes: int  # How many deals in a row it has passed.

    @classmethod
    def of(cls, seat: int, dealer: int, scores: Sequence[int], passes: Sequence[int]) -> Self:
        return cls(seat == dealer, seat == (dealer + 1) % len(scores), scores[seat], passes[seat])


class Ban(NamedTuple):
    """Moves that are illegal in some positions."""

    violation: str
    verbs: tuple[Verb, ...]
    applies: Callable[[Position], bool]


class Binding(NamedTuple):
    """Cards that cannot be given up, and whose holder cannot pass."""

    cards: CardSet


class Win(NamedTuple):
    """Cards that win the game the moment that one hand holds them all."""

    reason: str
    cards: CardSet


class Claim(NamedTuple):
    """A hand with `count_needed` of `cards` is shown before the first lead, and ends the deal.

    Its holder scores `points`, and every other seat `others_points`. Of two claims, the one with
    the lower `precedence` is made, and of equal ones the earlier seat's.
    """

    reason: str
    cards: CardSet
    count_needed: int
    points: int
    others_points: int = 0
    precedence: int = 0


class Lead(NamedTuple):
    """A card that scores as it is led."""

    reason: str
    card: Card
    points: int
    unbeatable: bool = False


class Bonus(NamedTuple):
    """Points scored after the fifth trick.

    `points` is called with those of `cards` that the hand held, and the number of tricks that it
    took.
    """

    reason: str
    cards: CardSet
    points: Callable[[CardSet, int], int]
    announced: bool = False  # Whoever holds them all announces each as it is played.


Clause = Ban | Binding | Win | Claim | Lead | Bonus


class Clauses:
    """The clauses in force in a deal, by kind."""

    def __init__(self, clauses: Iterable[Clause]) -> None:
        stated = list(clauses)
        self.bans = [each for each in stated if isinstance(each, Ban)]
        self.binding = CardSet().union(*(e.cards for e in stated if isinstance(e, Binding)))
        self.wins = [each for each in stated if isinstance(each, Win)]
        claims = (each for each in stated if isinstance(each, Claim))
        self.claims = sorted(claims, key=lambda claim: claim.precedence)
        self.leads = {each.card: each for each in stated if isinstance(each, Lead)}
        self.bonuses = [each for each in stated if isinstance(each, Bonus)]

    def violation(self, position: Position, verb: Verb) -> str | None:
        """The first ban that forbids this seat this kind of move, if any."""
        bans = (ban for ban in self.bans if verb in ban.verbs and ban.applies(position))
        return next((ban.violation for ban in bans), None)

    def settlement(self, held: Cards, tricks: int) -> list[tuple[int, str]]:
        """The points and reason of each bonus that a hand earns."""
        earned = ((b.points(b.cards.intersection(held), tricks), b.reason) for b in self.bonuses)
        return [(points, reason) for points, reason in earned if points]
