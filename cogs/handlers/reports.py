"""Looking things up: the rules, and a channel's past deals."""

from dataclasses import dataclass
from functools import partial

from bot.domain.members import Member, in_order_of_arrival
from bot.domain.reports import PastDeal
from bot.domain.tables.formats import house_rules_of
from bot.domain.tables.replay import frame_of
from bot.domain.tables.table import Table
from bot.errors import Refused
from bot.services.guilds import GuildService
from bot.services.reports import ReportService
from bot.services.tables.live_tables import LiveTables
from bot.services.tables.service import TableService
from cogs.buttons.field_types import Tag
from cogs.buttons.reports import ManualPage
from cogs.delivery.responder import Responder
from cogs.screens import replay as replays
from cogs.screens.manual import manual, other_games
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import receipt
from engine.core.views import public_view


@dataclass(frozen=True)
class ReportHandlers:
    """Handles the commands and buttons that only look something up."""

    _reports: ReportService
    _guilds: GuildService
    _live: LiveTables
    _tables: TableService

    async def rules(self, reply: Responder, game: str | None, page: ManualPage = "short") -> None:
        """Show how to play, with the rules of this channel's open table or else the server's."""
        settings = self._guilds.settings(reply.guild_id)
        snapshot = self._live.in_channel(reply.channel_id)
        if snapshot and game in (None, snapshot.table.game.name):
            in_force = house_rules_of(snapshot.table.options)
        else:
            in_force = settings.rules(game or settings.game_for(reply.locale))
        screen = manual(reply.tr, in_force, detailed=page == "details")
        await reply.show(lambda: [*screen, *other_games(reply.tr, in_force.deal.game)])

    async def replay(
        self, reply: Responder, deal_id: int | None = None, step: int = 0, tag: Tag = ""
    ) -> None:
        past, table, named = await self._past_deal(reply, deal_id)
        own = (each.account for each in named.values() if each.user_id == reply.person.user_id)
        frame = frame_of(*past, step, reader=next(own, None), table=table)
        picture = replays.picture_of(reply.renderer, frame, named)
        shared = table.shared_after(frame.listing.number) if table else []
        screen = partial(replays.replay, reply.renderer, frame, named, shared)
        await reply.show_with(picture, screen)

    async def last_deal(self, reply: Responder, table_id: int) -> None:
        """Show a table's latest receipt in a private message, which stays when play goes on."""
        deal_id = await self._last_deal_id(table_id, reply.channel_id)
        (listing, deal), table, named = await self._past_deal(reply, deal_id)
        if table is None:
            raise Refused("replay-damaged")
        then = receipt.as_it_rested(table, listing)
        ctx, view = RenderContext(then, named, reply.renderer), public_view(deal)
        reply.in_place = False
        await reply.show_with(receipt.picture_of(ctx, view), partial(receipt.on_its_own, ctx, view))

    async def _last_deal_id(self, table_id: int, channel_id: int) -> int:
        """The id of the latest deal that a table has finished. Raises `Refused`."""
        table = await self._tables.find(table_id, channel_id)
        deal_id = await self._reports.deal_id(table_id, len(table.sheet)) if table else None
        if deal_id is None:
            raise Refused("replay-gone")
        return deal_id

    async def _past_deal(
        self, reply: Responder, deal_id: int | None
    ) -> tuple[PastDeal, Table | None, dict[int, Member]]:
        """Load one of the channel's deals, by default the latest, with its table and members."""
        past = await self._reports.past_deal(reply.channel_id, deal_id)
        if past is None:
            raise Refused("replay-none" if deal_id is None else "replay-gone")
        listing, _deal = past
        table = await self._reports.table_of(reply.channel_id, listing.id)
        named = await self._reports.members(reply.guild_id, listing.lineup)
        arrivals = table.seating.arrivals if table else sorted(named)
        return past, table, in_order_of_arrival(named, arrivals)
