"""The expert's networks without its search, for ratings and for moves that must be quick.

An answer does not depend on the machine's load. Many positions cost little more than one.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import groupby
from statistics import fmean

from engine.ai import plain
from engine.ai.advice import Value, Values
from engine.ai.expert import PARTY, PLACES, model_for
from engine.ai.habits import habits_shown
from engine.ai.report import Verdict
from engine.core.deal import AnyDeal, Deal, Phase, Setup
from engine.core.moves import Move, Verb
from engine.core.rules import Rules
from engine.core.views import SeatView, seat_view
from engine.games.registry import game_of, start
from engine.games.spec import Scoring
from engine.search.impression import Impression, impressions
from engine.search.masks import Mask
from engine.search.network import shipped
from engine.search.policy import Policy
from engine.search.position import Position, batch_of

# The most that one move can lose for the rating, in the networks' units. Without a cap, a single
# blunder would outweigh an evening of good moves.
_GRAVEST = 0.25


def judge_moves(deal: AnyDeal, indexes: Collection[int]) -> dict[int, tuple[int, Verdict]]:
    """Judge some of a deal's moves, given by their indexes. Each verdict comes with its seat."""
    position, views = start(deal.setup), {}
    for index, move in enumerate(deal.moves[: max(indexes, default=-1) + 1]):
        if index in indexes:
            views[index] = seat_view(position, position.on_turn)
        position = position.apply(move)
    judged = zip(views.items(), verdicts([*views.values()]), strict=True)
    return {
        index: (view.seat, _with_habits(view, deal.moves[index], by_move))
        for (index, view), by_move in judged
    }


def choose(view: SeatView) -> Move:
    """The move that the networks like best."""
    if len(view.legal) == 1:
        return view.legal[0]
    ((_, worths, _),) = _valued([view])
    return next(iter(worths))


def values(view: SeatView) -> Values:
    """The value of every legal move, as `expert.evaluate` gives them, but with no errors."""
    ((_, worths, _),) = _valued([view])
    best = max(worths.values())
    return tuple(
        Value(move, worth, cost=round(best - worth, PLACES)) for move, worth in worths.items()
    )


def play_on(deal: AnyDeal, experts: Collection[int], stand_ins: Collection[int]) -> list[Move]:
    """The next moves, for as long as the seat on turn has an expert or a stand-in."""
    first = len(deal.moves)
    while deal.to_move in experts or deal.to_move in stand_ins:
        player = choose if deal.to_move in experts else plain.stand_in
        deal = deal.apply(player(seat_view(deal, deal.on_turn)))
    return list(deal.moves[first:])


def played_by_experts(deal: AnyDeal) -> AnyDeal:
    """A deal's cards, played again from the start with an expert in every seat."""
    return reduce(Deal.apply, _experts_moves(deal.setup), start(deal.setup))


def verdicts(views: Sequence[SeatView]) -> Iterator[dict[Move, Verdict]]:
    """For each of some views of one deal, the verdict on every legal move, the best first."""
    return (_verdicts(*each) for each in _valued(views))


@lru_cache(maxsize=256)  # Everybody in a server plays the same cards in a daily.
def _experts_moves(setup: Setup[Rules]) -> tuple[Move, ...]:
    return tuple(play_on(start(setup), experts=range(len(setup.hands)), stand_ins=()))


def _valued(views: Sequence[SeatView]) -> Iterator[tuple[SeatView, dict[Move, float], Impression]]:
    """Each view, with what its legal moves are worth."""
    if not views:
        return
    networks = shipped(views[0].public.rules.game)
    positions = [(view, Position(model_for(view))) for view in views]
    simulator, policy = positions[0][1].simulator(networks), Policy(networks)
    for _, group in groupby(positions, key=lambda each: _network_for(each[0])):
        alike = list(group)
        batch = batch_of([position for _, position in alike], simulator)
        for (view, position), impression in zip(
            alike, impressions(simulator, policy, batch), strict=True
        ):
            yield view, _worths(view, position, impression, simulator.scoring_leads), impression


def _with_habits(view: SeatView, made: Move, by_move: dict[Move, Verdict]) -> Verdict:
    verdict, best = by_move[made], next(iter(by_move))
    return verdict._replace(habits=habits_shown(view, made, best)) if verdict.cost else verdict


def _network_for(view: SeatView) -> Phase:
    """The part of the deal whose positions can share a batch with this one."""
    phase = view.public.phase
    return phase if phase in (Phase.PLAYING, Phase.LAST_CALL) else Phase.CHOOSING


def _worths(
    view: SeatView, position: Position, impression: Impression, scoring_leads: Mask
) -> dict[Move, float]:
    """What each legal move is worth, the best first. Equivalent cards are worth the same."""
    own = {move: impression.worth(position.row(move)) for move in view.legal if move != PARTY}
    is_a_chance = game_of(view.public.rules).scoring is Scoring.POINTS
    worths = {PARTY: 1.0} if PARTY in view.legal else {}  # The call wins for certain.
    best_of_kind: dict[object, float] = {}
    for move in sorted(own, key=lambda move: -own[move]):
        worth = best_of_kind.setdefault(position.kind(move, scoring_leads), own[move])
        worths[move] = round(min(max(worth, 0), 1) if is_a_chance else worth, PLACES)
    # Of equal moves a pass comes last, because it gives up any chance too small to measure.
    in_order = sorted(worths, key=lambda move: (-worths[move], move.verb is Verb.PASS))
    return {move: worths[move] for move in in_order}


def _verdicts(
    view: SeatView, worths: dict[Move, float], impression: Impression
) -> dict[Move, Verdict]:
    best = max(worths.values())
    costs = {move: round(best - worth, PLACES) for move, worth in worths.items()}
    losses = {move: min(cost / impression.unit, _GRAVEST) for move, cost in costs.items()}
    rules, seats = view.public.rules, len(view.public.scores)
    difficulty = dict(zip(rules.seats, game_of(rules).table_difficulty, strict=False))
    at_stake = difficulty.get(seats, 1) * fmean(losses.values())
    is_decision = len(worths) > 1
    return {
        move: Verdict(cost, losses[move], at_stake, is_decision) for move, cost in costs.items()
    }
