"""The daily: five deals, the same for everybody in a server that day.

A *day* is a date's ordinal. A *seed* is a secret from which all of a daily's cards follow.
"""

from itertools import accumulate
from random import Random
from typing import NamedTuple

from bot.domain.learning import private_games
from bot.domain.learning.private_games import YOU, Kind, PrivateGame
from bot.domain.tables import actions
from bot.domain.tables.events import MovesJudged
from bot.domain.tables.table import Stage, Table
from bot.domain.tables.transition import Expert
from engine.games.registry import rules_for

DEALS = 5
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

    def is_current(self, today: int) -> bool:
        """Whether it is today's, or is yesterday's and can still be finished."""
        is_unfinished = self.result is None
        earliest_day = today - 1 if is_unfinished else today
        return self.day >= earliest_day


class DailyRank(NamedTuple):
    rank: int
    finishers: int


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


def begin(game_id: int, game: str, seed: str, expert: Expert) -> PrivateGame:
    rules = rules_for(game, {})
    options = private_games.against_experts(rules, DEALS, hints=False)
    players = private_games.usual_players(rules)
    return private_games.begin(Kind.DAILY, game_id, options, players, _shuffler(seed, 0), expert)


def play(game: PrivateGame, action: actions.MemberAction, seed: str, expert: Expert) -> PrivateGame:
    return private_games.play(game, action, _shuffler(seed, game.table.deal_number), expert)


def moves_judged(attempt: Attempt, game: PrivateGame) -> MovesJudged:
    """The verdict on the deal so far.

    A daily is rated after every move. Otherwise a bad move could be hidden by giving up.
    """
    judged = game.table.conduct.judged[YOU]
    key = f"{attempt.day} {game.table.deal_number}"
    if not game.deal.finished:
        judged = judged._replace(finished=False, key=key)
    return MovesJudged(attempt.game, {attempt.account: judged}, replacing=key)


def played_by_expert(game: str, seed: str, expert: Expert) -> Table:
    """The same daily, with the expert in the member's seat."""
    daily = begin(0, game, seed, expert)  # It is never stored, so it needs no id.
    while daily.table.stage is not Stage.CLOSED:
        action: actions.MemberAction = actions.NextDeal()
        if daily.table.stage is Stage.PLAYING:
            action = actions.MakeMove(daily.table.deal_number, None, expert.choose(daily.view))
        daily = play(daily, action, seed, expert)
    return daily.table


def progress(table: Table) -> list[int]:
    """The result at the start and after each deal: markers won, or points written off."""
    changes = (
        deal[YOU] + sum(shared.net(YOU) for shared in table.shared_after(number))
        for number, deal in enumerate(table.sheet, start=1)
    )
    return [-table.game.scoring.badness(total) for total in accumulate(changes, initial=0)]


def _shuffler(seed: str, deals_played: int) -> Random:
    """A new generator for each deal, so that earlier play cannot change its cards."""
    return Random(f"{seed} {deals_played}")
