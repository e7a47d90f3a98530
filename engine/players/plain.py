"""A quick, steady player that goes by rules of thumb. It also stands in for absent people."""

from engine.cards import ACE, KING, Card, Suit
from engine.deal import Phase
from engine.moves import Move, Verb
from engine.tricks import beats, winning_play
from engine.views import SeatView


def choose(view: SeatView) -> Move:
    return stand_in(view)


def stand_in(view: SeatView) -> Move:
    """As `choose`, but it never stakes another's markers on a rams."""
    return next((move for move in _wishes(view) if move in view.legal), view.legal[0])


def _wishes(view: SeatView) -> list[Move]:
    trump = view.public.trump
    hand = sorted(view.hand, key=lambda card: (card.suit is trump, card.rank))
    wishes = [Move(Verb.PARTY)]
    if view.public.phase is Phase.PLAYING:
        trick = view.public.trick
        best = winning_play(trick, trump).card if trick else None
        winners = [card for card in hand if beats(card, best, trump)] if best else hand[::-1]
        return wishes + [Move.of(Verb.PLAY, card) for card in winners + hand]
    weak = [card for card in hand if _weak(card, trump) and card not in view.bound]
    if len(weak) == len(hand):
        wishes += [Move(Verb.SWAP), Move(Verb.FOLD), Move(Verb.PASS)]
    wishes += [Move.of(Verb.TAKE, card) for card in weak]
    wishes += [Move.of(Verb.EXCHANGE, *weak[:count]) for count in range(len(weak), 0, -1)]
    return [*wishes, Move(Verb.JOIN), Move(Verb.KEEP), Move(Verb.LEAVE)]


def _weak(card: Card, trump: Suit) -> bool:
    return card.suit is not trump and card.rank not in (KING, ACE)
