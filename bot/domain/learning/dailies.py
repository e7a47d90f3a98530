"""The daily: five deals, the same for everybody in a server that day.

A *day* is a date's ordinal. A *seed* is a secret from which all of a daily's cards follow.
"""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from bot.domain.learning import private_games
from bot.domain.learning.challenges import result_of
from bot.domain.learning.daily_deals import DEALS, SEAT
from bot.domain.learning.daily_scores import DailyRank, Mark
from bot.domain.learning.private_games import YOU, Kind, PrivateGame
from bot.domain.ratings import JudgedDeal
from bot.domain.tables import judging
from bot.domain.tables.formats import StakeMatch
from bot.domain.tables.judging import DealToJudge
from bot.domain.tables.table import Conduct, Table
from engine.core.cards import Cards
from engine.core.deal import AnyDeal
from engine.core.events import Chose, Drew
from engine.core.views import SeatView, seat_view

KEPT_DAYS = 30
MORNING_HOUR = 8


class Attempt(NamedTuple):
    """One member's daily. `result` is None until it is finished, and more is better."""

    id: int  # Also the id of its private game.
    account: int
    game: str
    day: int
    seed: str
    streak: int
    result: int | None
    # When the day after this one was to end, in online time. That stands still while the bot is
    # down, and no change of time zone moves it.
    streak_until: float | None = None

    def streak_of_next(self, today: int, online_time: float) -> int:
        """The streak of the member's next daily, if they begin it now."""
        is_in_time = self.streak_until is not None and online_time < self.streak_until
        if self.result is None:
            # If it has lapsed with time left, they were kept from finishing it.
            return self.streak if is_in_time else 1
        return self.streak + 1 if is_in_time or self.day == today - 1 else 1

    def days_running(self, today: int, online_time: float) -> int:
        """The member's streak of finished dailies as it stands, if this is their latest."""
        if self.is_current(today):
            return self.streak - (self.result is None)
        return self.streak_of_next(today, online_time) - 1

    def is_current(self, today: int) -> bool:
        """Whether it is today's, or is yesterday's and can still be finished."""
        is_unfinished = self.result is None
        earliest_day = today - 1 if is_unfinished else today
        return self.day >= earliest_day


class Outcome(NamedTuple):
    """A finished daily."""

    attempt: Attempt
    standing: DailyRank
    marks: list[Mark]
    own: list[int]  # The result at the start, and after each deal.
    next_at: float | None  # When the next daily is dealt, or None if it can be played now.

    @property
    def experts(self) -> list[int]:
        """The expert's results, as in `own`."""
        return [*accumulate((each.experts_result for each in self.marks), initial=0)]


class ExpertsDeal(NamedTuple):
    """One deal of a finished daily, as the expert saw it from the member's seat."""

    view: SeatView
    dealt: Cards
    choices: list[Chose | Drew]  # What it did before the tricks.
    result: int
    members_result: int
    deals: int  # How many the daily has.

    @classmethod
    def of(cls, experts: AnyDeal, members: AnyDeal, deals: int) -> "ExpertsDeal":
        own = [e for e in experts.events if isinstance(e, Chose | Drew) and e.seat == SEAT]
        # A choice that gives up cards is told by its `Drew`.
        own = [event for event in own if isinstance(event, Drew) or not event.count]
        dealt = tuple(sorted(experts.setup.hands[SEAT]))
        view = seat_view(experts, SEAT)
        return cls(view, dealt, own, result_of(experts, SEAT), result_of(members, SEAT), deals)


def with_deal(game_id: int, deal: AnyDeal, so_far: Table | None = None) -> PrivateGame:
    """A daily with a new deal in hand. `so_far` is its table after the deal before, if any."""
    sheet = so_far.sheet if so_far else ()
    table = private_games.table_for(game_id, deal, SEAT, len(sheet) + 1, DEALS, hints=False)
    table = replace(
        table,
        # In this format no pot is shared at the end, so the last deal counts like the others.
        options=replace(table.options, format=StakeMatch.name),
        sheet=sheet,
        conduct=Conduct(judged={YOU: JudgedDeal()}),
    )
    return private_games.opened(Kind.DAILY, table, deal)


def deal_to_judge(attempt: Attempt, game: PrivateGame) -> DealToJudge:
    """What the expert is to be asked about the deal so far.

    A deal in hand is rated too. Otherwise a bad move could be hidden by giving up.
    """
    judged = game.table.conduct.judged[YOU]
    key = f"{attempt.day} {game.table.deal_number}"
    if not game.deal.finished:
        judged = judged._replace(finished=False, key=key)
    return replace(
        judging.deal_to_judge(game.table, game.deal),
        lineup=tuple(attempt.account if each == YOU else each for each in game.table.lineup),
        rated={attempt.account: judged},
        replacing=key,
        difficulty=game.table.game.daily_difficulty,
    )


def progress(table: Table) -> list[int]:
    """The result at the start and after each deal: markers won, or points written off."""
    changes = (
        deal[YOU] + table.net_shared(YOU, number)
        for number, deal in enumerate(table.sheet, start=1)
    )
    return [-table.game.scoring.badness(total) for total in accumulate(changes, initial=0)]
