"""The daily: beginning one, its result beside the others', and what each morning's message says."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random

from bot.domain.learning import dailies
from bot.domain.learning.dailies import Attempt, Best, Outcome
from bot.domain.learning.private_games import PrivateGame
from bot.domain.members import Person
from bot.domain.tables.transition import Expert
from bot.errors import Refused
from bot.runtime.days import day_at, latest_day_anywhere, moment_of
from bot.services.guilds import GuildService
from bot.services.learning.private_games import PrivateGameService
from bot.storage import members
from bot.storage.database import Database
from bot.storage.learning import dailies as stored
from bot.storage.learning import private_games
from bot.storage.learning.private_games import Owner
from bot.storage.privacy import fresh_starts
from bot.storage.transaction import Transaction
from engine.core.deal import AnyDeal
from engine.games.registry import GAMES

_played_by_expert = lru_cache(maxsize=64)(dailies.played_by_expert)


@dataclass(frozen=True)
class DailyService:
    """Begins members' dailies, and reports their results."""

    _database: Database
    _guilds: GuildService
    _games: PrivateGameService
    _quick_expert: Expert
    _now: Callable[[], float]
    _random: Random

    async def open(self, guild_id: int, person: Person, game: str) -> PrivateGame:
        """Return the member's daily for today, beginning it if need be.

        An unfinished daily from yesterday is returned first.
        """
        owner = guild_id, person.user_id

        async def work(tx: Transaction) -> PrivateGame:
            zone = (await self._guilds.ensure(tx, guild_id)).settings.time_zone
            now = self._now()
            today = day_at(now, zone)
            account = (await members.enrol(tx, guild_id, person)).account
            last = await stored.latest(tx, account, game, latest_day_anywhere(now))
            if last and last.is_current(today):
                found = await private_games.find(tx, owner, last.id)
                if found:
                    return found
            # Erasing one's data must not give a second attempt at the same cards.
            erased = await fresh_starts.last_dailies(tx, *owner, now)
            last_day = max(last.day if last else 0, erased.get(game, 0))
            if last_day >= today:
                raise Refused("daily-played", time=str(int(moment_of(last_day + 1, zone))))
            streak = 1
            if last and last.result is not None and last.day == today - 1:
                streak = last.streak + 1
            seed = await stored.seed_for(tx, guild_id, game, today, self._random)
            daily = dailies.begin(self._games.new_id(), game, seed, self._quick_expert)
            attempt = Attempt(daily.table.id, account, game, today, seed, streak, None)
            stored.add(tx, guild_id, attempt)
            private_games.save(tx, owner, daily, now)
            await self._games.note_daily(tx, attempt, daily)
            return daily

        return await self._database.transaction(guild_id, work)

    async def outcome(self, guild_id: int, daily: PrivateGame) -> Outcome:
        """Return a finished daily's result, its rank, and the expert's on the same cards."""
        attempt = await stored.find(self._database, daily.table.id)
        if attempt is None or attempt.result is None:
            raise Refused("private-game-gone")
        standing = await stored.standing(self._database, guild_id, attempt)
        theirs = await asyncio.to_thread(
            _played_by_expert, attempt.game, attempt.seed, self._quick_expert
        )
        next_at = moment_of(attempt.day + 1, self._guilds.settings(guild_id).time_zone)
        own, experts = map(dailies.progress, (daily.table, theirs))
        return Outcome(attempt, standing, own, experts, next_at)

    async def check_unshared(self, daily_id: int) -> None:
        """Raise `Refused` if this daily's result has already been shared."""
        if await stored.is_shared(self._database, daily_id):
            raise Refused("daily-shared")

    async def note_shared(self, guild_id: int, daily_id: int) -> None:
        await self._database.write(guild_id, partial(stored.note_shared, daily_id=daily_id))

    async def kept_deal(self, owner: Owner, daily_id: int, number: int) -> AnyDeal | None:
        """Return a deal of a finished daily. Earlier, its review would serve as a hint."""
        return await stored.kept_deal(self._database, owner, daily_id, number)

    async def best_of(self, guild_id: int, day: int) -> list[Best]:
        found = [await stored.best(self._database, guild_id, game, day) for game in GAMES]
        return list(filter(None, found))

    async def days_posted(self) -> dict[int, int]:
        """Return the day of each server's latest morning message, ignoring future days."""
        return await stored.days_posted(self._database, latest_day_anywhere(self._now()))

    async def note_posted(self, guild_id: int, day: int) -> None:
        await self._database.write(
            guild_id, partial(stored.note_posted, guild_id=guild_id, day=day)
        )
