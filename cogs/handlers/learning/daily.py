"""`/rams daily`, its result and **Share**."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from bot.domain.learning.dailies import Outcome
from bot.domain.tables.table import Stage
from bot.errors import Refused
from bot.i18n.localizer import Localizer
from bot.services.guilds import GuildService
from bot.services.learning.dailies import DailyService
from bot.services.learning.private_games import PrivateGameService
from cogs import permissions
from cogs.delivery.responder import Responder
from cogs.handlers.learning.private_games import show_game
from cogs.screens.components import Part, Screen
from cogs.screens.learning import daily as screens


@dataclass(frozen=True)
class DailyHandlers:
    """Handles the daily game's command, and the buttons of its result."""

    _dailies: DailyService
    _games: PrivateGameService
    _guilds: GuildService
    _being_shared: set[int] = field(default_factory=set)

    async def open(self, reply: Responder, game: str | None = None) -> None:
        """Show the member's daily game, or its result if they have finished it."""
        game = game or self._guilds.settings(reply.guild_id).game_for(reply.locale)
        daily = await self._dailies.open(reply.guild_id, reply.person, game)
        if daily.table.stage is Stage.CLOSED:
            await self.result(reply, daily.table.id)
        else:
            await show_game(reply, daily)

    async def result(self, reply: Responder, daily_id: int) -> None:
        daily = await self._games.get(reply.owner, daily_id)
        await _show(reply, await self._dailies.outcome(reply.owner, daily), screens.own_result)

    async def share(self, reply: Responder, daily_id: int) -> None:
        """Post the member's result for everybody to see, once."""
        reply.in_place = False
        if not permissions.member_may_post(reply.interaction):
            raise Refused("daily-may-not-share")
        daily = await self._games.get(reply.owner, daily_id)
        if daily_id in self._being_shared:
            raise Refused("daily-shared")
        self._being_shared.add(daily_id)
        try:
            await self._dailies.check_unshared(daily_id)
            outcome = await self._dailies.outcome(reply.owner, daily)
            # Noted only once it has arrived, so that a share that is lost can be tried again.
            if await _show(reply, outcome, screens.shared_result):
                await self._dailies.note_shared(reply.guild_id, daily_id)
        finally:
            self._being_shared.remove(daily_id)


async def _show(
    reply: Responder,
    outcome: Outcome,
    screen: Callable[[Localizer, str, Outcome, Part | None], Screen],
) -> bool:
    """Answer with a result and its chart. Returns whether it is known to have arrived."""
    about = reply.tr, reply.person.name, outcome
    return await reply.show_with(screens.chart_picture(*about), partial(screen, *about))
