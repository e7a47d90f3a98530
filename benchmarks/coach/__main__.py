"""python -m benchmarks.coach {leaks,drills} [--game GAME] [--runs N] [--seed N]"""

import os
from argparse import ArgumentParser

from bot.domain.ratings import ANCHORS
from bot.runtime.cpu_budget import ONE_THREAD

_RUNS = {"leaks": 20, "drills": 40}


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.coach")
    parser.add_argument("study", choices=_RUNS)
    parser.add_argument("--game", choices=ANCHORS, help="default: each")
    parser.add_argument("--runs", type=int, help=f"players of each kind; default: {_RUNS}")
    parser.add_argument("--seed", type=int, default=20_000, help="tune on lower seeds only")
    asked = parser.parse_args()
    if asked.runs is not None and asked.runs < 1:
        parser.error("--runs must be at least 1")
    os.environ.update(ONE_THREAD)
    from benchmarks.coach import drills, leaks

    study = {"leaks": leaks.report, "drills": drills.report}[asked.study]
    seeds = range(asked.seed, asked.seed + (asked.runs or _RUNS[asked.study]))
    for game in [asked.game] if asked.game else ANCHORS:
        for line in study(game, seeds):
            print(f"{game}: {line}", flush=True)


main()
