"""The expert's search: which moves to play out, and in how many deals."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

import numpy as np

from engine.ai.budget import Budget, OutOfTime
from engine.core.deal import Phase
from engine.core.moves import Move, Verb
from engine.search.batch import Batch
from engine.search.estimate import Estimate
from engine.search.model import SearchModel
from engine.search.network import shipped
from engine.search.trial import Trial
from engine.search.worlds import worlds

_FAVOURITES = 4  # The networks' best moves, which are always tried.
_ALSO_TRIED = (Verb.PASS, Verb.FOLD, Verb.RAMS, Verb.KEEP, Verb.LEAVE)
_CLOSE = 2.0  # Standard errors behind the best move.
_TEMPTING = 1.5  # Units behind it, for a rams, whose results vary most.
_FEWEST_DEALS, _MOST_DEALS = 24, 256

# Planned milliseconds: what is spent on each kind of decision, and what each part takes.
_IF_CLEAR, _IF_CLOSE, _IF_TEMPTED = 2.5, 10.0, 18.0
_A_STEP, _A_TRIED_STEP = 0.25, 0.0012
_SHARE_OF_BUDGET = 0.3  # For the values, and as much for the reason. The rest is to spare.


class Search:
    def __init__(self, model: SearchModel, budget: Budget, seed: int) -> None:
        public, bits = model.public, model.bits
        self.trial = Trial(model, shipped(public.rules.game))
        self._model, self._budget, self._seed = model, budget, seed
        self._steps = len(bits.view.hand) * len(bits.playing) - len(public.trick)
        if public.phase is not Phase.PLAYING:
            self._steps += 2 * (len(public.scores) - self.trial.seat)

    def estimate(
        self, moves: list[Move], habit: Callable[[], Move]
    ) -> tuple[dict[Move, int], Estimate]:
        """Each move's place in the estimate, the networks' favourite first. Equal cards share one.

        `habit` is tried too, since a rule of thumb may know a house rule that the networks do not.
        """
        trial = self.trial
        impressions = dict(zip(moves, trial.first_impression(moves), strict=True))
        kinds: dict[object, int] = {}
        places, distinct = {}, list[Move]()
        for move in sorted(moves, key=lambda move: -impressions[move]):
            places[move] = kinds.setdefault(trial.kind(move), len(kinds))
            distinct += [move] * (places[move] == len(distinct))
        impression = np.array([impressions[move] for move in distinct])
        if self._model.public.phase is Phase.LAST_CALL:
            return places, Estimate(impression, np.zeros((1, 1)))
        first = Estimate.of(impression, trial.unit)
        if not self._budget.milliseconds:
            return places, first
        wanted = [habit(), *distinct[:_FAVOURITES], *(m for m in moves if m.verb in _ALSO_TRIED)]
        tried = sorted({places[move] for move in wanted})
        return places, self._corrected(first, distinct, tried)

    def played_out(self, moves: list[Move], deals: float) -> Batch | None:
        """The moves in so many deals, or in as many as there is time for, if that is enough."""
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

    def _corrected(self, first: Estimate, moves: list[Move], tried: list[int]) -> Estimate:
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
