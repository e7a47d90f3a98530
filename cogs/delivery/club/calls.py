"""The ping of **Call players**, and finding who can see the lobby that it calls to."""

from dataclasses import dataclass
from functools import partial

import discord

from bot.domain.club.calls import MOST_CALLED, wants_players
from bot.domain.notices import Notice
from bot.domain.tables.table import Table
from bot.services.club.calls import CallService
from bot.services.tables.live_tables import LiveTables
from cogs.delivery.api import Outgoing
from cogs.delivery.club.sight import governing_channel, is_public
from cogs.delivery.failures import FAILURES, Failure, failure_kind
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.renderers import Renderers
from cogs.screens.club.calls import call
from cogs.screens.renderer import RenderContext

_MOST_LOOKED_UP = 2 * MOST_CALLED


@dataclass(frozen=True)
class CallDelivery:
    """Says where a call is on offer and whom it can reach, and words its notice."""

    _client: discord.Client
    _limiter: RateLimiter
    _renderers: Renderers
    _calls: CallService
    _live: LiveTables

    def is_offered(self, table: Table) -> bool:
        """Whether a lobby has somebody to call. In a private thread a ping would let them in."""
        if not self._calls.candidates(table):
            return False
        return governing_channel(self._client, table.channel_id) is not None

    def needs_look_ups(self, table: Table) -> bool:
        return not is_public(self._client, table.channel_id)

    async def in_sight_of(self, table: Table) -> set[int]:
        """The user ids of a table's candidates who can see its channel.

        The bot is not told members' roles, so unless the channel is public it asks for each.
        """
        user_ids = [each.user_id for each in self._calls.candidates(table)]
        if not self.needs_look_ups(table):
            return set(user_ids)
        channel = governing_channel(self._client, table.channel_id)
        if channel is None:
            return set()
        in_sight = set()
        for user_id in user_ids[:_MOST_LOOKED_UP]:
            try:
                member = await self._limiter.run(partial(channel.guild.fetch_member, user_id))
            except FAILURES as error:
                if failure_kind(error) is not Failure.MEMBER_GONE:
                    break
            else:
                if channel.permissions_for(member).view_channel:
                    in_sight.add(user_id)
        return in_sight

    async def word(self, notice: Notice) -> Outgoing | None:
        snapshot = self._live.get(notice.item.id)
        if snapshot is None or not wants_players(table := snapshot.table):
            return None
        user_ids = [each.user_id for each in self._calls.called_to(table)]
        ctx = RenderContext.of(snapshot, self._renderers.get(table.guild_id, table.language))
        return Outgoing(call(ctx, user_ids), pinged=user_ids) if user_ids else None
