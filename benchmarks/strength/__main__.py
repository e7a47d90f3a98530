"""python -m benchmarks.strength [NAME ...] [--seeds N]"""

from argparse import ArgumentParser
from time import process_time

from benchmarks.strength.contests import CONTESTS

_SPEED = "speed"
_FEWEST_SEEDS = 5


def main() -> None:
    known = [_SPEED, *CONTESTS]
    parser = ArgumentParser(prog="python -m benchmarks.strength")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {', '.join(known)}")
    parser.add_argument("--seeds", type=int, help="how many to play, in place of each default")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"{unknown[0]!r} is not one of {', '.join(known)}")
    if arguments.seeds is not None and arguments.seeds < _FEWEST_SEEDS:
        parser.error(f"an interval needs at least {_FEWEST_SEEDS} seeds")
    for name in arguments.names or known:
        started = process_time()
        try:
            report = _speed() if name == _SPEED else _contest(name, arguments.seeds)
        except ModuleNotFoundError as error:
            parser.exit(1, f"{name} needs {error.name}: pip install -e '.[bench]'\n")
        print(f"{name}: {report} [{process_time() - started:.0f} s of CPU]", flush=True)


def _contest(name: str, seeds: int | None) -> str:
    contest = CONTESTS[name]()
    return contest.report(seeds or contest.seeds)


def _speed() -> str:
    from benchmarks.strength.speed import playouts_a_second  # Needs the `bench` extra.

    ours, theirs = playouts_a_second()
    return f"{ours:.0f} playouts a second, oh_hell {theirs:.0f}: {ours / theirs:.2f} times as fast"


main()
