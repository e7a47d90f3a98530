"""Handlers that open a table, and that repost one at the bottom of its channel."""

import logging
from dataclasses import dataclass, field
from functools import partial
from math import ceil

import discord

from bot.domain.guilds import Given
from bot.domain.tables import terms
from bot.domain.tables.actions import SetHints
from bot.domain.tables.clock import DAY, HOUR
from bot.domain.tables.options import Options
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Seat, Stage
from bot.errors import NoThread, Refused
from bot.runtime.allowance import Allowance
from bot.runtime.clock import now
from bot.services.club.bars import BarService
from bot.services.guilds import GuildService
from bot.services.reports import ReportService
from bot.services.tables.service import ChannelTaken, NewTable, TableService
from cogs import permissions
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.responder import Responder
from cogs.delivery.tables.publisher import TablePublisher
from cogs.delivery.tables.publishers import Publishers
from cogs.delivery.threads import Threads
from cogs.handlers.tables.table import open_hand, sit_down
from cogs.handlers.tables.table_context import TableContexts
from cogs.screens.components import message
from cogs.screens.markup import dotted
from cogs.screens.tables import elsewhere
from cogs.screens.user_text import NAME_WIDTH, plain

REPOSTS_A_MINUTE = 5
OPENINGS = 20  # In ten minutes.
INVITATIONS = 5  # The rematches in an hour to which one member can have the others pinged.
# How long Discord waits before it archives a silent thread, by whether its turns can last hours.
_KEPT_MINUTES = {False: 60, True: 24 * 60}
# The table is given this long to be posted first, so that the hand comes to lie below it.
_TABLE_HEAD_START_SECONDS = 1

log = logging.getLogger(__name__)


class _ThreadRequestFailed(NoThread):
    """Discord was asked for a thread and made none. The opening has already been counted."""


@dataclass(frozen=True)
class OpeningHandlers:
    """Opens tables in channels or threads, and limits how often a member may do so."""

    _guilds: GuildService
    _tables: TableService
    _publishers: Publishers
    _contexts: TableContexts
    _reports: ReportService
    _threads: Threads
    _bars: BarService
    _awaiting_threads: set[int] = field(default_factory=set)  # User ids.
    _openings: Allowance = field(default_factory=partial(Allowance, OPENINGS, seconds=600))
    _reposts: Allowance = field(default_factory=partial(Allowance, REPOSTS_A_MINUTE, seconds=60))
    _offers: Allowance = field(default_factory=partial(Allowance, 1, seconds=60))
    _invitations: Allowance = field(default_factory=partial(Allowance, 1, seconds=DAY))
    _inviters: Allowance = field(default_factory=partial(Allowance, INVITATIONS, seconds=HOUR))

    async def new_table(
        self,
        reply: Responder,
        thread: bool | None,
        game: str | None,
        markers: bool | None,
        deals: Given,
        clock: Given,
        stake: Given,
    ) -> None:
        """Open a table with the options of `/rams new`, and the server's defaults for the rest."""
        settings = self._guilds.settings(reply.guild_id)
        game = game or settings.game_for(reply.locale)
        wanted = self._wanted(reply, settings.table_options(game, markers, deals, clock, stake))
        in_thread = isinstance(reply.interaction.channel, discord.Thread)
        wants_thread = (settings.thread or wanted.options.slow) if thread is None else thread
        if not wants_thread or (in_thread and self._is_free(reply)):
            await self._open_here(reply, wanted)
        elif thread:
            await self._open_in_thread(reply, wanted)
        else:
            await self._open_wherever(reply, wanted)

    async def another_table(
        self,
        reply: Responder,
        game: str,
        without_markers: bool,
        deals: int,
        clock: int,
        stake: int,
        hints: bool | None = None,
    ) -> None:
        """Handle the **New table** button: open one in a thread, with the button's options."""
        settings = self._guilds.settings(reply.guild_id)
        options = settings.table_options(game, not without_markers, deals, clock, stake)
        if hints is not None:
            options = terms.changed(options, SetHints(hints))
        open_it = self._open_wherever if self._is_free(reply) else self._open_in_thread
        offer = reply.person.user_id, reply.message_id
        if not self._offers.take(offer):
            raise Refused("just-opened")
        try:
            await open_it(reply, self._wanted(reply, options))
        except Refused:
            self._offers.give_back(offer)
            raise

    async def rematch(self, reply: Responder, table_id: int) -> None:
        """Open a lobby with a closed table's options and computers, and invite its players."""
        table = await self._tables.find(table_id, reply.channel_id)
        if table is None or table.night:
            raise Refused("night-table" if table else "rematch-too-old")
        reply.in_place = False  # On an old hand, the new one would lie above its table.
        members = await self._reports.members(reply.guild_id, (*table.people, *table.barred))
        user_ids = {account: member.user_id for account, member in members.items()}
        barred = tuple(each for each in table.barred if each not in table.hosting.barred_before)
        if reply.person.user_id in map(user_ids.get, barred):
            raise Refused("farewell-removed")
        other = self._publishers.in_channel(reply.channel_id)
        if other and other.table.stage is Stage.LOBBY and other.table.options == table.options:
            # Another player has already opened the rematch, so join it.
            await self._contexts.adapt(sit_down)(
                reply, other.table.id, other.table.hosting.terms_number
            )
            return
        seats = tuple(
            Seat(s.player, filler=s.filler) for s in table.seats if not is_person(s.player)
        )
        wanted = self._wanted(reply, table.options)._replace(seats=seats, barred=barred)
        publisher = await self._open_here(reply, wanted)
        played = [each for each in members.values() if each.account not in table.barred]
        others = [each for each in played if each.user_id != reply.person.user_id]
        mentionable = [each.user_id for each in others if each.can_be_mentioned]
        invited = [each for each in mentionable if not self._bars.is_barred(reply.guild_id, each)]
        # Invitations are limited, so that repeated taps cannot pester the other players.
        if publisher and invited and self._may_invite(reply, table_id):
            publisher.invite(invited)

    async def bring_table(self, reply: Responder) -> None:
        """Repost this channel's table at the bottom, or list the open ones if it has none."""
        publisher = self._publishers.in_channel(reply.channel_id)
        if publisher is None:
            await self._list_tables(reply)
            return
        allowed = self._reposts.take(reply.person.user_id)
        if allowed and permissions.may_post(reply.interaction):
            publisher.message.note_tapped(may_post=True)
            publisher.message.move_down()
            await publisher.message.delivered(_TABLE_HEAD_START_SECONDS)
        if publisher.snapshot.is_seated(reply.person.user_id):
            await self._contexts.adapt(open_hand)(reply, publisher.table.id)
        elif not allowed:
            raise Refused("too-many-reposts", link=publisher.message.link)
        else:
            permissions.require_posting(reply.interaction, reply.tr)
            await reply.tell(reply.tr("table-brought"))

    async def _list_tables(self, reply: Responder) -> None:
        tables = [each.table for each in self._publishers.in_guild(reply.guild_id)]
        seen = [
            t for t in tables if not t.is_over and permissions.sees(reply.interaction, t.channel_id)
        ]
        if not seen:
            raise Refused("no-table")
        await reply.show(lambda: elsewhere.open_tables(reply.tr, seen))

    def _may_invite(self, reply: Responder, table_id: int) -> bool:
        return self._invitations.take(table_id) and self._inviters.take(reply.person.user_id)

    def _wanted(self, reply: Responder, options: Options) -> NewTable:
        return NewTable(reply.guild_id, reply.channel_id, options, reply.locale)

    def _is_free(self, reply: Responder) -> bool:
        return self._publishers.in_channel(reply.channel_id) is None

    def _count_opening(self, reply: Responder) -> None:
        """Count an opening against the member's allowance, and refuse if it is used up."""
        if not self._openings.take(reply.person.user_id):
            raise Refused("too-many-openings", time=str(ceil(now() + self._openings.seconds_left)))

    async def _open_wherever(self, reply: Responder, wanted: NewTable) -> None:
        """Open a table in a new thread. If none can be made, open it here and say why."""
        try:
            await self._open_in_thread(reply, wanted)
        except NoThread as refusal:
            counted = isinstance(refusal, _ThreadRequestFailed)
            if await self._open_here(reply, wanted, counted=counted):
                await reply.tell(reply.tr.explain(refusal))

    async def _open_here(
        self, reply: Responder, wanted: NewTable, *, counted: bool = False
    ) -> TablePublisher | None:
        """Open a table in this channel, and show the member their hand.

        If the channel already has a table, offer a seat there and return None. `counted` means that
        this opening has already been counted against the member's allowance.
        """
        permissions.require_posting(reply.interaction, reply.tr)
        try:
            if self._is_free(reply) and not counted:
                self._count_opening(reply)
            publisher = await self._open(reply, wanted)
        except ChannelTaken as taken:
            other = self._publishers.require(taken.args[0], reply.channel_id)
            asker = other.snapshot.player(reply.person.user_id)
            offer = elsewhere.channel_taken(
                reply.tr, other.table, other.message.link, wanted.options, asker
            )
            await reply.show(lambda: offer)
            return None
        await publisher.show_hand(reply)
        return publisher

    async def _open_in_thread(self, reply: Responder, wanted: NewTable) -> None:
        """Make a thread and open a table in it. Raises `NoThread` or another `Refused`."""
        parent = permissions.home_of_threads(reply.interaction, reply.tr)
        user_id = reply.person.user_id
        if user_id in self._awaiting_threads:
            raise Refused("thread-pending")
        self._awaiting_threads.add(user_id)
        try:
            await self._tables.check_open(wanted._replace(channel_id=0), reply.person)
            self._count_opening(reply)
            thread_id = await self._make_thread(reply, parent.id, wanted.options)
        finally:
            self._awaiting_threads.remove(user_id)
        try:
            publisher = await self._open(reply, wanted._replace(channel_id=thread_id))
        except Refused:  # They may have sat down elsewhere while they waited.
            await self._threads.archive(thread_id)
            raise
        publisher.invite([user_id])  # A mention adds them to the thread.
        await reply.show(lambda: message(reply.tr("opened-in-thread", channel=str(thread_id))))

    async def _make_thread(self, reply: Responder, parent_id: int, options: Options) -> int:
        game = reply.tr(f"game-{options.rules.game}")
        name = dotted(game, plain(reply.person.name, NAME_WIDTH))
        say_slow = partial(reply.show, lambda: message(reply.tr("thread-slow")))
        try:
            return await self._threads.create(
                parent_id, name, _KEPT_MINUTES[options.is_leisurely], say_slow
            )
        except FAILURES as error:
            log.warning("No thread was made in channel %d (%s)", parent_id, describe(error))
            is_full = failure_kind(error) is Failure.TOO_MANY_THREADS
            key = "too-many-threads" if is_full else "thread-failed"
            raise _ThreadRequestFailed(key) from None

    async def _open(self, reply: Responder, wanted: NewTable) -> TablePublisher:
        """Create the table and wait briefly for its message. Refuse if Discord denies that."""
        snapshot = await self._tables.open(wanted, reply.person)
        publisher = self._publishers.require(snapshot.table.id, wanted.channel_id)
        publisher.note_permissions(reply.interaction.app_permissions)
        await publisher.message.delivered(_TABLE_HEAD_START_SECONDS)
        if publisher.message.is_denied:
            await publisher.message.give_up()
            raise Refused(permissions.why_denied(reply.interaction))
        return publisher
