"""`LeakService`: remembers each member's mistakes, and finds the leaks among them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.domain.coach.drills import is_worth_asking
from bot.domain.coach.leaks import Diagnosis, leaks_of
from bot.domain.members import Owner
from bot.domain.tables.mistakes import MistakeInDeal
from bot.storage import members
from bot.storage.coach import drills, mistakes, pupils
from bot.storage.coach.pupils import Pupil
from bot.storage.database import Database
from bot.storage.transaction import Transaction


@dataclass(frozen=True)
class LeakService:
    _database: Database
    _now: Callable[[], float]

    async def note_deal_of_members(
        self, tx: Transaction, guild_id: int, game: str, made: Mapping[int, Sequence[MistakeInDeal]]
    ) -> None:
        """Remember a judged deal, for each of these accounts that has not been erased."""
        found = await members.by_account(tx, made, guild_id) if made else {}
        for account, member in found.items():
            self.note_deal(tx, Owner(guild_id, member.user_id), game, made[account])

    def note_deal(
        self, tx: Transaction, owner: Owner, game: str, made: Sequence[MistakeInDeal]
    ) -> None:
        """Remember one person's mistakes in a judged deal."""
        pupil = Pupil(*owner, game)
        pupils.touch(tx, pupil, self._now())
        mistakes.add_deal(tx, pupil, [each.mistake for each in made])
        for mistake, trap in made:
            if is_worth_asking(mistake):
                drills.keep(tx, pupil, trap, mistake.habits, is_own=True)

    async def diagnosis(self, owner: Owner, game: str) -> Diagnosis:
        history = await mistakes.history(self._database, Pupil(*owner, game))
        return Diagnosis(game, history.deals, leaks_of(history))

    async def games_played(self, owner: Owner) -> list[str]:
        return await pupils.games_played(self._database, owner)
