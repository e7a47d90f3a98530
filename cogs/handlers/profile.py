"""`/rams profile`, with a member's payments and deals."""

from dataclasses import dataclass
from functools import partial

from bot.domain.members import Person, in_order_of_arrival
from bot.domain.reports import DealListing
from bot.domain.tables.replay import frame_of
from bot.errors import Refused
from bot.services.coach.leaks import LeakService
from bot.services.guilds import GuildService
from bot.services.profiles import ProfileService
from bot.services.reports import ReportService
from bot.services.tables.service import TableService
from cogs import permissions
from cogs.buttons.field_types import Tag
from cogs.buttons.profile import OwnReplayButton
from cogs.delivery.responder import Responder
from cogs.screens import replay
from cogs.screens.profile import deals, page, payments


@dataclass(frozen=True)
class ProfileHandlers:
    """Shows profiles, and what lies behind the buttons of one's own."""

    _profiles: ProfileService
    _reports: ReportService
    _tables: TableService
    _guilds: GuildService
    _leaks: LeakService

    async def own(self, reply: Responder, game: str | None = None) -> None:
        profile = await self._profiles.profile(reply.guild_id, reply.person)
        played = await self._leaks.games_played(reply.owner)
        usual = self._guilds.settings(reply.guild_id).game_for(reply.locale)
        diagnosis = await self._leaks.diagnosis(reply.owner, game or next(iter(played), usual))
        await reply.show(partial(page.own_profile, reply.tr, profile, diagnosis, played))

    async def public(self, reply: Responder, person: Person) -> None:
        profile = await self._profiles.profile(reply.guild_id, person)
        await reply.show(partial(page.public_profile, reply.tr, profile))

    async def share(self, reply: Responder) -> None:
        reply.in_place = False
        if not permissions.member_may_post(reply.interaction):
            raise Refused("daily-may-not-share")
        await self.public(reply, reply.person)

    async def payments(self, reply: Responder, page_number: int) -> None:
        found = await self._reports.history(reply.guild_id, reply.person, page_number)
        await reply.show(partial(payments.payments, reply.tr, found))

    async def deals(self, reply: Responder, page_number: int) -> None:
        found = await self._profiles.deals(reply.guild_id, reply.person, page_number)
        await reply.show_with(None, lambda _: deals.deals(reply.tr, found))  # Drops any picture.

    async def replay(
        self,
        reply: Responder,
        table_id: int,
        deal_number: int,
        page_number: int,
        step: int,
        tag: Tag,
    ) -> None:
        """Show a step of one of the member's own deals, in whichever channel it was played."""
        played = await self._profiles.deal(reply.guild_id, reply.person, table_id, deal_number)
        table = await self._tables.find(table_id, played.channel_id)
        named = await self._reports.members(reply.guild_id, played.lineup)
        named = in_order_of_arrival(named, table.seating.arrivals if table else sorted(named))
        listing = DealListing(0, deal_number, played.lineup, played.finished_at, None, None)
        frame = frame_of(listing, played.deal, step, reader=played.lineup[played.seat], table=table)
        shared = table.shared_after(deal_number) if table else []
        here = OwnReplayButton(table_id, deal_number, page_number, step, tag)
        screen = partial(deals.own_replay, reply.renderer, frame, named, shared, here)
        await reply.show_with(replay.picture_of(reply.renderer, frame, named), screen)
