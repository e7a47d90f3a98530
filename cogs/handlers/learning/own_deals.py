"""Finds the deal that a button names, for the member who played it and for nobody else."""

from dataclasses import dataclass

from bot.domain.learning.own_deals import OwnDeal
from bot.domain.learning.private_games import YOU, Kind, against_computers, is_private_game_id
from bot.domain.members import Member
from bot.domain.tables.replay import level_at
from bot.errors import Refused
from bot.services.learning.dailies import DailyService
from bot.services.learning.private_games import PrivateGameService
from bot.services.reports import ReportService
from cogs.delivery.responder import Responder
from engine.games.registry import game_of


@dataclass(frozen=True)
class OwnDeals:
    """Loads finished deals by their `source`: the id of a kept deal, or of a private game."""

    _games: PrivateGameService
    _dailies: DailyService
    _reports: ReportService

    async def find(self, reply: Responder, source: int, number: int) -> OwnDeal:
        """Load a finished deal, and refuse unless the member played in it."""
        if is_private_game_id(source):
            own = await self._in_private(reply, source, number)
        else:
            own = await self._at_a_table(reply, source)
        if not game_of(own.deal.rules).search_model:
            raise Refused("unknown-button")
        return own

    async def names(self, reply: Responder, own: OwnDeal) -> list[str]:
        """The name of each seat's player."""
        members, table = {YOU: Member(YOU, *reply.person)}, None
        if own.kind is None:
            members = await self._reports.members(reply.guild_id, own.lineup)
            table = await self._reports.table_anywhere(own.source)
        elif not own.is_daily:
            table = (await self._games.get(reply.owner, own.source)).table
        return [*map(reply.renderer.names(members, str, level_at(table)), own.lineup)]

    async def _at_a_table(self, reply: Responder, deal_id: int) -> OwnDeal:
        if (past := await self._reports.deal_anywhere(deal_id)) is None:
            raise Refused("replay-gone")
        listing, deal = past
        for member in (await self._reports.members(reply.guild_id, listing.lineup)).values():
            if member.user_id == reply.person.user_id:
                seat = listing.lineup.index(member.account)
                return OwnDeal(deal_id, listing.number, deal, seat, listing.lineup, None)
        raise Refused("review-not-yours")

    async def _in_private(self, reply: Responder, game_id: int, number: int) -> OwnDeal:
        """A daily's deals are stored apart, and can be had once the daily is finished."""
        if deal := await self._dailies.kept_deal(reply.owner, game_id, number):
            lineup = against_computers(len(deal.hands))
            return OwnDeal(game_id, number, deal, lineup.index(YOU), lineup, Kind.DAILY)
        game = await self._games.get(reply.owner, game_id)
        if game.kind is Kind.DAILY or number != game.table.deal_number or not game.deal.finished:
            raise Refused("review-gone")
        return OwnDeal(game_id, number, game.deal, game.seat, game.table.lineup, game.kind)
