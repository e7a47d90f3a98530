"""`ExpertService`: every question to the expert, which thinks in a process of its own."""

import logging
import time
from collections.abc import Callable, Collection, Hashable
from functools import partial
from typing import TypeVar

from async_lru import alru_cache

from bot.domain.learning.daily_scores import Mark
from bot.domain.tables.judging import DealToJudge, DealVerdict
from bot.errors import Busy
from bot.runtime.fair_queue import TABLE, Claimant, FairQueue
from bot.runtime.worker_process import WorkerProcess
from bot.services import expert_questions as questions
from bot.services.expert_questions import Work
from engine.ai.advice import Advice, FirstTry, Ruling, RulingSoFar
from engine.ai.puzzles import PuzzleSearch
from engine.ai.report import Report, ReviewSoFar
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.views import SeatView
from engine.record import from_json, to_json

T = TypeVar("T")

log = logging.getLogger(__name__)

_SECONDS_TO_CLEAR_THE_QUEUE = 1.0
_SHORTEST_THOUGHT_MILLISECONDS = 5
_PATIENCE_SECONDS = 4.0
_SENT_AT_ONCE = 2  # So that the worker need not wait for its next question.
_ANALYSES_AT_ONCE = 3
_DELAY_OF_ANALYSIS_SECONDS = 0.05  # About as long as a hint takes.
_SECONDS_BETWEEN_PIECES = 0.1  # The pace that long work keeps while others are waiting.
_HINTS_REMEMBERED = _REVIEWS_REMEMBERED = 200
_DAILY_DEALS_REMEMBERED = 2000


class ExpertService:
    """Queues questions for the worker process, with the tables' first.

    A method that takes a `member` does the work in that member's share, and raises `Busy` if the
    worker is behind or has died.
    """

    def __init__(self, milliseconds: int) -> None:
        self.answered = 0  # Moves that were asked for at tables.
        self.unanswered = 0
        self._milliseconds = milliseconds
        self._worker = WorkerProcess()
        self._queue = FairQueue(patience=_PATIENCE_SECONDS, at_once=_SENT_AT_ONCE)
        # Without this limit, long questions would crowd out the moves of private games.
        self._analysing = FairQueue(patience=_PATIENCE_SECONDS, at_once=_ANALYSES_AT_ONCE)
        self._clear_by = 0.0  # When the moves now in the queue should all be chosen.
        # A question that is being answered, or has been, is not asked again.
        self._hints = alru_cache(_HINTS_REMEMBERED, key=_whoever_asks)(self._hint)
        self._reviews = alru_cache(_REVIEWS_REMEMBERED, key=_whoever_asks)(self._review)
        self._daily_deals = alru_cache(_DAILY_DEALS_REMEMBERED, key=_whoever_asks)(self._daily_deal)

    async def choose(self, view: SeatView) -> Move | None:
        """Search for an expert's move at a table. None if the worker is behind or has died."""
        self._clear_by = time.monotonic() + _SECONDS_TO_CLEAR_THE_QUEUE
        try:
            async with self._queue.turn(TABLE):
                move = await self._worker.run(partial(questions.think, view, self._allowance()))
        except Busy:
            self.unanswered += 1
            return None
        self.answered += 1
        return move

    async def play_on(
        self, member: Claimant, deal: AnyDeal, experts: Collection[int], stand_ins: Collection[int]
    ) -> list[Move]:
        """The deal's next moves, chosen without a search, while one of these seats is on turn."""
        record = to_json(deal)
        return await self._ask(member, partial(questions.play_on, record, experts, stand_ins))

    async def judge(self, member: Claimant, deals: list[DealToJudge]) -> list[DealVerdict | None]:
        """The verdict on each deal, or None for one that is damaged."""
        return await self._ask(member, partial(questions.judge_deals, deals))

    async def hint(self, member: int, deal: AnyDeal) -> Advice:
        """Advice for the seat on turn. It is never hurried, so that it is the same each time."""
        return await self._hints(member, to_json(deal))

    async def rule(self, member: int, position: AnyDeal, first: FirstTry, move: Move) -> Ruling:
        """The verdict on a second try by the seat on turn."""
        question = partial(questions.rule_further, to_json(position), first, move)
        ruling = (await self._in_pieces(member, question, RulingSoFar())).ruling
        assert ruling is not None
        return ruling

    async def review(
        self, member: int, deal: AnyDeal, seat: int, *, networks_only: bool = False
    ) -> Report:
        """Review one seat's play in a finished deal. A daily's deal takes `networks_only`."""
        return await self._reviews(member, to_json(deal), seat, networks_only)

    async def daily_deal(self, member: int, game: str, seed: str, number: int) -> AnyDeal:
        """One of a daily's deals, before its first move."""
        return from_json(await self._daily_deals(member, game, seed, number))

    async def mark_daily(self, member: int, records: list[str]) -> list[Mark]:
        """Mark the decisions in each of a daily's deals, given their records."""
        # As one question, the five would hold up everybody else's moves.
        return [await self._ask(member, partial(questions.mark_deal, each)) for each in records]

    async def experts_deal(self, member: int, deal: AnyDeal) -> AnyDeal:
        """A deal's cards, as the expert plays them in every seat."""
        return from_json(await self._ask(member, partial(questions.experts_deal, to_json(deal))))

    async def deal_afresh(self, member: int, position: AnyDeal, seed: int) -> AnyDeal | None:
        """Shuffle the cards that the seat on turn has not seen. None if no shuffle fits."""
        question = partial(questions.deal_afresh, to_json(position), seed)
        record = await self._ask(member, question)
        return from_json(record) if record else None

    async def find_puzzles(self, member: int, search: PuzzleSearch) -> PuzzleSearch:
        """Carry a search for a drill's puzzles to its end."""
        return await self._in_pieces(member, questions.search_for_puzzles, search)

    async def deal_for_others(
        self, member: int, deal: AnyDeal, seat: int, people: Collection[int], seed: int
    ) -> AnyDeal:
        """A finished deal as it began, for a challenge. `people` are the seats of its members."""
        question = partial(questions.deal_for_others, to_json(deal), seat, people, seed)
        return from_json(await self._ask(member, question))

    async def close(self) -> None:
        log.info("Expert moves: %d; made by plain instead: %d", self.answered, self.unanswered)
        await self._worker.close()

    async def _hint(self, member: int, record: str) -> Advice:
        return await self._ask(member, partial(questions.hint, record), _DELAY_OF_ANALYSIS_SECONDS)

    async def _review(self, member: int, record: str, seat: int, networks_only: bool) -> Report:
        question = partial(questions.review_further, record, seat)
        begun = ReviewSoFar(networks_only=networks_only)
        return (await self._in_pieces(member, question, begun)).report

    async def _daily_deal(self, member: int, game: str, seed: str, number: int) -> str:
        question = partial(questions.daily_deal, game, seed, number)
        return await self._ask(member, question, _DELAY_OF_ANALYSIS_SECONDS)

    async def _in_pieces(self, member: int, further: Callable[[Work], Work], work: Work) -> Work:
        """Ask for piece after piece of some long work, until it is done.

        Each piece is due at a time counted from the start, so that in a rush the work waits
        through the queue once, and not once for each piece.
        """
        async with self._analysing.turn(member):
            due = time.monotonic()
            while not work.is_done:
                due += _SECONDS_BETWEEN_PIECES
                work = await self._ask(member, partial(further, work), due - time.monotonic())
        return work

    async def _ask(self, member: Claimant, question: Callable[[], T], delay: float = 0) -> T:
        async with self._queue.turn(member, delay):
            return await self._worker.run(question)

    def _allowance(self) -> float:
        """The milliseconds to allow for one move. They shrink as the queue grows."""
        share = 1000 * (self._clear_by - time.monotonic()) / (self._queue.tables_waiting + 1)
        return min(self._milliseconds, max(share, _SHORTEST_THOUGHT_MILLISECONDS))


def _whoever_asks(_member: int, *question: Hashable) -> Hashable:
    """The key under which an answer is remembered."""
    return question
