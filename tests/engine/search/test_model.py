"""The search's bit-mask model of the games, held to the engine."""

from dataclasses import replace
from random import Random

from engine.ai import expert, plain
from engine.ai.expert import model_for
from engine.core.cards import ACE, KING, Card, Suit, parse_card
from engine.core.deal import Phase
from engine.core.events import Paid, Scored, Showed, TrickTaken
from engine.core.moves import Move, Verb
from engine.games.registry import shuffle_and_deal, start
from engine.games.russian.clauses import Ban, Bonus, CardSet, Claim, Lead, Win
from engine.games.russian.rules import RussianRules
from engine.record import to_record
from engine.search.bit_view import BitView
from engine.search.masks import singles
from engine.search.playout import OpenTrick, Playout
from engine.search.sampler import World
from engine.search.tactics import Tactics
from tests.support.catalogue import deal_reasons
from tests.support.deals import russian
from tests.support.positions import RARE_DEALS, positions, turn_of, up_to


def played_out_by_plain(deal):
    while not deal.finished:
        deal = deal.apply(plain.choose(turn_of(deal)))
    return deal


def moves_to_check():
    """Every move of the rare deals; elsewhere one, by default or at random."""
    random = Random(1)
    for deal in RARE_DEALS:
        yield from ((deal, turn_of(deal), move) for move in deal.legal_moves())
    for deal, view in positions():
        moves = [move for move in view.legal if move.verb not in (Verb.PARTY, Verb.SILENT)]
        if moves and (deal.phase is not Phase.PLAYING or deal.call_due or random.random() < 0.3):
            by_habit = not deal.call_due and random.random() < 0.5
            yield deal, view, plain.choose(view) if by_habit else random.choice(moves)


def reasons_met_alike(deal, view, move):
    """The reasons that score after a move, once the model and the engine are seen to agree."""
    bits = BitView(view)
    layout = bits.layout
    world = World(list(map(layout.mask, deal.hands)), [layout.bit_of[c] for c in deal.stock])

    outcome = model_for(bits.view).outcome(world, bits.choice(move))

    real = played_out_by_plain(deal.apply(move))
    result = (tuple(outcome.scores), outcome.pot, outcome.winner)
    assert result == (real.scores, real.pot, real.winner), to_record(real)
    assert sum(real.tricks) < 5 or tuple(outcome.tricks) == real.tricks
    news = real.events[len(deal.events) :]
    return {event.reason for event in news if isinstance(event, Paid | Scored | Showed)}


def test_a_move_ends_in_the_model_as_it_does_in_the_engine_under_every_rule():
    reasons = set()
    for deal, view, move in moves_to_check():
        reasons |= reasons_met_alike(deal, view, move)
    assert reasons == deal_reasons() - {"ante"}


def test_a_playout_offers_exactly_the_legal_cards_and_finds_the_same_takers():
    random, duties = Random(2), set()
    for deal, view in positions():
        if deal.phase is not Phase.PLAYING or deal.trick or any(deal.tricks):
            continue
        if deal.rules.game == "swedish" and deal.bidder is None:
            duties.add(deal.duty)
            check_random_playout(deal, BitView(view), random)
    assert len(duties) == 3


def check_random_playout(deal, bits, random):
    layout, offers = bits.layout, []

    def any_of(cards, *_):
        offers.append((cards, random.choice(singles(cards))))
        return offers[-1][1]

    playout = Playout(deal.duty, Tactics(any_of, any_of))
    hands = list(map(layout.mask, deal.hands))
    taken = playout.run(hands, deal.contenders, bits.live, OpenTrick(deal.on_turn))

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


class TrialRules(RussianRules):
    """House rules that the source has never heard of, one of each kind that scores."""

    def clauses(self, trump):
        yield from super().clauses(trump)
        kings = CardSet(Card(suit, KING) for suit in Suit)
        yield Ban("trial_ban", (Verb.TAKE,), lambda seat: seat.score > 20)
        yield Win("trial_win", CardSet(Card(trump, rank) for rank in (6, 7, 8)))
        yield Claim("trial_claim", kings, 3, -7, 1)
        yield Lead("trial_lead", Card(trump, KING), -3)
        yield Lead("trial_fine", parse_card("AC"), 2)
        yield Bonus("trial_bonus", CardSet({parse_card("6D")}), lambda held, _: -9 * len(held))
        yield Bonus("trial_burden", CardSet({Card(Suit.SPADES, ACE)}), lambda h, _: 9 * len(h))
        yield Bonus("trial_sweep", CardSet(), lambda _, tricks: -4 * (tricks >= 4))


def test_a_new_house_rule_is_scored_by_the_model_as_by_the_engine():
    random, reasons = Random(3), set()
    for _ in range(120):
        scores = random.choices([3, 8, 25], k=random.randint(2, 4))
        deal = shuffle_and_deal(TrialRules(), random, dealer=0, scores=scores)
        while not deal.finished and not deal.call_due:
            view = turn_of(deal)
            reasons |= reasons_met_alike(deal, view, move := random.choice(view.legal))
            deal = deal.apply(move)
    kinds = "win", "claim", "lead", "fine", "bonus", "burden", "sweep"
    assert reasons >= {f"trial_{kind}" for kind in kinds}


def test_the_computers_keep_what_a_new_rule_rewards_and_shed_what_it_fines():
    setup = russian(hands=["6D AS AH KH 7C", "9S 10S 7D 8D 9D"], turned="9H").setup
    for rules, move in (RussianRules(), "exchange 7C 6D"), (TrialRules(), "exchange 7C AS"):
        view = turn_of(start(replace(setup, rules=rules)))
        assert str(plain.choose(view)) == move
        assert str(expert.advise(view, Random(0), up_to(300)).move) == move
