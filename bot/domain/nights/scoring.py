"""A card night's points, standings and tie-breaks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.domain.nights.state import TABLE_SIZE, Night, NightEnding, Score
from bot.domain.places import places
from bot.domain.tables import night_tables
from bot.domain.tables.judging import best_by_decisions
from bot.domain.tables.table import Table, Tally
from engine.games.spec import Scoring

_WITH_A_CHAMPION = (NightEnding.FINISHED, NightEnding.ENDED_EARLY, NightEnding.UNREACHABLE)


class NightStanding(NamedTuple):
    """One person's totals over the rounds of a night."""

    person: int
    points: int
    result: int
    tally: Tally


def points_for(results: Mapping[int, int], winner: int | None) -> dict[int, int]:
    """Award points, from 4 for first place to 1 for last. Ties share the better place."""
    merit = {player: (player == winner, result) for player, result in results.items()}
    points = {}
    for player, own in merit.items():
        ahead = [other for other in merit.values() if other > own]
        points[player] = TABLE_SIZE - len(ahead)
    return points


def scores_at(table: Table) -> dict[int, Score]:
    """Score a night's table. Computers take places too, but only those who played get a score."""
    if not table.sheet:
        return {}
    badness = table.game.scoring.badness
    results = {p: -badness(sum(deal[p] for deal in table.sheet)) for p in table.lineup}
    if table.game.scoring is Scoring.MARKERS:
        # Share out what is left in the pot, or those who left a big one would lose tie-breaks.
        share = -sum(results.values()) // TABLE_SIZE
        results = {player: result + share for player, result in results.items()}
    points = points_for(results, table.closing.winner)
    tallies = table.conduct.tallies
    played = night_tables.who_played(table)
    return {p: Score(points[p], results[p], tallies.get(p, Tally())) for p in played}


def ranked(people: Sequence[int], tables: Sequence[Mapping[int, Score]]) -> list[NightStanding]:
    """Rank people by points, then result, then mean cost of a decision, then the order given."""

    def standing(person: int) -> NightStanding:
        scores = [table[person] for table in tables if person in table]
        tallies = [Tally(), *(score.tally for score in scores)]
        totals = [sum(field) for field in zip(*tallies, strict=True)]
        tally = Tally(*totals)
        return NightStanding(
            person, sum(s.points for s in scores), sum(s.result for s in scores), tally
        )

    def order(each: NightStanding) -> tuple[int, int, float]:
        return -each.points, -each.result, each.tally.cost / max(each.tally.decisions, 1)

    return sorted(map(standing, people), key=order)


def standings(night: Night) -> list[NightStanding]:
    return ranked(night.entrants, [table.scores for tables in night.rounds for table in tables])


def champion(night: Night) -> int | None:
    """Return the night's winner, or None if it was not played out or nobody scored."""
    best = standings(night) if night.ending in _WITH_A_CHAMPION else []
    return best[0].person if best and best[0].points else None


def placed(night: Night) -> list[tuple[int, NightStanding]]:
    """The standings with their places. Equal results share one, but the champion stands alone."""
    rows, winner = standings(night), champion(night)
    results = ((each.person == winner, each.points, each.result) for each in rows)
    return list(zip(places(results), rows, strict=True))


def best_deciders(night: Night) -> list[int]:
    return best_by_decisions({each.person: each.tally for each in standings(night)})
