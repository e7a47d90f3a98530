"""The expert's search: which moves to play out, and in how many deals."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

import numpy as np

from engine.ai.budget import Budget, OutOfTime
from engine.core.deal import Phase
from engine.core.moves import Move, Verb
from engine.search.batch import Batch
from engine.search.estimate import ValueEstimate
from engine.search.model import SearchModel
from engine.search.network import shipped
from engine.search.trial import Trial
from engine.search.worlds import worlds

_FAVOURITES = 4  # The networks' best moves, which are always tried.
_ALSO_TRIED = (Verb.PASS, Verb.FOLD, Verb.RAMS, Verb.KEEP, Verb.LEAVE)
_CLOSE = 2.0  # A decision is close if another move is within so many standard errors of the best.
_TEMPTING = 1.5  # A rams is tempting within so many units of the best. Its results vary most.
_FEWEST_DEALS, _MOST_DEALS = 24, 256

# Milliseconds to spend on a clear decision, on a close one, and on one with a tempting rams.
_IF_CLEAR, _IF_CLOSE, _IF_TEMPTED = 2.5, 10.0, 18.0
# Milliseconds that one step of a batch is expected to take: a fixed part, and a part per playout.
_A_STEP, _A_TRIED_STEP = 0.25, 0.0012
# The search is planned to take this share of the budget. The rest is a safety margin.
_SHARE_OF_BUDGET = 0.3


class Search:
    """Values the moves of one decision within a budget."""

    def __init__(self, model: SearchModel, budget: Budget, seed: int) -> None:
        public, bits = model.public, model.bits
        self.trial = Trial(model, shipped(public.rules.game))
        self._model, self._budget, self._seed = model, budget, seed
        # About how many moves are left in the deal.
        self._steps = len(bits.view.hand) * len(bits.playing) - len(public.trick)
        if public.phase is not Phase.PLAYING:
            self._steps += 2 * (len(public.scores) - self.trial.seat)

    def estimate(
        self, moves: list[Move], habit: Callable[[], Move]
    ) -> tuple[dict[Move, int], ValueEstimate]:
        """Return each move's index in the estimate, and the estimate.

        The networks' favourite has index 0, and equivalent cards share an index. The move that
        `habit` gives is played out too, since a rule of thumb may know a house rule that the
        networks do not.
        """
        trial = self.trial
        impressions = dict(zip(moves, trial.first_impression(moves), strict=True))
        place_of_kind: dict[object, int] = {}
        places: dict[Move, int] = {}
        distinct: list[Move] = []  # One move of each kind.
        for move in sorted(moves, key=lambda move: -impressions[move]):
            kind = trial.kind(move)
            if kind not in place_of_kind:
                place_of_kind[kind] = len(distinct)
                distinct.append(move)
            places[move] = place_of_kind[kind]
        impression = np.array([impressions[move] for move in distinct])
        if self._model.public.phase is Phase.LAST_CALL:
            return places, ValueEstimate(impression, np.zeros((1, 1)))
        first = ValueEstimate.of(impression, trial.unit)
        if not self._budget.milliseconds:
            return places, first
        wanted = [habit(), *distinct[:_FAVOURITES], *(m for m in moves if m.verb in _ALSO_TRIED)]
        tried = sorted({places[move] for move in wanted})
        return places, self._corrected(first, distinct, tried)

    def played_out(self, moves: list[Move], deals: float) -> Batch | None:
        """Play the moves out in `deals` sampled deals, or in as many as the budget allows.

        Returns `None` if that is too few to be of use, or if time runs out.
        """
        spare = _SHARE_OF_BUDGET * self._budget.milliseconds - _A_STEP * self._steps
        deals = min(deals, spare / self._milliseconds_a_deal(len(moves)))
        if deals >= _FEWEST_DEALS:
            with suppress(OutOfTime):
                sampled, source = [], worlds(self._model, Random(self._seed))
                for _ in range(int(deals)):
                    self._budget.check()
                    sampled.append(next(source))
                return self.trial.play_out(sampled, moves, self._budget.check)
        return None

    def _corrected(
        self, first: ValueEstimate, moves: list[Move], tried: list[int]
    ) -> ValueEstimate:
        """Improve the networks' estimate by playing out the moves with the indexes `tried`."""
        close = first.worths[0] - first.worths < _CLOSE * first.errors_against(0)
        planned = _IF_CLOSE if close[1:].any() else _IF_CLEAR
        bids = [first.worths[at] for at, move in enumerate(moves) if move.verb is Verb.RAMS]
        if bids and first.worths[0] - bids[0] < _TEMPTING * self.trial.unit:
            planned = _IF_TEMPTED
        deals = np.clip(planned / self._milliseconds_a_deal(len(tried)), _FEWEST_DEALS, _MOST_DEALS)
        if not (batch := self.played_out([moves[place] for place in tried], deals)):
            return first
        results = self.trial.simulator.worth(batch)[self.trial.seat].reshape(len(tried), -1)
        return first.after(tried, results.astype(np.float64), self.trial.unit)

    def _milliseconds_a_deal(self, moves: int) -> float:
        return self._model.milliseconds_a_sample + _A_TRIED_STEP * self._steps * moves
