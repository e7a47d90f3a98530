"""What moves are worth: the networks' first impression, corrected by the deals played out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float64]

# How far the networks are out, in units of the yardstick: in all moves alike, in each move, and
# more for each unit that a move is behind. They were found by comparison with long searches.
_LEVEL_ERROR, _MOVE_ERROR, _ERROR_BEHIND = 0.12, 0.035, 0.12
_CORRELATION = 1.3  # Sampled deals follow from each other, so they count for fewer.
_DEALS_AT_BEST = 500  # The sampler only guesses at others' habits, so no search is worth more.
_SURPRISING = 2.5  # Standard errors.


class Estimate(NamedTuple):
    worths: Reals
    covariance: Reals

    @classmethod
    def of(cls, impression: Reals, unit: float) -> "Estimate":
        own = _MOVE_ERROR * unit + _ERROR_BEHIND * (impression.max() - impression)
        return cls(impression, np.diag(own**2) + (_LEVEL_ERROR * unit) ** 2)

    def after(self, tried: list[int], results: Reals, unit: float) -> "Estimate":
        """Bayes's rule for normal errors. `results` has a row of deals for each move tried."""
        deals, varies = results.shape[1], np.ptp(results, axis=1) > 0
        share = _CORRELATION / deals + 1 / _DEALS_AT_BEST
        # What happens in one deal in a hundred may well not have been seen.
        unseen = (unit / deals) ** 2
        noise = share * np.cov(results) + np.diag(unseen * (varies + 1e-6))
        misses = results.mean(axis=1) - self.worths[tried]
        prior = self._doubted(tried, misses, noise)
        gain = np.linalg.solve(prior[tried][:, tried] + noise, prior[tried]).T
        covariance = prior - gain @ prior[tried]
        covariance[tried, tried] += unseen * ~varies
        return Estimate(self.worths + gain @ misses, covariance)

    def _doubted(self, tried: list[int], misses: Reals, noise: Reals) -> Reals:
        """The covariance, widened where the networks are far out, as they are with rare hands."""
        expected = self.covariance[tried][:, tried] + noise
        centring = np.eye(len(tried)) - 1 / len(tried)
        usual = _SURPRISING**2 * (centring @ expected @ centring).diagonal()
        excess = ((centring @ misses) ** 2 - usual).clip(0)
        own = np.full(len(self.worths), excess.mean())
        own[tried] = excess
        level = max(misses.mean() ** 2 - _SURPRISING**2 * expected.mean(), 0)
        widened: Reals = self.covariance + np.diag(own) + level
        return widened

    def errors(self) -> Reals:
        errors: Reals = np.sqrt(self.covariance.diagonal().clip(0))
        return errors

    def errors_against(self, move: int) -> Reals:
        """The standard error of each move's difference from one of them."""
        own = self.covariance.diagonal()
        errors: Reals = np.sqrt((own + own[move] - 2 * self.covariance[move]).clip(0))
        return errors
