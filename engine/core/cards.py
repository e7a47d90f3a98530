"""Cards, packs, and how both are spelled in a deal record."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
HAND_SIZE = 5


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Card(NamedTuple):
    suit: Suit
    rank: int

    def __str__(self) -> str:
        return _RANK_NAMES[self.rank] + self.suit


Cards = tuple[Card, ...]

_spelling = cache(Card.__str__)
_RANK_NAMES = dict(enumerate([*map(str, range(2, 11)), *"JQKA"], start=2))
_RANKS = {name: rank for rank, name in _RANK_NAMES.items()} | {"T": 10}
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[2-9TJQKA])([CDHS])")


@lru_cache(maxsize=256)  # Every question to the expert reads a whole deal.
def parse_card(text: str) -> Card:
    """Read `10H`, `th` or `10♥`."""
    match = _CARD.fullmatch(text.strip().upper().translate(_SUIT_SIGNS))
    if not match:
        raise ValueError(f"{text[:20]!r} is not a card; write rank then suit, as in AS or 10H")
    return Card(Suit(match[2]), _RANKS[match[1]])


def parse_cards(text: str) -> Cards:
    return tuple(parse_card(word) for word in text.replace(",", " ").split())


def spell(cards: Iterable[Card]) -> str:
    """Write cards as a deal record does, such as `AS 10H`."""
    return " ".join(map(_spelling, cards))


@cache
def pack(size: int) -> Cards:
    """A pack in order: clubs, diamonds, hearts, then spades, each from low to high."""
    lowest = ACE + 1 - size // len(Suit)
    return tuple(Card(suit, rank) for suit in Suit for rank in range(lowest, ACE + 1))
