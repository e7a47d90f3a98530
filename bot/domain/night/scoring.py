"""A card night's points, standings and tie-breaks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.domain.judging import best_by_decisions
from bot.domain.night.state import TABLE_SIZE, Night, NightEnding, Score
from bot.domain.table import Table, Tally
from engine.games.spec import Scoring


class Standing(NamedTuple):
    person: int
    points: int
    result: int
    tally: Tally


def points_for(results: Mapping[int, int], winner: int | None) -> dict[int, int]:
    """From 4 for first place to 1 for last. Equal results share the better place."""
    merit = {player: (player == winner, result) for player, result in results.items()}
    return {
        p: TABLE_SIZE - sum(other > own for other in merit.values()) for p, own in merit.items()
    }


def scores_at(table: Table) -> dict[int, Score]:
    """Computers take places too. Whoever never came gets nothing."""
    if not table.sheet:
        return {}
    badness = table.game.scoring.badness
    results = {p: -badness(sum(deal[p] for deal in table.sheet)) for p in table.lineup}
    if table.game.scoring is Scoring.MARKERS:  # Or a table that left a big pot would lose ties.
        share = -sum(results.values()) // TABLE_SIZE
        results = {player: result + share for player, result in results.items()}
    points = points_for(results, table.closing.winner)
    tallies = table.conduct.tallies
    return {p: Score(points[p], results[p], tallies.get(p, Tally())) for p in table.seating.ready}


def ranked(people: Sequence[int], tables: Sequence[Mapping[int, Score]]) -> list[Standing]:
    """By points, then by result, then by the cheaper decisions, then in the order given."""

    def standing(person: int) -> Standing:
        scores = [table[person] for table in tables if person in table]
        tally = Tally(*map(sum, zip(Tally(), *(score.tally for score in scores), strict=True)))
        return Standing(person, sum(s.points for s in scores), sum(s.result for s in scores), tally)

    def order(each: Standing) -> tuple[int, int, float]:
        return -each.points, -each.result, each.tally.cost / max(each.tally.decisions, 1)

    return sorted(map(standing, people), key=order)


def standings(night: Night) -> list[Standing]:
    return ranked(night.entrants, [table.scores for tables in night.rounds for table in tables])


def champion(night: Night) -> int | None:
    played_on = night.ending in (NightEnding.FINISHED, NightEnding.UNREACHABLE)
    best = standings(night) if played_on else []
    return best[0].person if best and best[0].points else None


def best_deciders(night: Night) -> list[int]:
    return best_by_decisions({each.person: each.tally for each in standings(night)})
