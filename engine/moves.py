"""What a player can do, and why they may be refused."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from engine.cards import HAND_SIZE, Card, Cards, parse_cards, spell


class Verb(StrEnum):
    JOIN = auto()
    FOLD = auto()
    RAMS = auto()
    SWAP = auto()
    PASS = auto()
    KEEP = auto()
    EXCHANGE = auto()
    TAKE = auto()
    LEAVE = auto()
    PLAY = auto()
    PARTY = auto()
    SILENT = auto()


class Move(NamedTuple):
    """`cards` is sorted, so that equal moves compare equal: build with `Move.of`."""

    verb: Verb
    cards: Cards = ()

    @classmethod
    def of(cls, verb: Verb, *cards: Card) -> "Move":
        return cls(verb, tuple(sorted(cards)))

    def __str__(self) -> str:
        return f"{self.verb} {spell(self.cards)}" if self.cards else str(self.verb)


class Refusal(StrEnum):
    DEAL_OVER = auto()
    NOT_NOW = auto()
    CARD_COUNT = auto()
    NOT_HELD = auto()
    MUST_FOLLOW = auto()
    MUST_TRUMP = auto()
    MUST_BEAT = auto()
    BOUND_BY_SWAP = auto()
    EXTRA_HAND_GONE = auto()
    EXTRA_HAND_SHORT = auto()
    WHOLE_SWAP_ONLY = auto()
    CANNOT_AFFORD_RAMS = auto()
    STOCK_SHORT = auto()
    DEALER_MUST_PLAY = auto()
    ELDEST_MUST_PLAY = auto()
    NO_THIRD_PASS = auto()
    NO_PASS_AT_FIVE = auto()
    NO_EXCHANGE_AT_FIVE = auto()
    CARD_BINDS = auto()
    CALL_NOT_DUE = auto()


class IllegalMove(Exception):
    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(f"{move}: {refusal}")
        self.move = move
        self.refusal = refusal


def parse_move(text: str) -> Move:
    word, *rest = text.split() or [""]
    try:
        verb = Verb(word.lower())
    except ValueError:
        raise ValueError(f"{word[:20]!r} is not a move; use {', '.join(Verb)}") from None
    cards = parse_cards(" ".join(rest))
    if len(cards) > HAND_SIZE:
        raise ValueError(f"names {len(cards)} cards, but a hand holds {HAND_SIZE}")
    return Move.of(verb, *cards)


def choices_of_cards(verb: Verb, hand: Cards, most: int) -> Iterator[Move]:
    """Every way to name from one to `most` cards of a hand."""
    for count in range(1, most + 1):
        for cards in combinations(sorted(hand), count):
            yield Move(verb, cards)
