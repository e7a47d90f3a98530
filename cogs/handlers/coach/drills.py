"""**Drill**, and the taps on its questions."""

from dataclasses import dataclass
from functools import partial

from bot.domain.coach.drills import Drill
from bot.services.coach.drills import DrillService
from cogs.delivery.responder import Responder
from cogs.screens.coach.drill import drill_screen


@dataclass(frozen=True)
class DrillHandlers:
    _drills: DrillService

    async def open(self, reply: Responder, game: str) -> None:
        await _show(reply, await self._drills.open(reply.owner, game))

    async def answer(
        self, reply: Responder, game: str, drill_id: int, number: int, is_second: bool
    ) -> None:
        drill = await self._drills.answer(reply.owner, game, drill_id, number, int(is_second))
        await _show(reply, drill)

    async def next_question(self, reply: Responder, game: str, drill_id: int) -> None:
        await _show(reply, await self._drills.next_question(reply.owner, game, drill_id))


async def _show(reply: Responder, drill: Drill) -> None:
    await reply.show(partial(drill_screen, reply.renderer, drill))
