"""Deals afresh the cards that one seat has not seen, for a second try or for a challenge."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from engine.ai import expert, plain
from engine.core.cards import Card, Cards, pack
from engine.core.deal import AnyDeal, Phase, Setup
from engine.core.events import Drew, Played, Showed
from engine.core.moves import SITTING_OUT, IllegalMove
from engine.core.rules import Rules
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


def for_others(deal: AnyDeal, seat: int, people: Collection[int], seed: int) -> AnyDeal:
    """A finished deal as it began, for others to play from `seat`.

    If one of the seats of `people` held a card that `seat` never saw, every such card is dealt
    afresh: the computers' too, since those would narrow down the people's. The shuffle knows only
    what `seat` saw. It prefers one in which those who stayed in, or out, had the cards for it.
    """
    view, random = seat_view(deal, seat), Random(seed)
    unseen = sorted(set(pack(deal.rules.pack_size(len(deal.hands)))) - _seen(view))
    held = {card for person in people for card in deal.setup.hands[person]}
    held.update(c for e in deal.events if isinstance(e, Drew) and e.seat in people for c in e.taken)
    if held.isdisjoint(unseen):
        return start(deal.setup)

    def misfits(swaps: dict[Card, Card]) -> int:
        with suppress(IllegalMove):
            fresh = with_cards(deal, swaps)
            if seat_view(fresh, seat) == view:
                return _odd_choices(fresh, seat)
        return len(deal.hands) + start(_swapped_setup(deal, swaps)).finished

    shuffled = (random.sample(unseen, len(unseen)) for _ in range(_MOST_TRIES))
    best = min((dict(zip(unseen, each, strict=True)) for each in shuffled), key=misfits)
    return start(_swapped_setup(deal, best))


def _odd_choices(deal: AnyDeal, but_for: int) -> int:
    """How many seats stayed in with cards that `plain` would not play, or the reverse."""
    position, odd = start(deal.setup), 0
    for move in deal.moves:
        seat = position.on_turn
        if seat != but_for and position.phase is Phase.CHOOSING:
            sensible = plain.choose(seat_view(position, seat))
            odd += (sensible.verb in SITTING_OUT) != (move.verb in SITTING_OUT)
        position = position.apply(move)
    return odd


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
    shown = (card for event in events if isinstance(event, Showed) for card in event.cards)
    return {view.public.turned, *view.hand, *played, *changed, *shown}


def with_cards(position: AnyDeal, swaps: dict[Card, Card]) -> AnyDeal:
    """Replay a deal with each card replaced as `swaps` says. Raises `IllegalMove`."""
    fresh = start(_swapped_setup(position, swaps))
    for move in position.moves:
        fresh = fresh.apply(move.of(move.verb, *_swapped(move.cards, swaps)))
    return fresh


def _swapped_setup(deal: AnyDeal, swaps: dict[Card, Card]) -> Setup[Rules]:
    setup = deal.setup
    hands = tuple(_swapped(hand, swaps) for hand in setup.hands)
    turned = swaps.get(setup.turned, setup.turned)
    return replace(setup, hands=hands, turned=turned, stock=_swapped(setup.stock, swaps))


def _swapped(cards: Cards, swaps: dict[Card, Card]) -> Cards:
    return tuple(swaps.get(card, card) for card in cards)
