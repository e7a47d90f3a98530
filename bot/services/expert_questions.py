"""The functions that run in the expert's worker process.

Each imports the expert when it is called, so that the bot's own process need not load numpy. A deal
travels as the text of its record, because its rules hold functions.
"""

from collections.abc import Callable, Collection
from functools import partial
from time import process_time
from typing import TypeVar

from bot.domain.learning import daily_deals, daily_scores
from bot.domain.learning.challenges import result_of
from bot.domain.learning.daily_deals import SEAT
from bot.domain.learning.daily_scores import Mark
from bot.domain.tables import judging
from bot.domain.tables.judging import DealToJudge, DealVerdict
from bot.runtime.cpu_budget import CpuBudget
from engine.ai.advice import Advice, FirstTry, RulingSoFar
from engine.ai.puzzles import PuzzleSearch
from engine.ai.report import ReviewSoFar
from engine.core.moves import Move
from engine.core.views import SeatView, seat_view
from engine.games.registry import game_of
from engine.record import from_json, from_record, to_json

Work = TypeVar("Work", ReviewSoFar, RulingSoFar, PuzzleSearch)
"""Long work, which is done in short pieces."""

_SECONDS_AT_A_TIME = 0.02


def think(view: SeatView, milliseconds: float) -> Move:
    """Search for the best move, within a budget of CPU time."""
    from engine.ai import expert
    from engine.search.network import shipped

    shipped(view.public.rules.game)  # Load the networks before the budget starts to run.
    return expert.choose(view, CpuBudget(milliseconds))


def hint(record: str) -> Advice:
    """Advise the seat on turn."""
    from engine.ai import coaching

    deal = from_json(record)
    return coaching.advise(seat_view(deal, deal.on_turn))


def rule_further(record: str, first: FirstTry, second: Move, so_far: RulingSoFar) -> RulingSoFar:
    """Go on with the verdict on a second try by the seat on turn, for a moment."""
    from engine.ai import coaching

    deal = from_json(record)
    rule = partial(coaching.rule_further, seat_view(deal, deal.on_turn), first, second)
    return _for_a_moment(rule, so_far)


def play_on(record: str, experts: Collection[int], stand_ins: Collection[int]) -> list[Move]:
    """Choose the next moves of these seats, without a search."""
    from engine.ai import judge

    return judge.play_on(from_json(record), experts, stand_ins)


def judge_deals(deals: list[DealToJudge]) -> list[DealVerdict | None]:
    """Judge each deal. One that cannot be judged gets None, and does not hold up the others."""
    from engine.ai.judge import judge_moves
    from engine.ai.luck import luck_by_seat

    verdicts: list[DealVerdict | None] = []
    for asked in deals:
        try:
            deal = from_record(asked.record)
            moves = judge_moves(deal, asked.own_moves)
            verdicts.append(judging.sum_up(asked, moves, luck_by_seat(deal)))
        except Exception:
            verdicts.append(None)
    return verdicts


def daily_deal(game: str, seed: str, number: int) -> str:
    """Choose one of a daily's deals."""
    from engine.ai import judge

    return to_json(daily_deals.chosen(game, seed, number, judge.values))


def mark_deal(record: str) -> Mark:
    """Mark a daily's deal by the decisions that its review shows, and play it as the expert would.

    A damaged one loses nothing, so that its daily can still be finished and ranked.
    """
    from engine.ai import judge, review

    try:
        deal = from_json(record)
    except ValueError:
        return Mark()
    decisions = review.review(deal, daily_deals.SEAT, networks_only=True)
    faults = [(each.grade, each.settled.cost) for each in decisions if each.grade]
    experts_result = result_of(judge.played_by_experts(deal), SEAT)
    return daily_scores.mark(game_of(deal.rules).scoring, faults, experts_result)


def experts_deal(record: str) -> str:
    """The same cards, with the expert in every seat."""
    from engine.ai import judge

    return to_json(judge.played_by_experts(from_json(record)))


def review_further(record: str, seat: int, so_far: ReviewSoFar) -> ReviewSoFar:
    """Go on with the review of one seat's play, for a moment."""
    from engine.ai import review

    return _for_a_moment(partial(review.review_further, from_json(record), seat), so_far)


def search_for_puzzles(search: PuzzleSearch) -> PuzzleSearch:
    """Go on with the search for a drill's puzzles, for a moment."""
    from engine.ai.puzzle_search import search_further

    return _for_a_moment(search_further, search)


def deal_afresh(record: str, seed: int) -> str | None:
    """Reshuffle the cards that the seat on turn has not seen."""
    from engine.ai.redeal import redeal

    fresh = redeal(from_json(record), seed)
    return to_json(fresh) if fresh else None


def deal_for_others(record: str, seat: int, people: Collection[int], seed: int) -> str:
    """A finished deal as it began, without the cards that other people kept to themselves."""
    from engine.ai.redeal import for_others

    return to_json(for_others(from_json(record), seat, people, seed))


def _for_a_moment(further: Callable[[Work], Work], work: Work) -> Work:
    """Do pieces of some work until it is done, or it is time to let other questions in."""
    until = process_time() + _SECONDS_AT_A_TIME
    while not work.is_done and process_time() < until:
        work = further(work)
    return work
