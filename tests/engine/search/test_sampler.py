from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from engine.ai.expert import model_for
from engine.core.deal import Phase, Stance
from engine.core.events import Drew
from engine.core.moves import Verb
from engine.games.registry import start
from engine.search.bit_view import BitView
from engine.search.inference import read_evidence
from engine.search.masks import TRUMPS
from engine.search.sampler import Pile, shuffles
from engine.search.worlds import worlds
from tests.support.deals import russian, swedish
from tests.support.positions import positions, turn_of


def sampled(view, count):
    return list(islice(worlds(model_for(view), Random(3)), count))


def test_a_sampled_deal_holds_only_cards_that_could_be_there():
    for deal, view in positions()[::5]:
        layout = BitView(view).layout
        (world,) = sampled(view, 1)
        hands = [layout.cards(hand) for hand in world.hands]
        cards = [card for mask in (*world.hands, *world.stock) for card in layout.cards(mask)]
        known = [e for e in deal.events if isinstance(e, Drew) and (e.shown or e.seat == view.seat)]

        assert hands[view.seat] == view.hand
        assert list(map(len, hands)) == list(map(len, deal.hands))
        assert len(set(cards)) == len(cards)
        assert not {card for drew in known for card in drew.given} & set(cards)
        for seat, hand in enumerate(hands):
            assert (deal.setup.turned in hand) == (deal.setup.turned in deal.hands[seat])
            assert deal.stances[seat] is not Stance.OUT or deal.binding_cards.isdisjoint(hand)
        for drew in filter(lambda drew: drew.shown, known):
            assert set(drew.taken) & set(deal.hands[drew.seat]) <= set(hands[drew.seat])


def test_the_tricks_so_far_replay_alike_from_a_sampled_deal():
    in_play = [(deal, view) for deal, view in positions() if deal.phase is Phase.PLAYING]
    for deal, view in in_play[::5]:
        bits = BitView(view)
        (world,) = sampled(view, 1)
        held = [
            bits.layout.cards(now | gone)
            for now, gone in zip(world.hands, bits.played, strict=True)
        ]
        replay = start(deal.setup)
        for move in deal.moves:
            if move.verb is Verb.PLAY and not replay.trick and not any(replay.tricks):
                replay = replace(replay, hands=tuple(held))
            replay = replay.apply(move)

        assert replay.events == deal.events
        if deal.rules.game == "russian":
            assert all(len({card.suit for card in held[seat]}) > 1 for seat in deal.contenders)


def test_the_true_deal_is_never_ruled_out():
    for deal, view in positions():
        bits = BitView(view)
        game = model_for(bits.view)
        for evidence in read_evidence(bits, game.unbeatable_leads):
            pile, _ = game.piles(evidence)
            held = bits.layout.mask(deal.hands[evidence.seat]) | evidence.played
            assert held & pile.known == pile.known
            assert not held & ~pile.known & pile.barred
            assert pile.likelihood(held) > 0


def test_deals_come_up_in_proportion_to_their_likelihood():
    piles = [Pile(1, barred=0b0001, likelihood=lambda card: 3 if card == 0b0010 else 1), Pile(1)]

    counts = Counter(held[0] for held in islice(shuffles(0b1111, piles, Random(4)), 5000))

    shares = {card: count / 5000 for card, count in counts.items()}
    assert shares == pytest.approx({0b0010: 0.6, 0b0100: 0.2, 0b1000: 0.2}, abs=0.04)


def test_the_only_possible_deal_is_found():
    piles = [Pile(1), Pile(1, barred=0b100), Pile(1, barred=0b110)]
    for seed in range(20):
        assert next(shuffles(0b111, piles, Random(seed))) == [0b100, 0b010, 0b001, 0]


@pytest.mark.parametrize(
    ("game", "moves"),
    [(swedish, "join, fold"), (russian, "exchange 7S, exchange 7C 8C 9D 7D 8D")],
)
def test_a_seat_that_showed_strength_is_dealt_more_trumps(game, moves):
    hands = ["AH KH QH JH 7S", "7C 8C 9D 7D 8D", "AS KS QS AD 10D", "8S 9S 10S JD QD"]
    deals = sampled(turn_of(game(moves, hands)), 300)

    strong, weak = (fmean((w.hands[seat] & TRUMPS).bit_count() for w in deals) for seat in (0, 1))

    assert strong > weak + 0.7


def test_nobody_is_thought_to_have_held_back_against_a_lead_that_nothing_beats():
    hands = ["AS 7D 8D 9D 7C", "8H 6D 10D 8C 9C", "7H AH JD QD 10C"]
    moves = "keep, keep, keep, leave, play AS, play 8H, play 7H"
    for mushka in True, False:
        model = model_for(turn_of(russian(moves, hands, turned="6H", rules={"mushka": mushka})))
        last = read_evidence(model.bits, model.unbeatable_leads)[2]
        assert bool(last.doubted) != mushka
