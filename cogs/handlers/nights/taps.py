"""The buttons on a card night's message."""

from dataclasses import dataclass

from bot.domain.nights import rounds
from bot.domain.nights.deadlines import NightTimer
from bot.domain.nights.state import Night
from bot.errors import Refused
from bot.services.nights.entrants import NightEntrants
from bot.services.nights.planner import NightPlanner
from bot.services.nights.service import NightService
from bot.services.reports import ReportService
from cogs import permissions
from cogs.buttons.nights import NightButton, NightTask
from cogs.delivery.nights.publishers import NightPublishers
from cogs.delivery.responder import Responder
from cogs.handlers.nights.calling import NightCalls, NightPlan
from cogs.handlers.nights.menu import NightMenu, ask
from cogs.handlers.tables import table
from cogs.handlers.tables.table_context import TableContext
from cogs.screens.components import message
from cogs.screens.nights import answers
from cogs.screens.nights.standings import NightStandings


@dataclass(frozen=True)
class NightHandlers:
    """Handles what entrants tap, and passes the rest to `calls` and `menu`."""

    calls: NightCalls
    menu: NightMenu
    _nights: NightService
    _planner: NightPlanner
    _entrants: NightEntrants
    _publishers: NightPublishers
    _reports: ReportService

    async def tap(self, reply: Responder, night_id: int, task: NightTask) -> None:
        """Handle a `NightButton`."""
        night = await self._nights.find(night_id, reply.guild_id)
        if task is NightTask.SIGN_UP and night.ending and night.is_weekly:  # An earlier week's.
            night = self._nights.weekly_in(night.guild_id) or night
        if publisher := self._publishers.get(night.id):
            publisher.message.note_tapped(may_post=permissions.may_post(reply.interaction))
        await self._carry_out(reply, night, task)

    async def open_hand(self, reply: Responder, ctx: TableContext) -> None:
        """Handle My hand at any table. At a night's, one who sits elsewhere is led there."""
        place, player = ctx.table.night, ctx.player
        if place and (player not in ctx.table.people or player in ctx.table.barred):
            await self.tap(reply, place.night_id, NightTask.MY_PLACE)
        else:
            await table.open_hand(reply, ctx)

    async def _carry_out(self, reply: Responder, night: Night, task: NightTask) -> None:
        match task:
            case NightTask.MY_PLACE:
                reply.in_place = False  # It may have been asked for from a hand, which must stay.
                await self._show_place(reply, night)
            case NightTask.REMATCH:
                await self._rematch(reply, night)
            case NightTask.STOP_WEEKLY | NightTask.STOP_WEEKLY_CONFIRMED:
                await self.menu.stop_weekly(reply, task)
            case _ if night.ending:
                raise Refused("night-over")
            case NightTask.SIGN_UP | NightTask.HERE:
                await self._sign_up(reply, night)
            case NightTask.WITHDRAW | NightTask.WITHDRAW_CONFIRMED:
                await self._withdraw(reply, night, task)
            case NightTask.START:
                await self._start(reply, night)
            case NightTask.MENU:
                await self.menu.show(reply, night)
            case _:
                await self.menu.direct(reply, night.id, task)

    async def _rematch(self, reply: Responder, night: Night) -> None:
        """Call a night with the same options, or sign up if somebody has just called one."""
        other = self._nights.under_way_in(reply.guild_id)
        if other and not other.rounds and other.options == night.options:  # Somebody was first.
            await self._sign_up(reply, other)
        else:
            await self.calls.open(reply, NightPlan(night.options, night.planned_rounds))

    async def _sign_up(self, reply: Responder, night: Night) -> None:
        if not permissions.sees(reply.interaction, night.parent_id):
            raise Refused("night-out-of-sight")
        night = await self._entrants.sign_up(night, reply.person)
        account = await self._account(reply)
        if account is None or night.has_seated(account):
            await self._show_place(reply, night)
        else:
            await reply.show(lambda: answers.signed_up(reply.tr, night, account))

    async def _withdraw(self, reply: Responder, night: Night, task: NightTask) -> None:
        account = await self._account(reply)
        if task is NightTask.WITHDRAW and account in night.active and night.table_of(account):
            confirm = NightButton(night.id, NightTask.WITHDRAW_CONFIRMED)
            await ask(reply, reply.tr("night-withdraw-confirm"), confirm)
        else:
            await self._entrants.withdraw(night, account)
            await reply.show(lambda: message(answers.withdrawn(reply.tr, night)))

    async def _start(self, reply: Responder, night: Night) -> None:
        account = await self._account(reply)
        if not await self.menu.may_direct(reply, night):
            open_to_all_at = self._nights.due_at(night, NightTimer.OPEN_TO_ALL)
            rounds.check_may_start(night, account, open_to_all_at)
        permissions.home_of_threads(reply.interaction, reply.tr, for_night=True)
        started = await self._planner.start(night, account)
        await (self.menu.show(reply, started) if reply.in_place else reply.acknowledge())

    async def _show_place(self, reply: Responder, night: Night) -> None:
        account = await self._account(reply)
        members = await self._reports.members(night.guild_id, night.entrants)
        standings = NightStandings(reply.renderer, night, members)
        await reply.show(lambda: answers.own_place(standings, account))

    async def _account(self, reply: Responder) -> int | None:
        """The member's account number, or None if they have none in this server."""
        member = await self._reports.member(reply.guild_id, reply.person)
        return member.account if member else None
