"""`python -m benchmarks.load SCENARIO`: exits with 1 if a target is missed."""

import argparse
import asyncio
import gc
import inspect
import sys
import time
from collections.abc import AsyncIterator, Callable
from functools import partial

from benchmarks.load.backups import backups
from benchmarks.load.capacity import capacity
from benchmarks.load.clubs import clubs
from benchmarks.load.figures import Figure
from benchmarks.load.jobs import jobs
from benchmarks.load.memory import memory
from benchmarks.load.overhead import overhead
from benchmarks.load.profile import profile
from benchmarks.load.restart import restart
from benchmarks.load.rig import Stalled
from benchmarks.load.scaling import scaling

Scenario = Callable[..., AsyncIterator[Figure]]

SCENARIOS: dict[str, Scenario] = {
    "capacity": capacity,
    "overhead": overhead,
    "scaling": scaling,
    "profile": profile,
    "jobs": jobs,
    "backups": backups,
    "memory": memory,
    "restart": restart,
    "clubs": clubs,
}
FULL_SET = SCENARIOS | {
    "capacity": partial(capacity, experts=50),
    "capacity --private 200": partial(capacity, private=200),
    "capacity --private 1000": partial(capacity, private=1000),
    "capacity --rate 120": partial(capacity, rate=120),
}

# A scenario's options are its parameters.
OPTIONS = {
    "tables": ("open tables", range(10, 5001)),
    "servers": ("servers with a club", range(4, 2001)),
    "rate": ("taps a second", range(1, 2001)),
    "seconds": ("length of a measurement", range(1, 601)),
    "rounds": ("measurements of each contender", range(1, 21)),
    "experts": ("measure again with computers thinking at this many more tables", range(501)),
    "private": ("measure again with this many people playing in private", range(2001)),
    "trials": ("steps in the search for the highest rate; 0 skips it", range(11)),
    "pictures": ("0 denies Attach Files, so that receipts are text", range(2)),
    "rows": ("rows in the larger ledger", range(1000, 10_000_001)),
    "members": ("members of the large server", range(100, 100_001)),
    "everybody": ("members of all servers", range(100, 5_000_001)),
    "deals": ("deals to finish", range(100, 100_001)),
}


def within(allowed: range, text: str) -> int:
    if not (text.isdecimal() and int(text) in allowed):
        raise argparse.ArgumentTypeError(f"give a whole number from {allowed[0]} to {allowed[-1]}")
    return int(text)


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="python -m benchmarks.load")
    commands = root.add_subparsers(dest="scenario", required=True)
    commands.add_parser("all", help="Every scenario at full size.")
    for name, scenario in SCENARIOS.items():
        command = commands.add_parser(name, help=scenario.__doc__)
        for option, parameter in inspect.signature(scenario).parameters.items():
            meaning, allowed = OPTIONS[option]
            command.add_argument(
                f"--{option}",
                type=partial(within, allowed),
                default=parameter.default,
                help=f"{meaning} (default {parameter.default})",
            )
    return root


async def report(name: str, figures: AsyncIterator[Figure]) -> bool:
    """Print the figures as they come, and tell whether every target was met."""
    print(name, flush=True)
    began, all_met = time.monotonic(), True
    try:
        async for figure in figures:
            print(figure, flush=True)
            all_met &= figure.met
    except Stalled as error:
        print(f"  MISSED: {error}")
        all_met = False
    print(f"  (took {time.monotonic() - began:.0f} s)\n", flush=True)
    return all_met


def main() -> int:
    options = vars(parser().parse_args())
    if sys.platform != "linux":
        sys.exit("These benchmarks read CPU time and memory from /proc, so they need Linux.")
    chosen = options.pop("scenario")
    scenarios = FULL_SET if chosen == "all" else {chosen: SCENARIOS[chosen]}
    gc.disable()  # A pause of the driver's would be charged to the bot.
    verdicts = []
    for name, scenario in scenarios.items():
        verdicts.append(asyncio.run(report(name, scenario(**options))))
        gc.collect()
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
