"""**Notify me** and **Call players**."""

from dataclasses import dataclass, field
from functools import partial
from math import ceil

from bot.errors import Refused
from bot.runtime.allowance import Allowance
from bot.runtime.clock import now
from bot.services.club.calls import CallService
from cogs import permissions
from cogs.delivery.club.calls import CallDelivery
from cogs.delivery.responder import Responder
from cogs.handlers.tables.table_context import TableContext
from cogs.screens.club.calls import subscription

SEARCHES = 3  # In ten minutes. Each can take many requests, even if it finds nobody to call.


@dataclass(frozen=True)
class CallHandlers:
    """Handles the buttons for finding opponents."""

    _calls: CallService
    _delivery: CallDelivery
    _searches: Allowance = field(default_factory=partial(Allowance, SEARCHES, seconds=600))

    async def notify(self, reply: Responder, on: bool) -> None:
        if on:
            await self._calls.subscribe(reply.guild_id, reply.person)
        else:
            await self._calls.unsubscribe(reply.owner)
        await reply.show(lambda: subscription(reply.tr, on=on))

    async def call(self, reply: Responder, ctx: TableContext) -> None:
        if not ctx.has_host_powers:
            raise Refused("call-host-only")
        await self._calls.check(ctx.table)
        permissions.require_posting(reply.interaction, reply.tr)
        if self._delivery.needs_look_ups(ctx.table) and not self._searches.take(reply.owner):
            raise Refused("call-too-soon", time=str(ceil(now() + self._searches.seconds_left)))
        in_sight = await self._delivery.in_sight_of(ctx.table)
        count = await self._calls.call(ctx.table, in_sight)
        await reply.tell(reply.tr("call-sent", count=count))
        await ctx.touch()
