"""Measures a rating's error by its number of deals, and what luck is worth to whoever picks it.

Each player plays one long run. The samples are drawn from its deals, with replacement.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import quantiles

from benchmarks.rating.farming import Script, judged_deals
from benchmarks.rating.sitting import mixture
from benchmarks.strength.arena import Estimate
from benchmarks.strength.players import easy_player, hurried_expert, plain_player
from bot.domain.ratings import RANKED_FROM, WINDOW, JudgedDeal, Skill, margin_of

_PLAYERS = (
    mixture(easy_player, plain_player, 0.5),
    plain_player,
    mixture(plain_player, hurried_expert, 0.5),
)
_DEALS_IN_A_RUN = 1000
_SAMPLES = 5, 10, 20, RANKED_FROM, 50, WINDOW
_CAREERS = 150, 600  # In deals.


def report(game: str, runs: int) -> Iterator[str]:
    """`runs` is the number of samples, and of careers, that are drawn for each player."""
    random = Random(game)
    played = [
        [*islice(judged_deals(game, Script(player=player), run), _DEALS_IN_A_RUN)]
        for run, player in enumerate(_PLAYERS)
    ]
    players = [(deals, _rating(game, deals)) for deals in played] * runs
    for size in _SAMPLES:
        errors = [abs(_rating(game, random.choices(d, k=size)) - true) for d, true in players]
        within = quantiles(errors, n=20)[-1]
        yield f"{size:>3} deals: 95% are within {within:.0f}; the margin shown is {margin_of(size)}"
    for length in _CAREERS:
        careers = [(random.choices(deals, k=length), true) for deals, true in players]
        yield f"the best low end in {length} deals, above that of the true rating:"
        for size in _SAMPLES[1:]:
            gain = Estimate.of([_luckiest(game, career, size) - true for career, true in careers])
            how = "never erasing" if size == WINDOW else f"erasing after every {size}"
            yield f"    {how:<24}{gain.mean + margin_of(WINDOW):+4.0f} ± {gain.margin:.0f}"


def _luckiest(game: str, career: list[JudgedDeal], size: int) -> int:
    """The best low end of a career's attempts of one size, or of all its full windows."""
    starts = range(0, len(career) - size + 1, 1 if size == WINDOW else size)
    return max(_rating(game, career[first : first + size]) for first in starts) - margin_of(size)


def _rating(game: str, deals: list[JudgedDeal]) -> int:
    return Skill(game, tuple(deals)).rating or 0
