"""Opening a table, and calling one back into view."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bot.domain.actions import WindUp
from bot.domain.table import Ending, Options, Stage
from bot.errors import Refused
from bot.runtime.allowance import Allowance
from bot.services.guilds import GuildService
from bot.services.scheduler import TableScheduler
from bot.services.tables import ChannelTaken, NewTable, TableService
from cogs import permissions
from cogs.delivery.publishers import Publishers
from cogs.delivery.responder import Responder
from cogs.handlers.table import open_hand, sit_down
from cogs.handlers.table_context import TableContexts

REPOSTS_A_MINUTE = 5
# The table is given this long to be posted first, so that the hand comes to lie below it.
_TABLE_HEAD_START_SECONDS = 1


@dataclass(frozen=True)
class OpeningHandlers:
    _guilds: GuildService
    _tables: TableService
    _scheduler: TableScheduler
    _publishers: Publishers
    _contexts: TableContexts
    _reposts: Allowance = field(default_factory=partial(Allowance, REPOSTS_A_MINUTE, seconds=60))

    async def new_table(self, reply: Responder, *chosen: Any) -> None:
        """`chosen` are the command's options, as `GuildSettings.table_options` takes them."""
        await self._open(reply, self._guilds.settings(reply.guild_id).table_options(*chosen))

    async def rematch(self, reply: Responder, table_id: int) -> None:
        table = await self._tables.find(table_id, reply.channel_id)
        if table is None:
            raise Refused("rematch-too-old")
        reply.in_place = False  # On an old hand, the new one would lie above its table.
        other = self._publishers.in_channel(reply.channel_id)
        if other and other.table.stage is Stage.LOBBY and other.table.options == table.options:
            await self._contexts.adapt(sit_down)(reply, other.table.id)  # Somebody was first.
        else:
            await self._open(reply, table.options)

    async def bring_table(self, reply: Responder) -> None:
        publisher = self._publishers.in_channel(reply.channel_id)
        if publisher is None:
            raise Refused("no-table")
        allowed = self._reposts.take(reply.person.user_id)
        if allowed and permissions.may_post(reply.interaction):
            await publisher.ask_again()
            publisher.move_down()
            await publisher.delivered(_TABLE_HEAD_START_SECONDS)
        if publisher.snapshot.is_seated(reply.person.user_id):
            await self._contexts.adapt(open_hand)(reply, publisher.table.id)
        elif not allowed:
            raise Refused("too-many-reposts", link=publisher.link)
        else:
            permissions.require_posting(reply.interaction, reply.tr)
            await reply.tell(reply.tr("table-brought"))

    async def _open(self, reply: Responder, options: Options) -> None:
        permissions.require_posting(reply.interaction, reply.tr)
        channel_id = reply.channel_id
        wanted = NewTable(reply.guild_id, channel_id, options, reply.locale)
        try:
            snapshot = await self._tables.open(wanted, reply.person)
        except ChannelTaken as taken:
            link = self._publishers.require(taken.args[0], channel_id).link
            raise Refused("table-exists", link=link) from None
        publisher = self._publishers.require(snapshot.table.id, channel_id)
        await publisher.delivered(_TABLE_HEAD_START_SECONDS)
        if publisher.denied:
            await self._scheduler.submit_with_retry(snapshot.table.id, WindUp(Ending.UNREACHABLE))
            raise Refused(permissions.why_denied(reply.interaction))
        await publisher.show_hand(reply)
