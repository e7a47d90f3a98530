"""Sets of cards as bit masks, with one bit for each card. A higher bit is a stronger card.

Bits 0 to 38 are the three plain (non-trump) suits, interleaved by rank: the three twos, then the
three threes, and so on. Bits 39 to 51 are the trumps, from the two to the ace. The constants here
therefore hold for any trump suit, and only a `Layout` knows which real suit has which bits.
"""

from collections.abc import Iterable
from functools import cache

from engine.core.cards import ACE, Card, Cards, Suit, pack

Mask = int

_RANKS = range(2, ACE + 1)
_TRUMP_LANE = 3
_FIRST_TRUMP = _TRUMP_LANE * len(_RANKS)


def _bit(lane: int, rank: int) -> Mask:
    """The bit of a card. Lanes 0 to 2 are the plain suits, and lane 3 is the trump suit."""
    step = _RANKS.index(rank)
    return 1 << (_FIRST_TRUMP + step if lane == _TRUMP_LANE else _TRUMP_LANE * step + lane)


def plain_cards(rank: int) -> Mask:
    """The three cards of a rank that are not trumps."""
    return sum(_bit(lane, rank) for lane in range(_TRUMP_LANE))


def trump_card(rank: int) -> Mask:
    return _bit(_TRUMP_LANE, rank)


def weakest(cards: Mask) -> Mask:
    """The lowest card of a mask, or 0 if it is empty."""
    return cards & -cards  # In two's complement, a number and its negative share only that bit.


def strongest(cards: Mask) -> Mask:
    """The highest card of a mask, or 0 if it is empty."""
    return (1 << cards.bit_length()) >> 1


def singles(cards: Mask) -> list[Mask]:
    """Split a mask into masks of one card each, the weakest first."""
    found = []
    while cards:
        card = cards & -cards  # `weakest`, inlined for speed.
        found.append(card)
        cards ^= card
    return found


SUITS = tuple(sum(_bit(lane, rank) for rank in _RANKS) for lane in range(len(Suit)))
TRUMPS = SUITS[_TRUMP_LANE]
# For each single card: its whole suit, the higher cards of that suit, and all cards that beat it.
SUIT_OF = {card: suit for suit in SUITS for card in singles(suit)}
ABOVE = {card: suit & -(card << 1) for card, suit in SUIT_OF.items()}
BEATING = {card: above if card & TRUMPS else above | TRUMPS for card, above in ABOVE.items()}


class Layout:
    """Converts between cards and masks, for one trump suit."""

    def __init__(self, trump: Suit) -> None:
        lanes = sorted(Suit, key=lambda suit: suit is trump)
        self.bit_of = {card: _bit(lanes.index(card.suit), card.rank) for card in pack(52)}
        self._cards = {bit: card for card, bit in self.bit_of.items()}
        self.packs = {size: self.mask(pack(size)) for size in (32, 36, 52)}

    def mask(self, cards: Iterable[Card]) -> Mask:
        return sum(map(self.bit_of.__getitem__, cards))

    def cards(self, mask: Mask) -> Cards:
        """The cards of a mask, in the order that `Move` keeps its cards in."""
        return tuple(sorted(self._cards[bit] for bit in singles(mask)))


layout_for = cache(Layout)
