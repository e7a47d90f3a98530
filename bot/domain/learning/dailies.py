"""The daily: five deals, the same for everybody in a server that day.

A *day* is a date's ordinal. A *seed* is a secret from which all of a daily's cards follow.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from random import Random
from typing import NamedTuple

from bot.domain.learning import private_games
from bot.domain.learning.private_games import YOU, Kind, PrivateGame
from bot.domain.tables import actions, judging
from bot.domain.tables.judging import DealToJudge
from bot.domain.tables.table import Stage, Table
from engine.core.moves import Move
from engine.core.views import SeatView, seat_view
from engine.games.registry import rules_for

DEALS = 5
KEPT_DAYS = 30
MORNING_HOUR = 8
_MOST_NAMED = 5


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


class DailyRank(NamedTuple):
    rank: int | None  # None for a member who is off the lists.
    finishers: int


class Finisher(NamedTuple):
    account: int
    name: str
    result: int
    finished_at: float
    rank: int


class DayOrder(NamedTuple):
    """The listed members who finished one game's daily on one day, best first."""

    game: str
    day: int
    finishers: list[Finisher]

    def standing_of(self, account: int) -> DailyRank:
        rank = next((each.rank for each in self.finishers if each.account == account), None)
        return DailyRank(rank, len(self.finishers))

    def best(self) -> "Best | None":
        winners = [each for each in self.finishers if each.rank == 1][:_MOST_NAMED]
        if not winners:
            return None
        names = [each.name for each in winners]
        return Best(self.game, winners[0].result, names, len(self.finishers))


class Outcome(NamedTuple):
    """A finished daily. `own` and `experts` are results deal by deal."""

    attempt: Attempt
    standing: DailyRank
    own: list[int]
    experts: list[int]
    next_at: float


class Best(NamedTuple):
    """Those who share the best result of one game on one day."""

    game: str
    result: int
    names: list[str]
    finishers: int


def begin(game_id: int, game: str, seed: str) -> PrivateGame:
    rules = rules_for(game, {})
    options = private_games.against_experts(rules, DEALS, hints=False)
    players = private_games.usual_players(rules)
    return private_games.begin(Kind.DAILY, game_id, options, players, _shuffler(seed, 0))


def play(game: PrivateGame, action: actions.MemberAction, seed: str) -> PrivateGame:
    return private_games.play(game, action, _shuffler(seed, game.table.deal_number))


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
    )


def played_by(choose: Callable[[SeatView], Move], game: str, seed: str) -> Table:
    """The same daily, with every seat's moves chosen by one function."""
    daily = begin(0, game, seed)  # It is never stored, so it needs no id.
    while daily.table.stage is not Stage.CLOSED:
        if daily.table.stage is Stage.RESTING:
            daily = play(daily, actions.NextDeal(), seed)
            continue
        move = choose(seat_view(daily.deal, daily.deal.on_turn))
        if daily.awaits_expert:
            daily = private_games.with_replies(daily, [move])
        else:
            daily = play(daily, actions.MakeMove(daily.table.deal_number, None, move), seed)
    return daily.table


def progress(table: Table) -> list[int]:
    """The result at the start and after each deal: markers won, or points written off."""
    changes = (
        deal[YOU] + table.net_shared(YOU, number)
        for number, deal in enumerate(table.sheet, start=1)
    )
    return [-table.game.scoring.badness(total) for total in accumulate(changes, initial=0)]


def _shuffler(seed: str, deals_played: int) -> Random:
    """A new generator for each deal, so that earlier play cannot change its cards."""
    return Random(f"{seed} {deals_played}")
