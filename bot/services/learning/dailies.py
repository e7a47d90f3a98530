"""The daily: beginning one, its result beside the others', and what each morning's message says."""

from dataclasses import dataclass
from functools import partial
from random import Random

from bot.domain.learning import dailies
from bot.domain.learning.dailies import Attempt, ExpertsDeal, Outcome
from bot.domain.learning.daily_scores import Best, Mark
from bot.domain.learning.private_games import PrivateGame
from bot.domain.members import Owner, Person
from bot.errors import Busy, Refused
from bot.runtime.days import day_at, latest_day_anywhere, moment_of, over_everywhere
from bot.runtime.trusted_clock import TrustedClock
from bot.services.expert import ExpertService
from bot.services.guilds import GuildService
from bot.services.learning.private_games import PrivateGameService
from bot.services.scheduler import Scheduler
from bot.storage import members, metadata
from bot.storage.database import Database
from bot.storage.learning import dailies as stored
from bot.storage.learning import private_games
from bot.storage.privacy import fresh_starts
from bot.storage.transaction import Transaction
from engine.core.deal import AnyDeal
from engine.games.registry import GAMES

_NOBODY = 0  # In whose share of the expert's time old dailies are scored.
_BUSY_SECONDS = 6


@dataclass(frozen=True)
class DailyService:
    """Begins members' dailies, and reports their results."""

    _database: Database
    _guilds: GuildService
    _games: PrivateGameService
    _expert: ExpertService
    _scheduler: Scheduler
    _clock: TrustedClock
    _random: Random

    def start(self) -> None:
        """Score, one by one, the dailies that were finished before dailies had scores."""
        self._scheduler.run_after("old dailies", 0, self._score_next)

    async def open(self, guild_id: int, person: Person, game: str) -> PrivateGame:
        """Return the member's daily for today, beginning it if need be.

        An unfinished daily from yesterday is returned first.
        """
        owner = Owner(guild_id, person.user_id)
        async with self._games.turn(owner):
            find = partial(self._current_or_new, owner, person, game)
            found = await self._database.transaction(guild_id, find, gives_way=True)
            if isinstance(found, PrivateGame):
                return found
            deal = await self._expert.daily_deal(owner.user_id, game, found.seed, 1)
            daily = await self._games.after_thinking(owner, dailies.with_deal(found.id, deal))
            add = partial(self._add, owner, found, daily)
            await self._database.transaction(guild_id, add, gives_way=True)
            return daily

    async def outcome(self, owner: Owner, daily: PrivateGame) -> Outcome:
        """Return a finished daily's marks, result and rank."""
        attempt = await stored.find(self._database, daily.table.id)
        if attempt is None or attempt.result is None:
            raise Refused("private-game-gone")
        marks = await stored.marks(self._database, attempt.id)
        marks = marks or await self._score(owner.user_id, owner.guild_id, attempt.id)
        order = await stored.day_order(self._database, owner.guild_id, attempt.game, attempt.day)
        standing = order.standing_of(attempt.account)
        zone = self._guilds.settings(owner.guild_id).time_zone
        is_past = attempt.day < self._today(owner.guild_id)
        next_at = None if is_past else moment_of(attempt.day + 1, zone)
        return Outcome(attempt, standing, marks, dailies.progress(daily.table), next_at)

    async def is_yesterdays(self, guild_id: int, daily_id: int) -> bool:
        attempt = await stored.find(self._database, daily_id)
        return attempt is not None and attempt.day < self._today(guild_id)

    async def experts_deal(self, owner: Owner, daily_id: int, number: int) -> ExpertsDeal:
        """A deal of a finished daily, as the expert plays it."""
        if (own := await self.kept_deal(owner, daily_id, number)) is None:
            raise Refused("private-game-gone")
        experts = await self._expert.experts_deal(owner.user_id, own)
        return ExpertsDeal.of(experts, own, len(await stored.records(self._database, daily_id)))

    async def check_unshared(self, daily_id: int) -> None:
        """Raise `Refused` if this daily's result has already been shared."""
        if await stored.is_shared(self._database, daily_id):
            raise Refused("daily-shared")

    async def note_shared(self, guild_id: int, daily_id: int) -> None:
        await self._database.write(guild_id, partial(stored.note_shared, daily_id=daily_id))

    async def kept_deal(self, owner: Owner, daily_id: int, number: int) -> AnyDeal | None:
        """Return a deal of a finished daily. Earlier, its review would serve as a hint."""
        return await stored.kept_deal(self._database, owner, daily_id, number)

    async def require_over(self, guild_id: int, daily_id: int) -> None:
        """Refuse while somebody could still begin or finish the same daily, in any time zone.

        An admin may change the server's zone, and so bring back a day that has ended there.
        """
        if (attempt := await stored.find(self._database, daily_id)) is None:
            raise Refused("private-game-gone")
        unfinished = await stored.any_unfinished(self._database, guild_id, attempt)
        last_day = attempt.day + 1 if unfinished else attempt.day
        seconds_left = over_everywhere(last_day) - self._clock.earliest()
        if seconds_left > 0:
            time = str(round(self._clock.latest() + seconds_left))
            raise Refused("challenge-daily-is-open", time=time)

    async def best_of(self, guild_id: int, day: int) -> list[Best]:
        """The winners and the number of finishers in each game that was played on a day."""
        orders = [await stored.day_order(self._database, guild_id, game, day) for game in GAMES]
        return list(filter(None, (order.best() for order in orders)))

    async def are_scored_from(self, day: int) -> bool:
        """Whether the ranks of this day and later ones are complete. See `start`."""
        return await stored.latest_unscored(self._database, day) is None

    def _today(self, guild_id: int) -> int:
        return day_at(self._clock.latest(), self._guilds.settings(guild_id).time_zone)

    async def _score_next(self) -> None:
        if unscored := await stored.latest_unscored(self._database):
            try:
                await self._score(_NOBODY, *unscored)
            except Busy:
                self._scheduler.run_after("old dailies", _BUSY_SECONDS, self._score_next)
            else:
                self.start()

    async def _score(self, member: int, guild_id: int, daily_id: int) -> list[Mark]:
        """Mark a finished daily that has no marks, and store them."""
        records = await stored.records(self._database, daily_id)
        marks = await self._expert.mark_daily(member, records)
        save = partial(stored.set_marks, daily_id=daily_id, marks=marks)
        await self._database.write(guild_id, save, gives_way=True)
        self._games.daily_finished.tell(guild_id)
        return marks

    async def _current_or_new(
        self, owner: Owner, person: Person, game: str, tx: Transaction
    ) -> PrivateGame | Attempt:
        """Find the member's current daily, or else make a new attempt, which is not yet stored."""
        zone = (await self._guilds.ensure(tx, owner.guild_id)).settings.time_zone
        now = self._clock.latest()
        today = day_at(now, zone)
        account = (await members.enrol(tx, owner.guild_id, person)).account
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
        online_time = await metadata.online_time(tx, self._clock)
        streak = last.streak_of_next(today, online_time) if last else 1
        until = online_time + moment_of(today + 2, zone) - now
        seed = await stored.seed_for(tx, owner.guild_id, game, today, self._random)
        return Attempt(self._games.new_id(), account, game, today, seed, streak, None, until)

    async def _add(
        self, owner: Owner, attempt: Attempt, daily: PrivateGame, tx: Transaction
    ) -> None:
        member = await members.find(tx, *owner)
        if member is None or member.account != attempt.account:
            raise Refused("private-game-gone")  # They were erased while the expert thought.
        stored.add(tx, owner.guild_id, attempt)
        metadata.write_clock(tx, self._clock)  # So that no restart makes the streak last longer.
        private_games.add(tx, owner, daily, self._clock.latest())
        self._games.note_daily(tx, attempt, daily)
