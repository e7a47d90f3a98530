"""python -m benchmarks.strength [NAME ...] [--seeds N]"""

import os
from argparse import ArgumentParser
from time import process_time

from bot.runtime.cpu_budget import ONE_THREAD

_FEWEST_SEEDS = 5


def main() -> None:
    os.environ.update(ONE_THREAD)
    from benchmarks.strength.contests import CONTESTS

    known = ", ".join(CONTESTS)
    parser = ArgumentParser(prog="python -m benchmarks.strength")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {known}")
    parser.add_argument("--seeds", type=int, help="how many to play, in place of each default")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in CONTESTS]:
        parser.error(f"{unknown[0]!r} is not one of {known}")
    if arguments.seeds is not None and arguments.seeds < _FEWEST_SEEDS:
        parser.error(f"an interval needs at least {_FEWEST_SEEDS} seeds")
    for name in arguments.names or CONTESTS:
        started, contest = process_time(), CONTESTS[name]
        try:
            report = contest.report(arguments.seeds or contest.seeds)
        except ModuleNotFoundError as error:
            parser.exit(1, f"{name} needs {error.name}: pip install -e '.[bench]'\n")
        print(f"{name}: {report} [{process_time() - started:.0f} s of CPU]", flush=True)


main()
