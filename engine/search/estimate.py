"""Combines the networks' values of moves with the results of playouts, as in a Kalman filter.

The networks' values are the prior, and the mean results are noisy measurements of some of the
moves. `unit` is always the unit of `Simulator.yardstick`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float64]

# The networks' standard errors, found by comparison with long searches.
_LEVEL_ERROR = 0.12  # In units: the error that all moves of a position share.
_MOVE_ERROR = 0.035  # In units: the error of each single move.
_ERROR_BEHIND = 0.12  # A move's extra error, as a share of its distance behind the best.

_CORRELATION = 1.3  # Each sampled deal is derived from the last, which adds to the variance.
_DEALS_AT_BEST = 500  # The sampler only guesses how others play, so more deals add little.
_SURPRISING = 2.5  # In standard errors. A larger miss means that the networks are wrong here.


class ValueEstimate(NamedTuple):
    """A normal distribution of the moves' worths: a mean for each move, and their covariance."""

    worths: Reals
    covariance: Reals

    @classmethod
    def of(cls, impression: Reals, unit: float) -> "ValueEstimate":
        """The prior, from the networks' value of each move."""
        own = _MOVE_ERROR * unit + _ERROR_BEHIND * (impression.max() - impression)
        return cls(impression, np.diag(own**2) + (_LEVEL_ERROR * unit) ** 2)

    def after(self, tried: list[int], results: Reals, unit: float) -> "ValueEstimate":
        """The posterior, after some moves were played out.

        `tried` has those moves' indexes in `worths`, and `results` has the shape (tried, deals).
        Every move was played out in the same deals, so their errors are correlated.
        """
        deals = results.shape[1]
        varies = np.ptp(results, axis=1) > 0
        share = _CORRELATION / deals + 1 / _DEALS_AT_BEST
        # A small sample may have missed a rare result, so no variance is taken to be zero.
        unseen = (unit / deals) ** 2
        noise = share * np.cov(results) + np.diag(unseen * (varies + 1e-6))
        misses = results.mean(axis=1) - self.worths[tried]
        prior = self._doubted(tried, misses, noise)
        gain = np.linalg.solve(prior[tried][:, tried] + noise, prior[tried]).T
        covariance = prior - gain @ prior[tried]
        covariance[tried, tried] += unseen * ~varies
        return ValueEstimate(self.worths + gain @ misses, covariance)

    def _doubted(self, tried: list[int], misses: Reals, noise: Reals) -> Reals:
        """The prior covariance, widened where the playouts contradict the networks.

        That happens with rare hands, and widening gives the playouts more weight. A miss that all
        moves share is treated apart from each move's own.

        `tried` has the indexes of the moves that were played out. For each of them, `misses` has
        its mean result less its prior worth. `noise` is the covariance of those mean results.
        """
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
        """The standard error of each move's worth."""
        errors: Reals = np.sqrt(self.covariance.diagonal().clip(0))
        return errors

    def errors_against(self, move: int) -> Reals:
        """The standard error of each move's difference from the move with this index."""
        own = self.covariance.diagonal()
        errors: Reals = np.sqrt((own + own[move] - 2 * self.covariance[move]).clip(0))
        return errors
