"""A small neural network, and the file in which a game's networks are kept."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import IO

import numpy as np

from engine.search.batch import Floats


class Network:
    """A multilayer perceptron with ReLU between its layers.

    A layer has the shape (outputs, inputs + 1), and its last column is the bias.
    """

    def __init__(self, layers: list[Floats]) -> None:
        self.layers = layers
        self._parts = [(layer[:, :-1].copy(), layer[:, -1:].copy()) for layer in layers]

    def __call__(self, inputs: Floats) -> Floats:
        """Map (inputs, size) to (outputs, size). Input rows missing at the end count as 0."""
        signal = inputs
        for depth, (weights, bias) in enumerate(self._parts):
            if depth:
                np.maximum(signal, 0, out=signal)
            signal = weights[:, : len(signal)] @ signal
            signal += bias
        return signal


Networks = Mapping[str, Network]


def save(networks: Networks, file: IO[bytes]) -> None:
    """Write the networks as an `.npz` file, in half precision."""
    arrays = {
        f"{name} {depth}": layer.astype(np.float16)
        for name, network in networks.items()
        for depth, layer in enumerate(network.layers)
    }
    np.savez(file, allow_pickle=False, **arrays)


def load(file: IO[bytes]) -> Networks:
    layers: dict[str, list[Floats]] = {}
    with np.load(file) as arrays:
        for key in arrays.files:
            layers.setdefault(key.split()[0], []).append(arrays[key].astype(np.float32))
    return {name: Network(each) for name, each in layers.items()}


@cache
def shipped(game: str) -> Networks:
    """The networks that come with the package. This is the only file that the engine reads."""
    with (files(__package__) / "weights" / f"{game}.npz").open("rb") as file:
        return load(file)
