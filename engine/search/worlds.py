"""Samples the complete deals that agree with all that one seat has seen."""

from collections.abc import Iterator
from random import Random

from engine.core.deal import Phase
from engine.search.inference import read_evidence
from engine.search.masks import Mask, singles
from engine.search.model import SearchModel
from engine.search.sampler import Pile, World, shuffles

_HELD_BACK = 0.3  # How much less likely a card is, if it could have taken a trick and did not.


def worlds(model: SearchModel, random: Random) -> Iterator[World]:
    """Yield sampled deals without end. Likelier deals come more often."""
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
        # `piles` has the other seats' hands, then their discards, then the cards left over.
        held = [cards ^ evidence.played for cards, evidence in zip(piles, others, strict=False)]
        held.insert(model.seat, bits.hand)
        given = piles[len(others) : -1]
        given.insert(model.seat, 0)
        stock = random.sample(singles(piles[-1]), to_draw) if to_draw else ()
        yield World(held, stock, given)


def _doubting(pile: Pile, doubted: Mask) -> Pile:
    """The same pile, made less likely for each doubted card that it holds."""
    if not doubted:
        return pile
    likelihood = pile.likelihood
    return pile._replace(
        likelihood=lambda hand: likelihood(hand) * _HELD_BACK ** (hand & doubted).bit_count()
    )
