"""**Review**, **Try again** from one of its decisions, and the **Figures** behind the words."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.domain.learning.private_games import YOU, Kind, against_computers, is_private_game_id
from bot.domain.members import Member
from bot.domain.tables.replay import level_at
from bot.domain.tables.table import Stage, Table
from bot.errors import Refused
from bot.services.expert import ExpertService
from bot.services.learning.dailies import DailyService
from bot.services.learning.private_games import PrivateGameService
from bot.services.reports import ReportService
from bot.services.tables.service import TableService
from cogs.delivery.responder import Responder
from cogs.handlers.learning.private_games import show_game
from cogs.screens.learning.review import Reviewed, picture_of, review, review_figures
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import summary
from engine.core.deal import AnyDeal
from engine.core.views import public_view
from engine.games.registry import game_of


class OwnDeal(NamedTuple):
    """A finished deal in which the reader had this seat."""

    deal: AnyDeal
    seat: int
    number: int
    names: list[str]  # By seat.
    is_daily: bool


@dataclass(frozen=True)
class ReviewHandlers:
    """Shows reviews of finished deals, and starts retries from them.

    A `source` identifies the deal: it is the id of a stored deal, or of a private game.
    """

    _expert: ExpertService
    _games: PrivateGameService
    _dailies: DailyService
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
        own = await self._own_deal(reply, source, deal_number)
        deal = await self._reviewed(reply, source, own)
        screen = partial(review, reply.renderer, deal, answered)
        await reply.show_with(picture_of(reply.renderer, deal.ended, own.names), screen)

    async def figures(self, reply: Responder, source: int, deal_number: int) -> None:
        reply.in_place = False
        own = await self._own_deal(reply, source, deal_number)
        deal = await self._reviewed(reply, source, own)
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
        own = await self._own_deal(reply, source, deal_number)
        game = await self._games.begin_retry(
            reply.owner, own.deal, own.seat, own.number, move_number
        )
        await show_game(reply, game)

    async def _reviewed(self, reply: Responder, source: int, own: OwnDeal) -> Reviewed:
        member = reply.person.user_id
        report = await self._expert.review(member, own.deal, own.seat, networks_only=own.is_daily)
        return Reviewed(source, own.number, public_view(own.deal), report)

    async def _own_deal(self, reply: Responder, source: int, number: int) -> OwnDeal:
        """Load a finished deal, and refuse unless the member played in it."""
        is_daily = False
        if is_private_game_id(source):
            deal, lineup, is_daily = await self._private_deal(reply, source, number)
            table = None if is_daily else (await self._games.get(reply.owner, source)).table
            members = {YOU: Member(YOU, *reply.person)}
        else:
            if (past := await self._reports.deal_anywhere(source)) is None:
                raise Refused("replay-gone")
            listing, deal = past
            number, lineup = listing.number, listing.lineup
            table = await self._reports.table_anywhere(source)
            members = await self._reports.members(reply.guild_id, lineup)
        reader = [each.account for each in members.values() if each.user_id == reply.person.user_id]
        if not reader:
            raise Refused("review-not-yours")
        if not game_of(deal.rules).search_model:
            raise Refused("unknown-button")
        names = [*map(reply.renderer.names(members, str, level_at(table)), lineup)]
        return OwnDeal(deal, lineup.index(reader[0]), number, names, is_daily)

    async def _private_deal(
        self, reply: Responder, game_id: int, number: int
    ) -> tuple[AnyDeal, tuple[int, ...], bool]:
        """Return a private game's finished deal, its lineup, and whether it is a daily's.

        A daily's deals are stored separately, and can be reviewed once the daily is finished.
        """
        if deal := await self._dailies.kept_deal(reply.owner, game_id, number):
            return deal, against_computers(len(deal.hands)), True
        game = await self._games.get(reply.owner, game_id)
        if game.kind is Kind.DAILY or number != game.table.deal_number or not game.deal.finished:
            raise Refused("review-gone")
        return game.deal, game.table.lineup, False


def _closed(table: Table | None) -> Table:
    """Refuse a table that is gone, or still open: its luck would give away unshown cards."""
    if table is None or table.stage is not Stage.CLOSED:
        raise Refused("figures-gone")
    return table
