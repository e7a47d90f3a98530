"""The formulas: a week's table of dailies, and a season's points."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.domain.learning.daily_scores import DayOrder
from bot.domain.nights.scoring import champion, placed
from bot.domain.nights.state import Night
from bot.domain.places import places
from bot.domain.reports import Standing

POINTS_BY_PLACE = (10, 8, 6, 5, 4, 3, 2, 1)  # Every later place earns the last of these.
DAYS_THAT_COUNT = 5


class SeasonScore(NamedTuple):
    """What a member has from the weeks in which they scored."""

    total: int
    worst_week: int
    weeks: int
    from_nights: int

    def points(self, weeks_scored: int) -> int:
        """The total without the worst week, which is one that they missed if there is any."""
        missed_none = self.weeks >= weeks_scored
        return self.total - self.worst_week if missed_none and weeks_scored > 1 else self.total


def points_for_place(place: int) -> int:
    return POINTS_BY_PLACE[min(place, len(POINTS_BY_PLACE)) - 1]


def night_points(night: Night) -> dict[int, int]:
    """The season points of an ended night, by account. Only a weekly one that was won has any."""
    if not night.is_weekly or champion(night) is None:
        return {}
    return {each.person: points_for_place(place) for place, each in placed(night) if each.points}


def week_table(orders: Iterable[DayOrder], counts_from: float = -1) -> list[Standing]:
    """Rank a week's players of the daily. Equal points share a place.

    A daily earns a point, and one more for each player below. Of two games in a day the better
    counts, and of the days the best five.
    """
    by_day: defaultdict[int, dict[int, int]] = defaultdict(dict)
    names = {}
    for order in orders:
        sharing = Counter(each.rank for each in order.finishers)
        for each in order.finishers:
            if each.finished_at > counts_from:
                beaten = len(order.finishers) - (each.rank - 1) - sharing[each.rank]
                days = by_day[each.account]
                days[order.day] = max(days.get(order.day, 0), 1 + beaten)
                names[each.account] = each.name
    points = {
        account: sum(sorted(days.values(), reverse=True)[:DAYS_THAT_COUNT])
        for account, days in by_day.items()
    }
    accounts = sorted(points, key=lambda account: (-points[account], account))
    ranks = places(points[account] for account in accounts)
    return [
        Standing(account, rank, names[account], points[account])
        for rank, account in zip(ranks, accounts, strict=True)
    ]


def with_week(
    scores: Mapping[int, SeasonScore], dailies: Sequence[Standing], nights: Mapping[int, int]
) -> dict[int, SeasonScore]:
    """Add a week to the scores, given its table of dailies and its points from nights."""
    earned = Counter({each.account: points_for_place(each.rank) for each in dailies})
    earned.update(nights)
    after = dict(scores)
    for account, points in earned.items():
        total, worst, weeks, from_nights = scores.get(account, SeasonScore(0, points, 0, 0))
        from_nights += nights.get(account, 0)
        after[account] = SeasonScore(total + points, min(worst, points), weeks + 1, from_nights)
    return after


def season_standings(
    scores: Mapping[int, SeasonScore], weeks_scored: int, names: Mapping[int, str]
) -> list[Standing]:
    """Rank those of the scorers who are in `names`. No place is shared.

    A tie goes to more points from nights, and then to the older account.
    """

    def order(account: int) -> tuple[int, int, int]:
        return -scores[account].points(weeks_scored), -scores[account].from_nights, account

    return [
        Standing(account, rank, names[account], scores[account].points(weeks_scored))
        for rank, account in enumerate(sorted(scores.keys() & names.keys(), key=order), start=1)
    ]
