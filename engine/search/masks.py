"""Sets of cards as integers, a bit to a card, laid out so that a higher bit is a better card.

The three plain suits are interleaved by rank, and the trumps lie above them all. So every mask
here holds for any trump suit, and only a `Layout` knows which suit is which.
"""

from collections.abc import Iterable
from functools import cache

from engine.core.cards import ACE, Card, Cards, Suit, pack

Mask = int

_RANKS = range(2, ACE + 1)
_TRUMP_LANE = 3
_FIRST_TRUMP = _TRUMP_LANE * len(_RANKS)


def _bit(lane: int, rank: int) -> Mask:
    step = _RANKS.index(rank)
    return 1 << (_FIRST_TRUMP + step if lane == _TRUMP_LANE else _TRUMP_LANE * step + lane)


def plain_cards(rank: int) -> Mask:
    """The three cards of a rank that are not trumps."""
    return sum(_bit(lane, rank) for lane in range(_TRUMP_LANE))


def trump_card(rank: int) -> Mask:
    return _bit(_TRUMP_LANE, rank)


def weakest(cards: Mask) -> Mask:
    return cards & -cards


def strongest(cards: Mask) -> Mask:
    return 1 << cards.bit_length() >> 1


def singles(cards: Mask) -> list[Mask]:
    """Each card by itself, weakest first."""
    found = []
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return found


SUITS = tuple(sum(_bit(lane, rank) for rank in _RANKS) for lane in range(len(Suit)))
TRUMPS = SUITS[_TRUMP_LANE]
SUIT_OF = {card: suit for suit in SUITS for card in singles(suit)}
ABOVE = {card: suit & -(card << 1) for card, suit in SUIT_OF.items()}
BEATING = {card: above if card & TRUMPS else above | TRUMPS for card, above in ABOVE.items()}


class Layout:
    """Which bit stands for which card, given the trump suit."""

    def __init__(self, trump: Suit) -> None:
        lanes = sorted(Suit, key=lambda suit: suit is trump)
        self.bit_of = {card: _bit(lanes.index(card.suit), card.rank) for card in pack(52)}
        self._cards = {bit: card for card, bit in self.bit_of.items()}
        self.packs = {size: self.mask(pack(size)) for size in (32, 36, 52)}

    def mask(self, cards: Iterable[Card]) -> Mask:
        return sum(map(self.bit_of.__getitem__, cards))

    def cards(self, mask: Mask) -> Cards:
        """A mask's cards, sorted as those of a `Move` are."""
        return tuple(sorted(self._cards[bit] for bit in singles(mask)))


layout_for = cache(Layout)
