"""Practice, the guide and Try again: each tap reads, plays and stores one private game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from bot.domain.learning import dailies, private_games
from bot.domain.learning.dailies import Attempt
from bot.domain.learning.private_games import Kind, PrivateGame
from bot.domain.tables.actions import MemberAction
from bot.domain.tables.table import Options, Stage
from bot.domain.tables.transition import Expert
from bot.errors import Refused
from bot.runtime.days import day_at
from bot.services.events import Events
from bot.services.expert import ExpertService
from bot.services.guilds import GuildService
from bot.storage.database import Database
from bot.storage.learning import dailies as stored_dailies
from bot.storage.learning import private_games as stored
from bot.storage.learning.private_games import Owner, Saved
from bot.storage.transaction import Reader, Transaction
from engine.core.deal import AnyDeal

_SEED_BITS = 48
_MOST_REMEMBERED = 500


@dataclass
class PrivateGameService:
    """Begins private games, and applies and stores each action on them."""

    _database: Database
    _guilds: GuildService
    _expert: ExpertService
    _quick_expert: Expert
    _now: Callable[[], float]
    _random: Random
    _events: Events
    _recent: dict[int, Saved] = field(default_factory=dict)  # A cache by id, oldest first.

    async def get(self, owner: Owner, game_id: int) -> PrivateGame:
        return await self._require(self._database, owner, game_id)

    async def unfinished_practice(self, owner: Owner, game: str | None) -> PrivateGame | None:
        """Return the latest unfinished practice of `game`, or of any game if that is None."""
        games = await stored.of_kind(self._database, owner, Kind.PRACTICE)
        going_on = (each for each in games if each.table.stage is not Stage.CLOSED)
        return next((each for each in going_on if game in (None, each.table.game.name)), None)

    async def begin_practice(self, owner: Owner, options: Options, players: int) -> PrivateGame:
        game = private_games.practice(
            self.new_id(), options, players, self._random, self._quick_expert
        )
        return await self._begin(owner, game)

    async def begin_guide(self, owner: Owner, game: str) -> PrivateGame:
        return await self._begin(owner, private_games.lesson(self.new_id(), game, 1, self._random))

    async def begin_retry(
        self, owner: Owner, deal: AnyDeal, seat: int, number: int, move: int
    ) -> PrivateGame:
        """Play on from before one of a seat's moves in a finished deal."""
        position = private_games.before_move(deal, seat, move)
        fresh = await self._expert.deal_afresh(position, self._random.getrandbits(_SEED_BITS))
        if fresh is None:
            raise Refused("no-review")
        game = private_games.retry(self.new_id(), fresh, number, self._random)
        return await self._begin(owner, game)

    async def submit(self, owner: Owner, game_id: int, action: MemberAction) -> PrivateGame:
        """Apply an action and the computers' replies to a game, and store the result."""

        async def work(tx: Transaction) -> PrivateGame:
            before = await self._require(tx, owner, game_id)
            if before.kind is Kind.DAILY:
                game = await self._play_daily(tx, owner, before, action)
            else:
                game = private_games.play(before, action, self._random, self._quick_expert)
            self._save(tx, owner, game)
            return game

        return await self._database.transaction(owner[0], work)

    def new_id(self) -> int:
        return private_games.new_id(self._random)

    async def note_daily(self, tx: Transaction, attempt: Attempt, game: PrivateGame) -> None:
        """Record a step of a daily: its judged moves, a finished deal, and the final result."""
        table = game.table
        await self._events.publish(tx, [dailies.moves_judged(attempt, game)])
        if game.deal.finished:
            stored_dailies.keep_deal(tx, table.id, table.deal_number, game.deal)
        if table.stage is Stage.CLOSED:
            stored_dailies.finish(tx, table.id, dailies.progress(table)[-1])

    async def _begin(self, owner: Owner, game: PrivateGame) -> PrivateGame:
        await self._database.write(owner[0], lambda tx: self._save(tx, owner, game))
        return game

    async def _require(self, reader: Reader, owner: Owner, game_id: int) -> PrivateGame:
        if (game := await stored.find(reader, owner, game_id, self._recent.get(game_id))) is None:
            raise Refused("private-game-gone")
        return game

    def _save(self, tx: Transaction, owner: Owner, game: PrivateGame) -> None:
        self._recent.pop(game.table.id, None)
        self._recent[game.table.id] = stored.save(tx, owner, game, self._now())
        if len(self._recent) > _MOST_REMEMBERED:
            del self._recent[next(iter(self._recent))]

    async def _play_daily(
        self, tx: Transaction, owner: Owner, before: PrivateGame, action: MemberAction
    ) -> PrivateGame:
        if (attempt := await stored_dailies.find(tx, before.table.id)) is None:
            raise Refused("private-game-gone")
        today = day_at(self._now(), self._guilds.settings(owner[0]).time_zone)
        if not attempt.is_current(today):
            raise Refused("daily-lapsed")
        game = dailies.play(before, action, attempt.seed, self._quick_expert)
        await self.note_daily(tx, attempt, game)
        return game
