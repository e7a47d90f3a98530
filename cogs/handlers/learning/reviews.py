"""**Review**, **Try again** from one of its decisions, and the **Figures** behind the words."""

from dataclasses import dataclass
from functools import partial

from bot.domain.learning.own_deals import OwnDeal
from bot.domain.learning.private_games import YOU, is_private_game_id
from bot.domain.members import Member
from bot.domain.tables.table import Stage, Table
from bot.errors import Refused
from bot.services.expert import ExpertService
from bot.services.learning.private_games import PrivateGameService
from bot.services.reports import ReportService
from bot.services.tables.service import TableService
from cogs.delivery.responder import Responder
from cogs.handlers.learning.own_deals import OwnDeals
from cogs.handlers.learning.private_games import show_game
from cogs.screens.learning.review import Reviewed, picture_of, review, review_figures
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import summary
from engine.core.views import public_view


@dataclass(frozen=True)
class ReviewHandlers:
    """Shows reviews of finished deals, and starts retries from them."""

    _expert: ExpertService
    _games: PrivateGameService
    _deals: OwnDeals
    _reports: ReportService
    _tables: TableService

    async def of_receipt(self, reply: Responder, table_id: int, deal_number: int) -> None:
        source = table_id
        if not is_private_game_id(table_id):
            source = await self._reports.deal_id(table_id, deal_number) or 0
        reply.in_place = False  # The receipt stays.
        await self.show(reply, source, deal_number)

    async def of_replay(self, reply: Responder, deal_id: int) -> None:
        reply.in_place = False
        await self.show(reply, deal_id)

    async def show(
        self, reply: Responder, source: int, deal_number: int = 0, answered: int = 0
    ) -> None:
        own = await self._deals.find(reply, source, deal_number)
        deal = await self._reviewed(reply, own)
        screen = partial(review, reply.renderer, deal, answered)
        picture = picture_of(reply.renderer, deal.ended, await self._deals.names(reply, own))
        await reply.show_with(picture, screen)

    async def figures(self, reply: Responder, source: int, deal_number: int) -> None:
        reply.in_place = False
        own = await self._deals.find(reply, source, deal_number)
        deal = await self._reviewed(reply, own)
        await reply.show(partial(review_figures, reply.renderer, deal))

    async def table_figures(self, reply: Responder, table_id: int) -> None:
        reply.in_place = False
        if is_private_game_id(table_id):
            table = _closed((await self._games.get(reply.owner, table_id)).table)
            members = {YOU: Member(YOU, *reply.person)}
        else:
            table = _closed(await self._tables.find(table_id, reply.channel_id))
            members = await self._reports.members(reply.guild_id, table.everyone_named)
        await reply.show(partial(summary.figures, RenderContext(table, members, reply.renderer)))

    async def retry(
        self, reply: Responder, source: int, deal_number: int, move_number: int
    ) -> None:
        reply.in_place = False
        own = await self._deals.find(reply, source, deal_number)
        await show_game(reply, await self._games.begin_retry(reply.owner, own, move_number))

    async def _reviewed(self, reply: Responder, own: OwnDeal) -> Reviewed:
        member = reply.person.user_id
        report = await self._expert.review(member, own.deal, own.seat, networks_only=own.is_daily)
        offers_challenge = own.makes_a_challenge and bool(reply.guild_id)
        return Reviewed(own.source, own.number, public_view(own.deal), report, offers_challenge)


def _closed(table: Table | None) -> Table:
    """Refuse a table that is gone, or still open: its luck would give away unshown cards."""
    if table is None or table.stage is not Stage.CLOSED:
        raise Refused("figures-gone")
    return table
