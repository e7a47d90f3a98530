"""The search's simulator, held to the engine."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from benchmarks.strength.players import true_world
from engine.ai import expert, plain
from engine.ai.expert import model_for
from engine.core.cards import ACE, KING, Card, Suit, parse_card
from engine.core.deal import Phase
from engine.core.events import Paid, Scored, Showed
from engine.core.moves import Move, Verb
from engine.games.registry import shuffle_and_deal, start
from engine.games.russian.clauses import Ban, Bonus, CardSet, Claim, Lead, Win
from engine.games.russian.rules import RussianRules
from engine.record import to_record
from engine.search.batch import Progress
from engine.search.network import shipped
from engine.search.policy import Question
from engine.search.trial import Trial
from tests.support.deals import russian
from tests.support.positions import RARE_DEALS, positions, turn_of

PARTY = Move(Verb.PARTY)


def trial_of(deal):
    return Trial(model_for(turn_of(deal)), shipped(deal.rules.game))


def reasons_met_alike(deal, choose):
    """Play a deal to its end in both. They must offer the same moves, and end alike."""
    trial, before = trial_of(deal), len(deal.events)
    simulator, batch = trial.simulator, trial.dealt([true_world(deal)])
    while not deal.finished:
        move = choose(deal)
        if move != PARTY and move.verb is not Verb.SILENT:
            check_position(deal, Question.of(simulator, batch))
            step = simulator.play if move.verb is Verb.PLAY else simulator.choose
            step(batch, np.array([trial_of(deal).code(move)]))
        deal = deal.apply(move)
    assert batch.stage[0] > Progress.PLAYING
    simulator.settle(batch)

    order = list(deal.order)
    winner = -1 if deal.winner is None else order.index(deal.winner)
    ending = [*batch.scores[:, 0], *batch.tricks[:, 0], batch.pot[0], batch.winner[0]]
    real = [*np.take(deal.scores, order), *np.take(deal.tricks, order), deal.pot, winner]
    assert ending == real, to_record(deal)
    return {e.reason for e in deal.events[before:] if isinstance(e, Paid | Scored | Showed)}


def check_position(deal, question):
    """The simulator offers the legal moves, and shows a network only what the seat can see."""
    trial = trial_of(deal)
    offered = question.moves(np.flatnonzero(question.legal), 0)
    assert sorted(offered) == sorted(trial.code(m) for m in deal.legal_moves() if m != PARTY)
    seen = Question.of(trial.simulator, trial.position)
    assert np.array_equal(question.inputs, seen.inputs), to_record(deal)


def any_move(random, first=None):
    """Each kind of move as often as another, but the call whenever it comes due."""
    moves = [first] if first else []

    def choose(deal):
        if moves:
            return moves.pop()
        legal = deal.legal_moves()
        verb = Verb.PARTY if deal.call_due else random.choice(sorted({m.verb for m in legal}))
        return random.choice([move for move in legal if move.verb is verb])

    return choose


def by_plain(deal):
    return plain.choose(turn_of(deal))


@pytest.mark.parametrize("stride", [60, pytest.param(3, marks=pytest.mark.slow)])
def test_a_deal_goes_in_the_simulator_as_it_does_in_the_engine_under_every_rule(stride):
    random, reasons = Random(1), set()
    for deal in RARE_DEALS:
        for move in {move.verb: move for move in deal.legal_moves()}.values():
            reasons |= reasons_met_alike(deal, any_move(random, move))
    for deal, _ in positions()[::stride]:
        if not deal.call_due:
            reasons |= reasons_met_alike(deal, random.choice([by_plain, any_move(random)]))
    assert len(reasons) > 9


def test_playing_on_at_zero_costs_what_it_does_in_the_engine():
    due = [(deal, view) for deal, view in positions() if deal.call_due]
    assert {deal.phase for deal, _ in due} == {Phase.PLAYING, Phase.LAST_CALL}
    for deal, view in due:
        assert "missed_call" in reasons_met_alike(deal, any_move(Random(2), view.legal[-1]))


def test_positions_played_out_together_end_as_each_does_alone():
    for deal, view in positions()[::150]:
        if deal.call_due:
            continue
        trial, world, moves = trial_of(deal), [true_world(deal)], view.legal[:4]
        together = trial.play_out(world, moves, lambda: None).scores
        alone = [trial.play_out(world, [move], lambda: None).scores for move in moves]
        assert np.array_equal(together, np.hstack(alone))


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


@pytest.mark.slow
def test_a_new_house_rule_is_scored_by_the_simulator_as_by_the_engine():
    random, reasons = Random(3), set()
    for _ in range(150):
        scores = random.choices([3, 8, 25], k=random.randint(2, 4))
        deal = shuffle_and_deal(TrialRules(), random, dealer=0, scores=scores)
        if not deal.finished:
            reasons |= reasons_met_alike(deal, any_move(random))
    kinds = "win", "claim", "lead", "fine", "bonus", "burden", "sweep"
    assert reasons >= {f"trial_{kind}" for kind in kinds}


def test_the_computers_keep_what_a_new_rule_rewards_and_shed_what_it_fines():
    setup = russian(hands=["6D AS AH KH 7C", "9S 10S 7D 8D 9D"], turned="9H").setup
    for rules, move in (RussianRules(), "exchange 7C 6D"), (TrialRules(), "exchange 7C AS"):
        view = turn_of(start(replace(setup, rules=rules)))
        assert str(plain.choose(view)) == move
        assert str(expert.choose(view)) == move
