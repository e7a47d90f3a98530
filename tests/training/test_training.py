import subprocess
import sys

import numpy as np
import pytest

from engine.games.registry import GAMES
from engine.search.network import load, shipped
from tests.support import ROOT


def train(*words):
    command = [sys.executable, "-m", "training", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_round_of_training_writes_networks_of_the_shipped_shape(game, tmp_path):
    assert train(game, "--rounds", 1, "--output", tmp_path / "new.npz").returncode == 0
    with (tmp_path / "new.npz").open("rb") as file:
        networks = load(file)
    assert networks.keys() == shipped(game).keys()
    for name, network in networks.items():
        for new, old in zip(network.layers, shipped(game)[name].layers, strict=True):
            assert new.shape == old.shape
            assert np.isfinite(new).all()


def test_an_output_that_cannot_be_written_is_refused_before_any_training(tmp_path):
    done = train("swedish", "--output", tmp_path / "missing" / "new.npz")
    assert done.returncode == 2
    assert "cannot write to" in done.stderr


def test_the_weights_are_under_two_megabytes():
    sizes = [path.stat().st_size for path in (ROOT / "engine/search/weights").iterdir()]
    assert len(sizes) == len(GAMES)
    assert sum(sizes) < 2_000_000
