"""The shortest ways to a game: **Play**, and **Sign up** on a panel that shows no night."""

from dataclasses import dataclass
from functools import partial

from bot.domain.tables import lobby, seating
from bot.errors import Refused
from bot.services.guilds import GuildService
from bot.services.nights.service import NightService
from cogs import permissions
from cogs.delivery.responder import Responder
from cogs.delivery.tables.publisher import TablePublisher
from cogs.delivery.tables.publishers import Publishers
from cogs.handlers.tables.opening import OpeningHandlers
from cogs.screens.club.play import free_seats


@dataclass(frozen=True)
class PlayHandlers:
    """Handles the buttons that lead to a game, on the club's panel and on the front door."""

    _guilds: GuildService
    _publishers: Publishers
    _opening: OpeningHandlers
    _nights: NightService

    async def play(self, reply: Responder) -> None:
        """Lead the member to their own seat, or offer the free ones, or else open a table.

        It seats nobody at another's table, since they must first see what it is played for.
        """
        reply.in_place = False  # A hand must come to lie below its table.
        user_id = reply.person.user_id
        seen = self._tables_in_sight(reply)
        own = [each for each in seen if each.snapshot.is_seated(user_id)]
        # A slow table lasts for days, and keeps nobody from another.
        live = [each for each in own if not each.table.options.slow]
        free = [each for each in seen if each not in own and _has_seat_for(each, user_id)]
        if any(each.channel_id == reply.channel_id for each in own):
            await self._opening.bring_table(reply)
        elif live:
            await reply.tell(reply.tr("play-own-seat", channel=str(live[0].channel_id)))
        elif free:
            await self._offer(reply, free)
        else:
            await self._opening.new_table(reply, None, None, None, None, None, None)

    async def next_night(self, reply: Responder) -> None:
        """Point to a night that the member can see, though the panel does not show it."""
        night = self._nights.next_in(reply.guild_id, partial(permissions.sees, reply.interaction))
        if night is None:
            raise Refused("no-night-planned")
        await reply.tell(reply.tr("night-sign-up-there", channel=str(night.channel_id)))

    def _tables_in_sight(self, reply: Responder) -> list[TablePublisher]:
        """The open tables that the member can see, with the lobbies first."""
        tables = (
            each
            for each in self._publishers.in_guild(reply.guild_id)
            if each.channel_id == reply.channel_id
            or permissions.sees(reply.interaction, each.channel_id)
        )
        open_tables = (each for each in tables if not each.table.is_over)
        return sorted(open_tables, key=lambda each: not lobby.is_open(each.table))

    async def _offer(self, reply: Responder, free: list[TablePublisher]) -> None:
        here = next((each.table for each in free if each.channel_id == reply.channel_id), None)
        elsewhere = [each.table for each in free if each.channel_id != reply.channel_id]
        settings = self._guilds.settings(reply.guild_id)
        own = settings.table_options(settings.game_for(reply.locale))
        await reply.show(lambda: free_seats(reply.tr, here, elsewhere, own))


def _has_seat_for(publisher: TablePublisher, user_id: int) -> bool:
    table, player = publisher.table, publisher.snapshot.player(user_id)
    return player not in table.barred and not seating.why_no_seat(table, player)
