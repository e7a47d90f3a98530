"""Moves, and the reasons why one can be illegal."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.core.cards import HAND_SIZE, Card, Cards, parse_cards, spell


class Verb(StrEnum):
    """A kind of move, as a deal record spells it. Each game uses some of them."""

    JOIN = "join"
    FOLD = "fold"
    RAMS = "rams"
    SWAP = "swap"
    PASS = "pass"
    KEEP = "keep"
    EXCHANGE = "exchange"
    TAKE = "take"
    LEAVE = "leave"
    PLAY = "play"
    PARTY = "party"
    SILENT = "silent"


SITTING_OUT = (Verb.FOLD, Verb.PASS)


class Move(NamedTuple):
    """A verb and its cards. Build it with `Move.of`, which sorts them, so that equals match."""

    verb: Verb
    cards: Cards = ()

    @classmethod
    def of(cls, verb: Verb, *cards: Card) -> "Move":
        return cls(verb, tuple(sorted(cards)))

    def __str__(self) -> str:
        return _spelt(self)


@lru_cache(maxsize=1024)  # A deal's record and its buttons spell the same moves at every tap.
def _spelt(move: Move) -> str:
    return f"{move.verb} {spell(move.cards)}" if move.cards else str(move.verb)


class Violation(StrEnum):
    """A reason why a move is illegal in any game. A game adds its own as plain strings."""

    DEAL_OVER = "deal_over"
    NOT_NOW = "not_now"
    CARD_COUNT = "card_count"
    NOT_HELD = "not_held"
    MUST_FOLLOW = "must_follow"
    MUST_TRUMP = "must_trump"
    MUST_BEAT = "must_beat"
    CARD_BINDS = "card_binds"
    CALL_NOT_DUE = "call_not_due"


class IllegalMove(Exception):
    def __init__(self, move: Move, violation: str) -> None:
        super().__init__(f"{move}: {violation}")
        self.move = move
        self.violation = violation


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
