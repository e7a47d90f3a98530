"""Measures how soon ratings, balances and openskill rank nine players of known strength."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations, count
from random import Random
from statistics import fmean

from benchmarks.rating.sitting import FIRST_ACCOUNT, Sitting, mixture, rated
from benchmarks.strength.arena import Estimate
from benchmarks.strength.players import easy_player, expert_player, plain_player
from bot.domain.ratings import Skill

_WEAKEST_FIRST = [
    *(mixture(easy_player, plain_player, quarters / 4) for quarters in range(4)),
    *(mixture(plain_player, expert_player, quarters / 4) for quarters in range(5)),
]
PLAYERS = dict(enumerate(_WEAKEST_FIRST, start=FIRST_ACCOUNT))
_TABLES = {"swedish": (4, 5), "russian": (3, 3, 3)}
_MILESTONES = (12, 24, 60, 120, 300)

# For each measure and player, its value after each of their deals.
Courses = defaultdict[str, defaultdict[int, list[float]]]


def report(game: str, runs: int) -> Iterator[str]:
    leagues = [_league(game, run) for run in range(runs)]
    yield f"percent of the pairs in the right order, after {_MILESTONES} deals each"
    for measure in leagues[0]:
        shares = (
            Estimate.of([100 * in_order(league[measure], deals) for league in leagues])
            for deals in _MILESTONES
        )
        yield f"{measure:<22}" + "".join(f"{s.mean:6.1f} ± {s.margin:<4.1f}" for s in shares)


def in_order(courses: Mapping[int, list[float]], deals: int) -> float:
    """The share of pairs in which the stronger player, who has the higher number, is ahead."""
    values = [courses[player][deals - 1] for player in sorted(courses)]
    return fmean((weak < strong) + (weak == strong) / 2 for weak, strong in combinations(values, 2))


def _league(game: str, run: int) -> Courses:
    from openskill.models import PlackettLuce  # Only this needs the `bench` extra.

    model, random = PlackettLuce(), Random(f"league {run}")
    skills, balances = dict.fromkeys(PLAYERS, Skill(game)), dict.fromkeys(PLAYERS, 0)
    by_deal, by_table = ({player: model.rating() for player in PLAYERS} for _ in range(2))
    courses: Courses = defaultdict(lambda: defaultdict(list))
    for sitting_number in count():
        waiting = random.sample(list(PLAYERS), len(PLAYERS))
        for seats in _TABLES[game]:
            seated, waiting = waiting[:seats], waiting[seats:]
            players = {player: PLAYERS[player] for player in seated}
            sitting = Sitting(game, players, f"{run} {sitting_number} {seated}")
            totals = dict.fromkeys(seated, 0)
            for finished in sitting.deals():
                table, verdicts = finished.table, rated(finished.table, finished.played.deal)
                badness = {p: table.game.scoring.badness(table.sheet[-1][p]) for p in seated}
                updated = model.rate([[by_deal[p]] for p in seated], ranks=[*badness.values()])
                for player, (rating,) in zip(seated, updated, strict=True):
                    totals[player] += badness[player]
                    by_deal[player] = rating
                    skills[player] = skills[player].after(verdicts[player])
                    courses["rating"][player].append(skills[player].rating or 0)
                    courses["balance"][player].append(balances[player] + sitting.gain(player))
                    courses["openskill, by table"][player].append(by_table[player].mu)
                    courses["openskill, by deal"][player].append(rating.mu)
            updated = model.rate([[by_table[p]] for p in seated], ranks=[*totals.values()])
            for player, (rating,) in zip(seated, updated, strict=True):
                by_table[player] = rating
                courses["openskill, by table"][player][-1] = rating.mu
                balances[player] += sitting.gain(player)
        if min(map(len, courses["rating"].values())) >= _MILESTONES[-1]:
            break
    return courses
