"""`/rams daily`, its result and **Share**."""

from dataclasses import dataclass, field, replace
from functools import partial

from bot.domain.learning.private_games import YOU
from bot.domain.members import Member
from bot.domain.tables.table import Stage
from bot.errors import Refused
from bot.services.guilds import GuildService
from bot.services.learning.dailies import DailyService
from bot.services.learning.private_games import PrivateGameService
from cogs import permissions
from cogs.delivery.responder import Responder
from cogs.handlers.learning.private_games import show_game
from cogs.screens.learning import daily as screens
from cogs.screens.learning.experts_deal import experts_deal
from cogs.screens.renderer import RenderContext
from cogs.screens.tables.hand import HandExtras
from cogs.screens.tables.receipt import picture_of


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
        elif await self._dailies.is_yesterdays(reply.guild_id, daily.table.id):
            await show_game(reply, daily, HandExtras(note=reply.tr("daily-yesterdays")))
        else:
            await show_game(reply, daily)

    async def result(self, reply: Responder, daily_id: int) -> None:
        daily = await self._games.get(reply.owner, daily_id)
        about = reply.tr, reply.person.name, await self._dailies.outcome(reply.owner, daily)
        await reply.show_with(screens.chart_picture(*about), partial(screens.own_result, *about))

    async def experts_deal(self, reply: Responder, daily_id: int, deal_number: int) -> None:
        daily = await self._games.get(reply.owner, daily_id)
        played = await self._dailies.experts_deal(reply.owner, daily_id, deal_number)
        expert = Member(YOU, reply.person.user_id, reply.tr("daily-expert"))
        table = replace(daily.table, deal_number=deal_number)
        ctx = RenderContext(table, {YOU: expert}, reply.renderer)
        picture = picture_of(ctx, played.view.public)
        await reply.show_with(picture, partial(experts_deal, ctx, played))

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
            screen = screens.shared_result(reply.tr, reply.person.name, outcome)
            # Noted only once it has arrived, so that a share that is lost can be tried again.
            if await reply.show(lambda: screen):
                await self._dailies.note_shared(reply.guild_id, daily_id)
        finally:
            self._being_shared.remove(daily_id)
