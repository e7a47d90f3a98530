"""One member's tap at one table: what every handler of such a tap needs."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.refused import Refused
from bot.storage.database import StorageError
from bot.tables.commands import ComeBack, Tap, Touch
from bot.tables.sitting import Sitting
from bot.tables.table import Stage, Table
from cogs import permissions
from cogs.delivery.reply import Reply
from cogs.delivery.venue import Venue
from cogs.desk import Desk, Handler
from cogs.screens.look import Scene


@dataclass(frozen=True, slots=True)
class Visit:
    desk: Desk
    reply: Reply
    venue: Venue

    @property
    def sitting(self) -> Sitting:
        return self.venue.sitting

    @property
    def table(self) -> Table:
        return self.sitting.table

    @property
    def player(self) -> int | None:
        return self.sitting.player(self.reply.person.user_id)

    def scene(self) -> Scene:
        return Scene(self.table, self.sitting.members, self.reply.look)

    def require_seat(self) -> int:
        player = self.player
        if self.table.stage is Stage.CLOSED:
            raise Refused("table-closed")
        if player is None or player not in self.table.people:
            raise Refused("not-seated")
        return player

    async def submit(self, command: Tap) -> None:
        bot = self.desk.bot
        try:
            await bot.tables.submit(self.table.id, command, self.reply.person)
        except StorageError:
            bot.timekeeper.hold(self.table.id)
            raise

    async def come_back(self) -> None:
        """Any tap for the hand shows that the player is there."""
        seat = self.table.seat_of(self.require_seat())
        if seat and (seat.away or seat.timeouts):
            await self.submit(ComeBack())

    async def touch(self) -> None:
        """Somebody who only looks is not idle. For after the answer, so it fails in silence."""
        with suppress(Refused, StorageError):
            await self.submit(Touch())


def at_table(handler: Callable[..., Awaitable[object]]) -> Handler:
    """Adapt a handler that takes a `Visit` to a button whose first argument is its table."""

    async def visit(desk: Desk, reply: Reply, table_id: int, *arguments: object) -> None:
        venue = desk.courier.venue(table_id, reply.channel_id)
        with venue.answer_first():
            await handler(Visit(desk, reply, venue), *arguments)
        if venue.refused and permissions.may_post(reply.interaction):
            await venue.ask_again()

    return visit
