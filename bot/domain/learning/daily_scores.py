"""A daily's score, which measures its decisions, and the order of a day's finishers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.domain.learning.daily_deals import DEALS
from bot.domain.places import places
from engine.ai.report import THRESHOLDS, Grade
from engine.games.spec import Scoring

FULL_SCORE = 100
_MOST_LOST_IN_A_DEAL = FULL_SCORE // DEALS  # So that one blunder leaves the other deals in play.
_MOST_NAMED = 5


class Mark(NamedTuple):
    """How one deal of a daily was played."""

    lost: int = 0  # What its faults take off the score.
    worst: Grade | None = None  # The grade of its worst fault.
    experts_result: int = 0  # What the expert made of the same cards. More is better.


def mark(scoring: Scoring, faults: Sequence[tuple[Grade, float]], experts_result: int) -> Mark:
    """Mark a deal, given the grade and the cost of each fault that its review shows.

    A fault loses 1 for each time that the least cost of a slip goes into its own.
    """
    least = THRESHOLDS[scoring][0]
    lost = sum(max(int(round(cost / least, 6)), 1) for _, cost in faults)
    worst = max((grade for grade, _ in faults), key=list(Grade).index, default=None)
    return Mark(min(lost, _MOST_LOST_IN_A_DEAL), worst, experts_result)


def score_of(marks: Iterable[Mark]) -> int:
    return FULL_SCORE - sum(each.lost for each in marks)


class DailyRank(NamedTuple):
    rank: int | None  # None for a member who is off the lists.
    finishers: int


class Finisher(NamedTuple):
    account: int
    name: str
    score: int
    result: int
    finished_at: float
    rank: int = 0  # `DayOrder.of` fills it in.


class Best(NamedTuple):
    """Those who share the first place in one game on one day."""

    game: str
    score: int
    names: list[str]
    finishers: int


class DayOrder(NamedTuple):
    """The listed members who finished one game's daily on one day, best first."""

    game: str
    day: int
    finishers: list[Finisher]

    @classmethod
    def of(cls, game: str, day: int, finishers: Iterable[Finisher]) -> "DayOrder":
        """Rank by the score, and then by the result. Those equal in both share a rank."""
        in_order = sorted(finishers, key=lambda each: (-each.score, -each.result, each.account))
        ranks = places((each.score, each.result) for each in in_order)
        ranked = [each._replace(rank=rank) for each, rank in zip(in_order, ranks, strict=True)]
        return cls(game, day, ranked)

    def standing_of(self, account: int) -> DailyRank:
        rank = next((each.rank for each in self.finishers if each.account == account), None)
        return DailyRank(rank, len(self.finishers))

    def best(self) -> Best | None:
        winners = [each for each in self.finishers if each.rank == 1][:_MOST_NAMED]
        if not winners:
            return None
        names = [each.name for each in winners]
        return Best(self.game, winners[0].score, names, len(self.finishers))
