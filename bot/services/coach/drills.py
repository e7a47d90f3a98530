"""`DrillService`: finds a drill's questions, takes the answers, and plans what comes back when."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.domain.coach import drills
from bot.domain.coach.drills import Drill
from bot.domain.learning.private_games import new_id
from bot.domain.members import Owner
from bot.errors import Refused
from bot.services.coach.leaks import LeakService
from bot.services.expert import ExpertService
from bot.services.guilds import GuildService
from bot.storage.coach import drills as stored
from bot.storage.coach import pupils
from bot.storage.coach.pupils import Pupil
from bot.storage.database import Database
from bot.storage.transaction import Reader, Transaction


@dataclass(frozen=True)
class DrillService:
    """A tap that is repeated or out of date changes nothing, and gets the drill as it stands."""

    _database: Database
    _guilds: GuildService
    _leaks: LeakService
    _expert: ExpertService
    _now: Callable[[], float]
    _random: Random

    async def open(self, owner: Owner, game: str) -> Drill:
        """Go on with the unfinished drill, or begin one. Raises `Busy`."""
        pupil = Pupil(*owner, game)
        drill = await stored.latest(self._database, pupil)
        if drill and not drill.is_answered:
            return drill
        return await self._ask_after(pupil, drill)

    async def next_question(self, owner: Owner, game: str, drill_id: int) -> Drill:
        pupil = Pupil(*owner, game)
        drill = await _find(self._database, pupil, drill_id)
        goes_on = drill.is_answered and not drill.is_over
        return await self._ask_after(pupil, drill) if goes_on else drill

    async def answer(
        self, owner: Owner, game: str, drill_id: int, number: int, choice: int
    ) -> Drill:
        pupil = Pupil(*owner, game)

        async def answer(tx: Transaction) -> Drill:
            drill = await _find(tx, pupil, drill_id)
            if drill.number == number and not drill.is_answered:
                drill = drill.answered(choice)
                stored.save(tx, pupil, drill)
                self._plan_return(tx, pupil, drill)
            return drill

        return await self._database.transaction(owner.guild_id, answer, gives_way=True)

    async def _ask_after(self, pupil: Pupil, before: Drill | None) -> Drill:
        """Find and store the next question of a drill, or the first of a new one."""
        owner, random = Owner(pupil.guild_id, pupil.user_id), self._random
        going_on = before if before and not before.is_over else None
        drill_id = going_on.id if going_on else new_id(random)
        if before is None:
            enrol = partial(self._enrol, pupil)
            await self._database.transaction(pupil.guild_id, enrol, gives_way=True)
        leaks = (await self._leaks.diagnosis(owner, pupil.game)).leaks
        due = await stored.due(self._database, pupil, drill_id, self._now())
        positions = drills.most_urgent(due, leaks, random)
        wanted = drills.search_for(pupil.game, positions, leaks, random)
        search = await self._expert.find_puzzles(pupil.user_id, wanted)
        if (question := drills.question_from(positions, search, random)) is None:
            raise Refused("no-review")
        drill = going_on.asking(question) if going_on else Drill(drill_id, question)

        async def save(tx: Transaction) -> Drill:
            if not await pupils.exists(tx, pupil):
                raise Refused("drill-gone")  # They were erased during the search.
            if (now_stored := await stored.latest(tx, pupil)) and now_stored != before:
                return now_stored  # Another tap came first.
            pupils.touch(tx, pupil, self._now())
            stored.save(tx, pupil, drill)
            for position in drills.unfit(positions, search):
                if position.was_asked:  # It has served before, so only this search was unlucky.
                    stored.postpone(tx, position, self._now() + drills.rest_after(1))
                else:
                    stored.drop(tx, position)
            return drill

        return await self._database.transaction(pupil.guild_id, save, gives_way=True)

    async def _enrol(self, pupil: Pupil, tx: Transaction) -> None:
        await self._guilds.ensure(tx, pupil.guild_id)  # Only a known server is ever purged.
        pupils.touch(tx, pupil, self._now())

    def _plan_return(self, tx: Transaction, pupil: Pupil, drill: Drill) -> None:
        """Have a miss come back in the next drill, and a success after a longer and longer rest."""
        question = drill.question
        position = question.position
        if drill.answers[-1]:
            if position:
                stored.note_success(
                    tx, position, self._now() + drills.rest_after(position.successes + 1)
                )
            return
        if position:
            stored.drop(tx, position)  # It is kept anew, so as to be the last to be pushed out.
        trap, habits = (position.trap, position.habits) if position else (question.puzzle.trap, ())
        stored.keep(tx, pupil, trap, habits, is_own=question.is_own, missed_in=drill.id)


async def _find(reader: Reader, pupil: Pupil, drill_id: int) -> Drill:
    drill = await stored.latest(reader, pupil)
    if drill is None or drill.id != drill_id:
        raise Refused("drill-gone")
    return drill
