"""The search's bit-mask model of the games, held to the engine."""

from random import Random

from engine.deal import Phase
from engine.events import Paid, Reason, Scored, Showed, TrickTaken
from engine.moves import Move, Verb
from engine.players import plain
from engine.players.habits.tactics import Tactics
from engine.players.masks import singles
from engine.players.search.games import game_for
from engine.players.search.playout import OpenTrick, Playout
from engine.players.search.sampler import World
from engine.players.sight import Sight
from engine.record import to_record
from engine.views import seat_view
from tests.players.positions import positions


def played_out_by_plain(deal):
    while not deal.finished:
        deal = deal.apply(plain.choose(seat_view(deal, deal.mover)))
    return deal


def test_a_move_ends_in_the_model_as_it_does_in_the_engine_under_every_rule():
    random, reasons = Random(1), set()
    for deal, view in positions():
        moves = [move for move in view.legal if move.verb not in (Verb.PARTY, Verb.SILENT)]
        if not moves or (deal.phase is Phase.PLAYING and random.random() < 0.7):
            continue
        habit = plain.choose(view)
        move = habit if habit in moves and random.random() < 0.5 else random.choice(moves)
        sight = Sight(view)
        layout = sight.layout
        world = World(list(map(layout.mask, deal.hands)), [layout.bits[c] for c in deal.stock])

        ending = game_for(sight).ending(world, sight.choice(move))

        real = played_out_by_plain(deal.apply(move))
        outcome = (tuple(ending.scores), ending.pot, ending.winner)
        assert outcome == (real.scores, real.pot, real.winner), to_record(real)
        assert sum(real.tricks) < 5 or tuple(ending.tricks) == real.tricks
        news = real.events[len(deal.events) :]
        reasons |= {event.reason for event in news if isinstance(event, Paid | Scored | Showed)}
    assert reasons == set(Reason) - {Reason.ANTE}


def test_a_playout_offers_exactly_the_legal_cards_and_finds_the_same_takers():
    random, duties = Random(2), set()
    for deal, view in positions():
        if deal.phase is not Phase.PLAYING or deal.trick or any(deal.tricks):
            continue
        if deal.rules.game == "swedish" and deal.bidder is None:
            duties.add(deal.duty)
            check_random_playout(deal, Sight(view), random)
    assert len(duties) == 3


def check_random_playout(deal, sight, random):
    layout, offers = sight.layout, []

    def any_of(cards, *_):
        offers.append((cards, random.choice(singles(cards))))
        return offers[-1][1]

    playout = Playout(deal.duty, Tactics(any_of, any_of))
    hands = list(map(layout.mask, deal.hands))
    taken = playout.run(hands, deal.contenders, sight.live, OpenTrick(deal.mover))

    while not deal.finished:
        legal = deal.legal_moves()
        move = legal[0]
        if len(legal) > 1:
            offered, card = offers.pop(0)
            assert offered == layout.mask(move.cards[0] for move in legal)
            move = Move(Verb.PLAY, layout.cards(card))
        deal = deal.apply(move)
    takers = [event.seat for event in deal.events if isinstance(event, TrickTaken)]
    assert [taker for taker, _ in taken] == takers
