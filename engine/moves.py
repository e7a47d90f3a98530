"""What a player can do, and why they may be refused."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from engine.cards import HAND_SIZE, Card, Cards, parse_cards, spell


class Verb(StrEnum):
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
    DEAL_OVER = "deal_over"
    NOT_NOW = "not_now"
    CARD_COUNT = "card_count"
    NOT_HELD = "not_held"
    MUST_FOLLOW = "must_follow"
    MUST_TRUMP = "must_trump"
    MUST_BEAT = "must_beat"
    BOUND_BY_SWAP = "bound_by_swap"
    EXTRA_HAND_GONE = "extra_hand_gone"
    EXTRA_HAND_SHORT = "extra_hand_short"
    WHOLE_SWAP_ONLY = "whole_swap_only"
    CANNOT_AFFORD_RAMS = "cannot_afford_rams"
    STOCK_SHORT = "stock_short"
    DEALER_MUST_PLAY = "dealer_must_play"
    ELDEST_MUST_PLAY = "eldest_must_play"
    NO_THIRD_PASS = "no_third_pass"
    NO_PASS_AT_FIVE = "no_pass_at_five"
    NO_EXCHANGE_AT_FIVE = "no_exchange_at_five"
    CARD_BINDS = "card_binds"
    CALL_NOT_DUE = "call_not_due"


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
