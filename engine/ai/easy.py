"""The `easy` player, a beginner. It seldom sits out, keeps court cards, and has no plan."""

from random import Random

from engine.core.cards import JACK, Card
from engine.core.deal import Phase
from engine.core.moves import Move, Verb
from engine.core.tricks import beats, winning_play
from engine.core.views import SeatView

_CARELESS = 0.35  # How often it plays a card at random.
_CAUTIOUS = 0.5  # How often it swaps, folds or passes when it has no trump.


def choose(view: SeatView, random: Random) -> Move:
    if Move(Verb.PARTY) in view.legal:
        return Move(Verb.PARTY)
    if view.public.phase is Phase.PLAYING:
        return _card(view, random)
    return next((move for move in _wishes(view, random) if move in view.legal), view.legal[0])


def _card(view: SeatView, random: Random) -> Move:
    """Usually its strongest card if that would be winning the trick, and otherwise its weakest."""
    if random.random() < _CARELESS:
        return random.choice(view.legal)
    trump, trick = view.public.trump, view.public.trick
    moves = sorted(view.legal, key=lambda move: (move.cards[0].suit is trump, move.cards[0].rank))
    winning = not trick or beats(moves[-1].cards[0], winning_play(trick, trump).card, trump)
    return moves[-1] if winning else moves[0]


def _wishes(view: SeatView, random: Random) -> list[Move]:
    """The moves that it would like to make before the tricks, best first. Some may be illegal."""
    small = _small_cards(view)
    wishes = []
    has_trump = any(card.suit is view.public.trump for card in view.hand)
    if not has_trump and random.random() < _CAUTIOUS:
        wishes += [Move(Verb.SWAP), Move(Verb.FOLD), Move(Verb.PASS)]
    wishes += [Move.of(Verb.TAKE, card) for card in small]
    wishes += [Move.of(Verb.EXCHANGE, *small[:count]) for count in range(len(small), 0, -1)]
    return wishes + [Move(verb) for verb in (Verb.JOIN, Verb.KEEP, Verb.LEAVE, Verb.SILENT)]


def _small_cards(view: SeatView) -> list[Card]:
    plain_cards = (card for card in view.hand if card.suit is not view.public.trump)
    return sorted((card for card in plain_cards if card.rank < JACK), key=lambda card: card.rank)
