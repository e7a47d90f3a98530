"""What admins and managers can do. Wrap each handler in `managers_only`."""

from dataclasses import dataclass
from typing import ParamSpec

from bot.domain.members import Person
from bot.domain.tables.actions import WindUp
from bot.domain.tables.table import Ending
from bot.errors import Refused
from bot.services.economy import EconomyService
from bot.services.guilds import GuildService
from bot.services.reports import ReportService
from bot.services.tables.service import TableService
from cogs.buttons.admin import CloseSeasonButton
from cogs.delivery.responder import Responder
from cogs.delivery.tables.publishers import Publishers
from cogs.dispatch import Handler
from cogs.screens.components import message
from cogs.screens.user_text import escaped, is_blank

P = ParamSpec("P")


def managers_only(handler: Handler[P]) -> Handler[P]:
    """Wrap a handler so that it refuses anybody but admins and managers.

    Discord's own check is not enough: a server can open `/rams-admin` to anybody, and a button can
    outlast its user's rights.
    """

    async def checked(reply: Responder, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if not reply.is_manager:
            raise Refused("managers-only")
        await handler(reply, *args, **kwargs)

    return checked


@dataclass(frozen=True)
class AdminHandlers:
    """Handles the `/rams-admin` commands and their buttons."""

    _guilds: GuildService
    _economy: EconomyService
    _tables: TableService
    _publishers: Publishers
    _reports: ReportService

    async def grant(
        self, reply: Responder, person: Person, is_bot: bool, amount: int, note: str
    ) -> None:
        if is_bot:
            raise Refused("grant-to-bot")
        if not amount:
            raise Refused("grant-nothing")
        if is_blank(note):
            raise Refused("grant-needs-reason")
        guild_id, admin = reply.guild_id, reply.person
        balance = await self._economy.grant(guild_id, admin, person, amount, note.strip())
        key = "granted" if amount > 0 else "taken"
        name = escaped(person.name)
        await reply.tell(reply.tr(key, name=name, markers=abs(amount), balance=balance))

    async def unlist(self, reply: Responder, person: Person, undo: bool) -> None:
        """Take a member off the server's lists, or with `undo` put them back."""
        await self._reports.set_listed(reply.guild_id, person, listed=undo)
        await reply.tell(
            reply.tr("listed-again" if undo else "now-unlisted", name=escaped(person.name))
        )

    async def end(self, reply: Responder, channel_id: int | None) -> None:
        publisher = self._publishers.in_channel(channel_id or reply.channel_id)
        if publisher is None or publisher.table.guild_id != reply.guild_id:
            raise Refused("no-table-to-end")
        after = await self._tables.submit(publisher.table.id, WindUp(Ending.ADMIN))
        await reply.tell(reply.tr("table-closing" if after.table.winding_up else "admin-ended"))

    async def offer_season(self, reply: Responder) -> None:
        """Ask the admin to confirm closing the season."""
        self._economy.check_season_can_close(reply.guild_id)
        tr = reply.tr
        season = self._guilds.season(reply.guild_id)
        markers = self._guilds.settings(reply.guild_id).starting_balance
        target = CloseSeasonButton(season)
        question = tr("season-confirm", season=season, markers=markers)
        if leader := await self._economy.season_leader(reply.guild_id):
            question = f"{question}\n{tr('season-confirm-crowns', name=escaped(leader.name))}"
        await reply.show(lambda: reply.renderer.question(question, target))

    async def close_season(self, reply: Responder, season: int) -> None:
        await self._economy.close_season(reply.guild_id, reply.person, season)
        await reply.show(lambda: message(reply.tr("season-closed", season=season, next=season + 1)))
