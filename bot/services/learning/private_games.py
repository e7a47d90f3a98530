"""Practice, the guide and Try again. At a tap the expert thinks first, and then all is stored."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.domain.learning import dailies, private_games
from bot.domain.learning.challenges import Result, result_of
from bot.domain.learning.dailies import Attempt
from bot.domain.learning.own_deals import OwnDeal
from bot.domain.learning.private_games import YOU, Kind, PrivateGame
from bot.domain.members import Owner
from bot.domain.reports import Totals, totals_of
from bot.domain.tables import judging
from bot.domain.tables.actions import MemberAction, NextDeal
from bot.domain.tables.judging import DealVerdict
from bot.domain.tables.mistakes import MistakeInDeal
from bot.domain.tables.options import Options
from bot.domain.tables.table import Stage
from bot.errors import Refused
from bot.runtime.days import day_at
from bot.runtime.fair_queue import FairQueue
from bot.runtime.listeners import Listeners
from bot.services.coach.leaks import LeakService
from bot.services.expert import ExpertService
from bot.services.guilds import GuildService
from bot.services.judging import JudgingService
from bot.storage import statistics
from bot.storage.database import Database
from bot.storage.learning import challenges as stored_challenges
from bot.storage.learning import dailies as stored_dailies
from bot.storage.learning import private_games as stored
from bot.storage.learning.private_games import Saved
from bot.storage.transaction import Transaction
from engine.ai.advice import FirstTry
from engine.record import from_json, to_json

_SEED_BITS = 48
_MOST_REMEMBERED = 500
_TAPS_AT_ONCE = 16
_PATIENCE_SECONDS = 1.0


@dataclass
class PrivateGameService:
    """Begins private games, and applies and stores each action on them.

    Whatever changes a game may raise `Busy`, and has then changed nothing.
    """

    _database: Database
    _guilds: GuildService
    _expert: ExpertService
    _judging: JudgingService
    _leaks: LeakService
    _now: Callable[[], float]
    _random: Random

    def __post_init__(self) -> None:
        self.daily_finished: Listeners[int] = Listeners()  # Told the id of the server.
        self.challenge_finished: Listeners[int] = Listeners()  # The same.
        self._recent: dict[int, Saved] = {}  # A cache by id, oldest first.
        self._queue = FairQueue(patience=_PATIENCE_SECONDS, at_once=_TAPS_AT_ONCE)

    def turn(self, owner: Owner) -> AbstractAsyncContextManager[None]:
        """Wait until a member may change their games. Nobody else does during the block."""
        return self._queue.turn(owner.user_id)

    async def get(self, owner: Owner, game_id: int) -> PrivateGame:
        game = await stored.find(self._database, owner, game_id, self._recent.get(game_id))
        if game is None:
            raise Refused("private-game-gone")
        return game

    async def unfinished(self, owner: Owner, kind: Kind, game: str | None) -> PrivateGame | None:
        """Return the latest unfinished one of a kind in `game`, or of any game if that is None."""
        games = await stored.of_kind(self._database, owner, kind)
        going_on = (each for each in games if each.table.stage is not Stage.CLOSED)
        return next((each for each in going_on if game in (None, each.table.game.name)), None)

    async def result_to_beat(self, game: PrivateGame) -> Result | None:
        """The challenger's result, if this is a finished attempt at a challenge that lists it."""
        if game.kind is not Kind.CHALLENGE or not game.deal.finished:
            return None
        return await stored_challenges.result_to_beat(self._database, game.table.id)

    async def begin_practice(self, owner: Owner, options: Options, players: int) -> PrivateGame:
        game = private_games.practice(self.new_id(), options, players, self._random)
        return await self._begin(owner, game)

    async def open_guide(self, owner: Owner, game: str) -> PrivateGame:
        """Return the guide to a game where it was left, or begin it if none is under way."""
        if going_on := await self.unfinished(owner, Kind.GUIDE, game):
            return going_on
        return await self._begin(owner, private_games.lesson(self.new_id(), game, 1))

    async def begin_retry(self, owner: Owner, own: OwnDeal, move_number: int) -> PrivateGame:
        """Play on from before one of a member's moves in a finished deal."""
        position = private_games.before_move(own.deal, own.seat, move_number)
        first = FirstTry(own.deal.moves[len(position.moves)], networks_only=own.is_daily)
        seed = self._random.getrandbits(_SEED_BITS)
        if (fresh := await self._expert.deal_afresh(owner.user_id, position, seed)) is None:
            raise Refused("no-review")
        game = private_games.retry(self.new_id(), fresh, own.number, first)
        return await self._begin(owner, game)

    async def submit(self, owner: Owner, game_id: int, action: MemberAction) -> PrivateGame:
        """Apply an action and the computers' replies to a game, and store the result."""
        async with self.turn(owner):
            before = await self.get(owner, game_id)
            if before.kind is Kind.DAILY:
                return await self._submit_daily(owner, before, action)
            moved = private_games.play(before, action, self._random)
            if before.second_try and before.second_try.ruling is None:
                first, second = before.second_try.first, moved.deal.moves[len(before.deal.moves)]
                ruling = await self._expert.rule(owner.user_id, before.deal, first, second)
                moved = private_games.with_ruling(moved, first, ruling)
            game, verdict = await self._judged(owner, await self.after_thinking(owner, moved))

            async def save(tx: Transaction) -> None:
                self._update(game, tx)
                if verdict and YOU in verdict.mistakes:
                    await self._tell_coach(tx, owner, game, verdict.mistakes[YOU])
                if game.kind is Kind.CHALLENGE:
                    self.note_challenge(tx, owner.guild_id, game)

            await self._database.transaction(owner.guild_id, save, gives_way=True)
            return game

    def new_id(self) -> int:
        return private_games.new_id(self._random)

    async def after_thinking(self, owner: Owner, game: PrivateGame) -> PrivateGame:
        """Have the experts reply."""
        while game.awaits_expert:
            moves = await self._expert.play_on(owner.user_id, game.deal, game.computer_seats, ())
            game = private_games.with_replies(game, moves)
        return game

    async def _judged(
        self, owner: Owner, game: PrivateGame
    ) -> tuple[PrivateGame, DealVerdict | None]:
        """Judge a deal of practice that has just finished, for the summary and the leaks."""
        verdict = None
        if game.kind is Kind.PRACTICE and game.table.deal_number in game.table.conduct.unjudged:
            asked = judging.deal_to_judge(game.table, game.deal)
            (verdict,) = await self._expert.judge(owner.user_id, [asked])
        return private_games.with_verdict(game, verdict) if verdict else game, verdict

    async def _tell_coach(
        self, tx: Transaction, owner: Owner, game: PrivateGame, made: list[MistakeInDeal]
    ) -> None:
        """Note a deal that was played in a server, unless its player was erased meanwhile."""
        if owner.guild_id and await stored.has_played(tx, owner):
            await self._guilds.ensure(tx, owner.guild_id)  # Only a known server is ever purged.
            self._leaks.note_deal(tx, owner, game.table.game.name, made)

    def note_daily(self, tx: Transaction, attempt: Attempt, game: PrivateGame) -> None:
        """Record a step of a daily: its moves to judge for the rating, and a finished deal."""
        table, in_hand = game.table, not game.deal.finished
        self._judging.add_daily(tx, attempt.id, dailies.deal_to_judge(attempt, game), in_hand)
        if not in_hand:
            stored_dailies.keep_deal(tx, table.id, table.deal_number, game.deal)

    def note_challenge(self, tx: Transaction, guild_id: int, game: PrivateGame) -> None:
        """Record the result of an attempt at a challenge, if it is finished."""
        if game.deal.finished:
            stored_challenges.finish_attempt(tx, game.table.id, result_of(game.deal, game.seat))
            tx.after_commit(partial(self.challenge_finished.tell, guild_id))

    async def _submit_daily(
        self, owner: Owner, before: PrivateGame, action: MemberAction
    ) -> PrivateGame:
        """As `submit`. The last move is stored together with the score, or not at all."""
        attempt = await self._current_attempt(owner, before.table.id)
        moved = private_games.play(before, action, self._random)
        if isinstance(action, NextDeal):  # That only checked the tap: a daily's deals are chosen.
            number = before.table.deal_number + 1
            deal = await self._expert.daily_deal(owner.user_id, attempt.game, attempt.seed, number)
            moved = dailies.with_deal(attempt.id, deal, before.table)
        game, marks, totals = await self.after_thinking(owner, moved), None, []
        if game.table.stage is Stage.CLOSED:
            records = [
                *await stored_dailies.records(self._database, attempt.id),
                to_json(game.deal),
            ]
            marks = await self._expert.mark_daily(owner.user_id, records)
            # Added all at once, or the public profile would tell how each of today's deals goes.
            totals = [_totals(record, game.seat) for record in records]

        def save(tx: Transaction) -> None:
            self._update(game, tx)
            self.note_daily(tx, attempt, game)
            if marks:
                stored_dailies.finish(tx, attempt.id, dailies.progress(game.table)[-1], self._now())
                stored_dailies.set_marks(tx, attempt.id, marks)
                for more in *totals, Totals(dailies=1):
                    statistics.add(tx, attempt.account, more._replace(biggest_pot=0))
                tx.after_commit(partial(self.daily_finished.tell, owner.guild_id))

        await self._database.write(owner.guild_id, save, gives_way=True)
        return game

    def _update(self, game: PrivateGame, tx: Transaction) -> None:
        self._remember(stored.update(tx, game, self._now()))

    async def _begin(self, owner: Owner, dealt: PrivateGame) -> PrivateGame:
        async with self.turn(owner):
            game, _ = await self._judged(owner, await self.after_thinking(owner, dealt))

            def save(tx: Transaction) -> None:
                self._remember(stored.add(tx, owner, game, self._now()))

            await self._database.write(owner.guild_id, save, gives_way=True)
            return game

    def _remember(self, saved: Saved) -> None:
        self._recent.pop(saved.game.table.id, None)
        self._recent[saved.game.table.id] = saved
        if len(self._recent) > _MOST_REMEMBERED:
            del self._recent[next(iter(self._recent))]

    async def _current_attempt(self, owner: Owner, daily_id: int) -> Attempt:
        if (attempt := await stored_dailies.find(self._database, daily_id)) is None:
            raise Refused("private-game-gone")
        today = day_at(self._now(), self._guilds.settings(owner.guild_id).time_zone)
        if not attempt.is_current(today):
            raise Refused("daily-lapsed")
        return attempt


def _totals(record: str, seat: int) -> Totals:
    """What a daily's deal adds to a member's record. A damaged one adds nothing."""
    try:
        return totals_of(from_json(record), seat)
    except ValueError:
        return Totals()
