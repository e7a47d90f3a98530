"""python -m training GAME [--seed N] [--rounds N] [--output FILE]"""

import os
from argparse import ArgumentParser
from pathlib import Path
from time import process_time

from bot.runtime.cpu_budget import ONE_THREAD

_ROUNDS = {"swedish": 600, "russian": 500}
_REPORT_EVERY = 25
_WEIGHTS = Path(__file__).parents[1] / "engine" / "search" / "weights"


def main() -> None:
    parser = ArgumentParser(prog="python -m training", description="Train a game's networks.")
    parser.add_argument("game", choices=_ROUNDS)
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--rounds", type=int, help="default: as many as the shipped weights had")
    parser.add_argument("--output", type=Path, help="default: the weights that the package ships")
    arguments = parser.parse_args()
    rounds = _ROUNDS[arguments.game] if arguments.rounds is None else arguments.rounds
    output = arguments.output or _WEIGHTS / f"{arguments.game}.npz"
    if rounds < 1 or arguments.seed < 0:
        parser.error("--rounds must be 1 or more, and --seed 0 or more")
    if output.is_dir() or not os.access(output.parent, os.W_OK):
        parser.error(f"cannot write to {output}")
    _train(arguments.game, rounds, arguments.seed, output)


def _train(game: str, rounds: int, seed: int, output: Path) -> None:
    os.environ.update(ONE_THREAD)  # numpy reads this when it is first imported.
    from numpy.random import default_rng

    from engine.search.network import save
    from training.course import train
    from training.tables import TABLES

    for done, networks in enumerate(train(TABLES[game], rounds, default_rng(seed)), start=1):
        if done % _REPORT_EVERY == 0:
            print(f"{game}: round {done} of {rounds}, {process_time():.0f} s of CPU", flush=True)
        if done == rounds:
            with output.open("wb") as file:
                save(networks, file)


main()
