"""From a seat's evidence to the deals that it should take into account."""

from collections.abc import Iterator
from random import Random

from engine.core.deal import Phase
from engine.search.inference import read_evidence
from engine.search.masks import Mask, singles
from engine.search.model import SearchModel
from engine.search.sampler import Pile, World, shuffles

_HELD_BACK = 0.3  # How much less likely a card is, if it could have taken a trick and did not.


def worlds(model: SearchModel, random: Random) -> Iterator[World]:
    bits = model.bits
    others = [e for e in read_evidence(bits, model.unbeatable_leads) if e.seat != model.seat]
    hands, discards = [], []
    unseen = bits.live & ~bits.hand
    unseen &= ~bits.layout.mask(card for drew in bits.view.draws for card in drew.given)
    for evidence in others:
        hand, discarded = model.piles(evidence)
        hands.append(_doubting(hand, evidence.doubted & ~hand.barred & ~hand.known))
        discards.append(discarded)
        unseen &= ~(hand.known | evidence.shown_discards)
    to_draw = 0 if model.public.phase is Phase.PLAYING else model.public.stock_size
    for piles in shuffles(unseen, hands + discards, random):
        held = [cards ^ evidence.played for cards, evidence in zip(piles, others, strict=False)]
        held.insert(model.seat, bits.hand)
        given = piles[len(others) : -1]
        given.insert(model.seat, 0)
        yield World(held, random.sample(singles(piles[-1]), to_draw) if to_draw else (), given)


def _doubting(pile: Pile, doubted: Mask) -> Pile:
    if not doubted:
        return pile
    likelihood = pile.likelihood
    return pile._replace(
        likelihood=lambda hand: likelihood(hand) * _HELD_BACK ** (hand & doubted).bit_count()
    )
