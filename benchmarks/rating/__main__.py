"""python -m benchmarks.rating STUDY [--game GAME] [--runs N]"""

import os
from argparse import ArgumentParser

from bot.domain.ratings import ANCHORS
from bot.runtime.cpu_budget import ONE_THREAD

_RUNS = {"anchors": 5, "league": 10, "farming": 12, "folding": 5, "error": 300, "daily": 60}
_FEWEST_RUNS = 5


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.rating")
    parser.add_argument("study", choices=_RUNS)
    parser.add_argument("--game", choices=ANCHORS, help="default: each")
    parser.add_argument("--runs", type=int, help=f"default: {_RUNS}")
    asked = parser.parse_args()
    if asked.runs is not None and asked.runs < _FEWEST_RUNS:
        parser.error(f"an interval needs at least {_FEWEST_RUNS} runs")
    os.environ.update(ONE_THREAD)
    from benchmarks.rating import daily, error, farming, league

    studies = {
        "anchors": farming.anchors,
        "league": league.report,
        "farming": farming.report,
        "folding": farming.folding,
        "error": error.report,
        "daily": daily.report,
    }
    for game in [asked.game] if asked.game else ANCHORS:
        try:
            for line in studies[asked.study](game, asked.runs or _RUNS[asked.study]):
                print(f"{game}: {line}", flush=True)
        except ModuleNotFoundError as missing:
            parser.exit(1, f"{asked.study} needs {missing.name}: pip install -e '.[bench]'\n")


main()
