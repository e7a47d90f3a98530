"""What every handler of a tap at a table needs."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, Protocol

from bot.domain.tables.actions import ComeBack, MemberAction, Touch
from bot.domain.tables.house_rules import HouseRules
from bot.domain.tables.questions import Question
from bot.domain.tables.table import Table
from bot.errors import Refused, StorageError
from bot.services.guilds import GuildService
from bot.services.tables.service import TableService
from bot.services.tables.timers import TableTimers
from cogs import permissions
from cogs.buttons.base import Button
from cogs.delivery.responder import Responder
from cogs.delivery.tables.publisher import TablePublisher
from cogs.delivery.tables.publishers import Publishers
from cogs.screens.components import Screen
from cogs.screens.renderer import RenderContext
from cogs.screens.tables.hand import HandExtras
from cogs.screens.tables.menu import question
from engine.core.deal import AnyDeal

P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class TableContext:
    """Gives a handler access to one table on behalf of the member who tapped.

    Its properties always return the table's latest state.
    """

    _reply: Responder
    _publisher: TablePublisher
    _tables: TableService
    _timers: TableTimers
    _guilds: GuildService

    @property
    def table(self) -> Table:
        return self._publisher.table

    @property
    def deal(self) -> AnyDeal | None:
        return self._publisher.snapshot.deal

    @property
    def player(self) -> int | None:
        return self._publisher.snapshot.player(self._reply.person.user_id)

    @property
    def has_host_powers(self) -> bool:
        return self._reply.is_manager or self.player == self.table.host

    @property
    def has_hand_in_view(self) -> bool:
        return self._publisher.hands.is_in_view(self._reply.person.user_id)

    def server_rules(self, game: str) -> HouseRules:
        return self._guilds.settings(self.table.guild_id).rules(game)

    def render_context(self) -> RenderContext:
        return RenderContext.of(self._publisher.snapshot, self._reply.renderer)

    async def show_hand(self, extras: HandExtras | None = None) -> None:
        await self._publisher.show_hand(self._reply, extras)

    async def show_dialog(self, draw: Callable[[], Screen]) -> None:
        """Answer with a private dialog, which is kept up to date and never replaces the hand."""
        self._spare_the_hand()
        await self._publisher.dialogs.show(self._reply, draw)

    async def show_aside(self, screen: Screen) -> None:
        self._spare_the_hand()
        self._publisher.dialogs.release(self._reply)
        await self._reply.show(lambda: screen)

    def _spare_the_hand(self) -> None:
        if self._publisher.hands.is_hand(self._reply.person.user_id, self._reply.message_id):
            self._reply.in_place = False

    def require_open(self) -> None:
        if self.table.is_over:
            raise Refused("table-closed")

    def require_seat(self) -> int:
        """Return the member's player id, or refuse if they cannot play at this table."""
        player = self.player
        self.require_open()
        if player is None or player not in self.table.people:
            raise Refused("not-seated")
        if player in self.table.barred:
            raise Refused("farewell-removed")
        return player

    async def submit(self, action: MemberAction) -> None:
        reply = self._reply
        try:
            await self._tables.submit(
                self.table.id, action, reply.person, by_manager=reply.is_manager
            )
        except StorageError:
            self._timers.stall(self.table.id)
            raise

    async def submit_or_ask(self, action: MemberAction, confirm: Callable[[int], Button]) -> bool:
        """Submit an action, or answer with its question. Returns whether it was carried out.

        `confirm` makes the button that answers a question, given its stamp.
        """
        try:
            await self.submit(action)
        except Question as asked:
            screen = question(self.render_context(), asked, confirm(asked.stamp))
            await self.show_dialog(lambda: screen)
            return False
        return True

    async def come_back(self) -> None:
        """Clear the player's away status and time-outs, since a tap shows they are here."""
        seat = self.table.seat_of(self.require_seat())
        if seat and (seat.away or seat.timeouts):
            await self.submit(ComeBack())

    async def touch(self) -> None:
        """Mark the table as active. Errors are ignored, as the tap is already answered."""
        with suppress(Refused, StorageError):
            await self.submit(Touch())


TableHandler = Callable[Concatenate[Responder, TableContext, P], Awaitable[object]]
"""A handler of a tap at a table."""


class TableIdHandler(Protocol[P]):
    """A handler of a button whose first field is `table_id`."""

    async def __call__(
        self, reply: Responder, /, table_id: int, *args: P.args, **kwargs: P.kwargs
    ) -> None: ...


@dataclass(frozen=True)
class TableContexts:
    """Creates a `TableContext` for each tap at a table."""

    _publishers: Publishers
    _tables: TableService
    _timers: TableTimers
    _guilds: GuildService

    def adapt(self, handler: TableHandler[P], *, anywhere: bool = False) -> TableIdHandler[P]:
        """Wrap a handler that takes a `TableContext`, so that it takes a table's id.

        The tap must come from the table's own channel, unless `anywhere` is set.
        """

        async def at_table(
            reply: Responder, /, table_id: int, *args: P.args, **kwargs: P.kwargs
        ) -> None:
            publisher = self._publishers.require(table_id, None if anywhere else reply.channel_id)
            if publisher.table.channel_id == reply.channel_id:
                publisher.note_permissions(reply.interaction.app_permissions)
            ctx = TableContext(reply, publisher, self._tables, self._timers, self._guilds)
            with publisher.answer_first():
                await handler(reply, ctx, *args, **kwargs)
                publisher.note_answered(reply)
            if publisher.message.is_denied and permissions.may_post(reply.interaction):
                publisher.message.ask_again()

        return at_table
