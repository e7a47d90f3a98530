"""The kinds of clause in which a Russian rule is stated. Points that are written off are negative.

The deal and the computer players both read clauses, and neither names a rule.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Self

from engine.core.cards import Card, Cards
from engine.core.moves import Verb

CardSet = frozenset[Card]


class Position(NamedTuple):
    """A seat as a deal begins."""

    is_dealer: bool
    is_eldest: bool
    score: int
    passes: int  # Deals running.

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
    """So many of these cards, shown before the first lead, which ends the deal.

    Of two claims the lower `precedence` is made, and of equals the first in order.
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
    """Points after the fifth trick, by which of `cards` the hand held and the tricks it took."""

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
        bans = (ban for ban in self.bans if verb in ban.verbs and ban.applies(position))
        return next((ban.violation for ban in bans), None)

    def settlement(self, held: Cards, tricks: int) -> list[tuple[int, str]]:
        """The points and reason of each bonus that a hand earns."""
        earned = ((b.points(b.cards.intersection(held), tricks), b.reason) for b in self.bonuses)
        return [(points, reason) for points, reason in earned if points]
