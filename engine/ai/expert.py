"""The strongest player. Its networks value every move, and a search corrects those that matter.

An answer depends only on the view, the seed and the budget's milliseconds, unless the budget
stops the search.
"""

from dataclasses import replace

import numpy as np

from engine.ai import plain
from engine.ai.advice import Ground, Value, Values, Why
from engine.ai.budget import UNLIMITED, Budget
from engine.ai.reasons import reason
from engine.ai.search import Search
from engine.core.moves import Move, Verb
from engine.core.views import SeatView
from engine.games.registry import game_of
from engine.games.spec import Scoring
from engine.search.bit_view import BitView
from engine.search.model import Playout, SearchModel

PARTY = Move(Verb.PARTY)
_DEALS_FOR_A_REASON = 256
PLACES = 4  # Decimal places.


def choose(view: SeatView, budget: Budget = UNLIMITED, seed: int = 0) -> Move:
    """The best move. There is no search if the move is forced, or is the winning call."""
    if PARTY in view.legal:
        return PARTY
    return view.legal[0] if len(view.legal) == 1 else evaluate(view, budget, seed)[0].move


def evaluate(view: SeatView, budget: Budget = UNLIMITED, seed: int = 0) -> Values:
    """The value of every legal move, for a seat that is on turn."""
    search = Search(model_for(view), budget, seed)
    moves = [move for move in view.legal if move != PARTY]
    places, estimate = search.estimate(moves, lambda: plain.choose(replace(view, legal=(*moves,))))
    worths, errors = estimate.worths.round(PLACES), estimate.errors()
    if game_of(view.public.rules).scoring is Scoring.POINTS:
        worths = worths.clip(0, 1)
    if PARTY in view.legal:
        # The call wins for certain, so each other move is measured against a chance of exactly 1.
        values = [Value(PARTY, 1.0)]
        top, cost_errors = 1.0, errors
    else:
        values = []
        top, cost_errors = worths.max(), estimate.errors_against(int(worths.argmax()))
    columns = np.array([worths, errors, top - worths, cost_errors]).round(PLACES)
    figures = (columns + 0).T.tolist()  # Adding 0 turns -0.0 into 0.0.
    values += [Value(move, *figures[place]) for move, place in places.items()]
    # Of equal moves a pass comes last, because it gives up any chance too small to measure.
    return tuple(sorted(values, key=lambda value: (value.cost, value.move.verb is Verb.PASS)))


def explain(
    view: SeatView,
    better: Value,
    worse: Value,
    *,
    only_differences: bool = False,
) -> Why:
    """Why a position's best move is worth more than another.

    Cards that score by being kept are a reason even if both moves keep them, unless
    `only_differences` is set.
    """
    if better.move == PARTY:
        return Why(Ground.WINS)
    ends, others = play_both_out(view, better.move, worse.move, _DEALS_FOR_A_REASON)
    return reason(better, worse, ends, others, view, only_differences)


def play_both_out(
    view: SeatView, one: Move, other: Move, deals: int, seed: int = 0
) -> tuple[list[Playout], list[Playout]]:
    """How each of two moves ends, in the same sampled deals."""
    search = Search(model_for(view), UNLIMITED, seed)
    batch = search.played_out([one, other], deals)
    assert batch is not None  # Only a budget can stop it.
    playouts = search.trial.playouts(batch)
    return playouts[:deals], playouts[deals:]


def model_for(view: SeatView) -> SearchModel:
    """Make the search model of the view's game, which must have one."""
    model = game_of(view.public.rules).search_model
    assert model is not None
    return model(BitView(view))
