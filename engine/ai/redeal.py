"""Deals afresh the cards that one seat has not seen, so that it can retry a past decision."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from engine.ai import expert
from engine.core.cards import Card, Cards, pack
from engine.core.deal import AnyDeal
from engine.core.events import Drew, Played
from engine.core.moves import IllegalMove
from engine.core.views import SeatView, seat_view
from engine.games.registry import start
from engine.search.worlds import worlds

_MOST_TRIES = 50


def redeal(position: AnyDeal, seed: int) -> AnyDeal | None:
    """A position that looks the same to the seat on turn, or None if none was found."""
    view = seat_view(position, position.on_turn)
    for swaps in islice(_shuffles(position, view, Random(seed)), _MOST_TRIES):
        with suppress(IllegalMove):
            fresh = with_cards(position, swaps)
            if seat_view(fresh, view.seat) == view:
                return fresh
    return None


def _shuffles(position: AnyDeal, view: SeatView, random: Random) -> Iterator[dict[Card, Card]]:
    """Yield permutations of the unseen cards that fit what the other seats have done."""
    model, seen = expert.model_for(view), _seen(view)
    unseen = set(pack(position.rules.pack_size(len(position.hands)))) - seen
    cards = model.bits.layout.cards
    for world in worlds(model, random):
        swaps: dict[Card, Card] = {}
        for seat, hand in enumerate(position.hands):
            draws = (e for e in position.events if isinstance(e, Drew) and e.seat == seat)
            given = [card for drew in draws for card in drew.given]
            for old, new in (hand, world.hands[seat]), (given, world.discards[seat]):
                pairs = zip(sorted({*old} & unseen), sorted({*cards(new)} & unseen), strict=False)
                swaps.update(pairs)
        spare = sorted(unseen - {*swaps.values()})
        random.shuffle(spare)
        yield swaps | dict(zip(sorted(unseen - swaps.keys()), spare, strict=True))


def _seen(view: SeatView) -> set[Card]:
    events = view.public.events
    draws = (*view.draws, *(event for event in events if isinstance(event, Drew)))
    played = (event.card for event in events if isinstance(event, Played))
    changed = (card for drew in draws for card in (*drew.given, *drew.taken))
    return {view.public.turned, *view.hand, *played, *changed}


def with_cards(position: AnyDeal, swaps: dict[Card, Card]) -> AnyDeal:
    """Replay a deal with each card replaced as `swaps` says. Raises `IllegalMove`."""

    def swapped(cards: Cards) -> Cards:
        return tuple(swaps.get(card, card) for card in cards)

    setup = position.setup
    hands, (turned,) = tuple(map(swapped, setup.hands)), swapped((setup.turned,))
    fresh = start(replace(setup, hands=hands, turned=turned, stock=swapped(setup.stock)))
    for move in position.moves:
        fresh = fresh.apply(move.of(move.verb, *swapped(move.cards)))
    return fresh
