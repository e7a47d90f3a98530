"""Play each trick at many tables, and print what it gains with a 95% interval."""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from benchmarks.fairness.tricks import TRICKS


def measure(name: str, tables: int, seed: int) -> tuple[float, float]:
    gains = [TRICKS[name].play(f"{name} {seed} {table}") for table in range(tables)]
    return fmean(gains), 1.96 * stdev(gains) / sqrt(tables)


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.fairness", description=__doc__)
    parser.add_argument("--tables", type=int, default=2000, help="for each trick")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="the tricks with this in their names")
    asked = parser.parse_args()
    names = [name for name in TRICKS if asked.only in name]
    print("Markers gained at a table. Among equal players, whole rounds gain 0 in the long run.")
    with ProcessPoolExecutor() as pool:
        results = pool.map(partial(measure, tables=asked.tables, seed=asked.seed), names)
        for name, (gain, margin) in zip(names, results, strict=True):
            print(f"{name:<50}{gain:+7.2f} ± {margin:.2f}", flush=True)


if __name__ == "__main__":
    main()
