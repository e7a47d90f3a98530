"""What holds for every level."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from engine.ai import easy, expert, plain
from engine.ai.budget import NO_SEARCH
from engine.core.cards import pack
from engine.core.events import Drew, Played
from engine.core.moves import IllegalMove, Move, Verb
from engine.core.views import seat_view
from engine.games.registry import start
from tests.support.deals import swedish
from tests.support.positions import positions, relabelled, turn_of

PARTY = Move(Verb.PARTY)
PLAYERS = {
    "easy": lambda view: easy.choose(view, Random(7)),
    "plain": plain.choose,
    "stand-in": plain.stand_in,
    "expert": lambda view: expert.choose(view, NO_SEARCH),
}
every_player = pytest.mark.parametrize("player", PLAYERS.values(), ids=PLAYERS)


@every_player
def test_every_move_is_legal(player):
    for _, view in positions()[:: 10 if player is PLAYERS["expert"] else 1]:
        assert player(view) in view.legal


@every_player
def test_the_call_is_made_when_offered_and_play_goes_on_when_not(player):
    due = [view for _, view in positions() if PARTY in view.legal]
    assert len({view.public.phase for view in due}) == 2
    for view in due:
        missed = replace(view, legal=tuple(move for move in view.legal if move != PARTY))
        assert player(view) == PARTY
        assert player(missed) in missed.legal


def test_plain_bids_a_sure_rams_but_never_for_an_absent_person():
    view = turn_of(swedish())

    assert plain.choose(view) == Move(Verb.RAMS)
    assert plain.stand_in(view) == Move(Verb.JOIN)


def with_unseen_cards_dealt_differently(deal, seat, random):
    """The same story told of other cards, or `None` if they would have changed the story."""
    seen = {deal.setup.turned, *deal.setup.hands[seat]}
    for event in deal.events:
        if isinstance(event, Played):
            seen.add(event.card)
        elif isinstance(event, Drew) and (event.shown or event.seat == seat):
            seen.update(event.given, event.taken)
    unseen = [card for card in pack(deal.rules.pack_size(len(deal.hands))) if card not in seen]
    labels = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    with suppress(IllegalMove):
        other = start(relabelled(deal.setup, labels))
        for move in deal.moves:
            other = other.apply(Move.of(move.verb, *(labels.get(c, c) for c in move.cards)))
        if told(other) == told(deal) and other.hands != deal.hands:
            return other
    return None


def told(deal):
    return [event for event in deal.events if not isinstance(event, Drew)]


def test_no_level_moves_differently_when_the_cards_it_cannot_see_lie_differently():
    random, compared = Random(6), 0
    for deal, view in positions()[::5]:
        if other := with_unseen_cards_dealt_differently(deal, view.seat, random):
            compared += 1
            other_view = seat_view(other, view.seat)
            assert compared % 20 or expert.evaluate(view) == expert.evaluate(other_view)
            assert plain.choose(view) == plain.choose(other_view)
            assert easy.choose(view, Random(7)) == easy.choose(other_view, Random(7))
    assert compared > 200
