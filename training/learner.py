"""Fits a network by backpropagation, in plain numpy."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from engine.search.batch import Floats
from engine.search.network import Network

_MOMENTUM = 0.9
_DECAY = 0.02  # Weight decay.
_MEMORY = 0.995  # The decay of the weights' moving average, which is what training saves.


class Learner:
    """A network in training. Its last layer is optimised by Adam, and the others by Muon.

    Inputs are standardised by the mean and deviation of `sample`, whose shape is (features, size).
    `widths` has the number of outputs of each layer.
    """

    def __init__(self, sample: Floats, widths: list[int], random: Generator) -> None:
        self._centre = sample.mean(axis=1, keepdims=True)
        self._scale = 1 / np.maximum(sample.std(axis=1, keepdims=True), np.float32(0.4))
        self._layers = [
            random.normal(0, ins**-0.5, (outs, ins + 1)).astype(np.float32)
            for ins, outs in pairwise([len(sample), *widths])
        ]
        self._layers[-1] *= 0.01
        self._average = [layer.copy() for layer in self._layers]
        self._speeds = [np.zeros_like(layer) for layer in self._layers]
        self._squares = np.zeros_like(self._layers[-1])
        self._steps = 0

    def go_on_from(self, network: Network) -> None:
        """Continue from a trained network. This is the inverse of `network`."""
        first, *rest = (layer.copy() for layer in network.layers)
        weights = first[:, :-1]
        self._layers = [
            np.c_[weights / self._scale.T, first[:, -1:] + weights @ self._centre],
            *rest,
        ]

    def network(self, *, averaged: bool = False) -> Network:
        """The network so far, with the standardisation folded into its first layer."""
        first, *rest = self._average if averaged else self._layers
        weights = first[:, :-1] * self._scale.T
        return Network([np.c_[weights, first[:, -1:] - weights @ self._centre], *rest])

    def step(self, inputs: Floats, slope: Callable[[Floats], Floats], rate: float) -> None:
        """Take one gradient step. `slope` maps the outputs to the loss's gradient for them."""
        signals = [(inputs - self._centre) * self._scale]
        for layer in self._layers:
            signal = layer[:, :-1] @ signals[-1]
            signal += layer[:, -1:]
            if layer is not self._layers[-1]:
                np.maximum(signal, 0, out=signal)
            signals.append(signal)
        error = slope(signals.pop()) / np.float32(inputs.shape[1])
        self._steps += 1
        for depth, signal in reversed(list(enumerate(signals))):
            gradient = np.c_[error @ signal.T, error.sum(axis=1)]
            if depth:
                error = self._layers[depth][:, :-1].T @ error
                error *= signal > 0
            self._move(depth, gradient, rate)

    def _move(self, depth: int, gradient: Floats, rate: float) -> None:
        layer, speed = self._layers[depth], self._speeds[depth]
        speed += (1 - _MOMENTUM) * (gradient - speed)
        if layer is self._layers[-1]:
            self._squares += max(0.01, 1 / self._steps) * (gradient**2 - self._squares)
            layer -= rate / 10 * speed / (np.sqrt(self._squares) + 1e-8)
        else:
            layer -= rate * (_orthogonal(speed) + _DECAY * layer)
        self._average[depth] += max(1 - _MEMORY, 1 / self._steps) * (layer - self._average[depth])


def _orthogonal(matrix: Floats) -> Floats:
    """The matrix with its singular values brought near to 1, by Newton-Schulz steps."""
    tall = len(matrix) > matrix.shape[1]
    wide: Floats = (matrix.T if tall else matrix) / (np.linalg.norm(matrix) + np.float32(1e-12))
    for _ in range(5):
        square = wide @ wide.T
        wide = 3.4445 * wide + (-4.775 * square + 2.0315 * square @ square) @ wide
    return wide.T if tall else wide
