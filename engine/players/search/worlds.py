"""From a seat's clues to the deals that it should take into account."""

from collections.abc import Iterator
from random import Random

from engine.deal import Phase
from engine.players.masks import Mask, singles
from engine.players.search.clues import read_clues
from engine.players.search.game import Game
from engine.players.search.sampler import Pile, World, shuffles

_HELD_BACK = 0.3  # How much less likely a card is, if it could have taken a trick and did not.


def worlds(game: Game, random: Random) -> Iterator[World]:
    sight = game.sight
    others = [clues for clues in read_clues(sight) if clues.seat != game.seat]
    hands, discards = [], []
    unseen = sight.live & ~sight.hand
    unseen &= ~sight.layout.mask(card for drew in sight.view.draws for card in drew.given)
    for clues in others:
        hand, discarded = game.piles(clues)
        hands.append(_doubting(hand, clues.doubted & ~hand.barred & ~hand.known))
        discards.append(discarded)
        unseen &= ~(hand.known | clues.shown_discards)
    to_draw = game.public.stock_size if game.public.phase is Phase.CHOOSING else 0
    for piles in shuffles(unseen, hands + discards, random):
        held = [cards ^ clues.played for cards, clues in zip(piles, others, strict=False)]
        held.insert(game.seat, sight.hand)
        yield World(held, random.sample(singles(piles[-1]), to_draw) if to_draw else ())


def _doubting(pile: Pile, doubted: Mask) -> Pile:
    if not doubted:
        return pile
    likelihood = pile.likelihood
    return pile._replace(
        likelihood=lambda hand: likelihood(hand) * _HELD_BACK ** (hand & doubted).bit_count()
    )
