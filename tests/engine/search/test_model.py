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
from tests.support.positions import RARE_DEALS, positions, turn_of


def played_out_by_plain(deal):
    while not deal.finished:
        deal = deal.apply(plain.choose(turn_of(deal)))
    return deal


def moves_to_check():
    """Every move of the rare deals; elsewhere one, by habit or at random."""
    random = Random(1)
    for deal in RARE_DEALS:
        yield from ((deal, turn_of(deal), move) for move in deal.legal_moves())
    for deal, view in positions():
        moves = [move for move in view.legal if move.verb not in (Verb.PARTY, Verb.SILENT)]
        if moves and (deal.phase is not Phase.PLAYING or deal.call_due or random.random() < 0.3):
            by_habit = not deal.call_due and random.random() < 0.5
            yield deal, view, plain.choose(view) if by_habit else random.choice(moves)


def test_a_move_ends_in_the_model_as_it_does_in_the_engine_under_every_rule():
    reasons = set()
    for deal, view, move in moves_to_check():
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
