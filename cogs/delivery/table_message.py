"""One table's messages in its channel: the table itself, and its pings."""

import time
from dataclasses import dataclass
from functools import partial

import discord

from bot.domain import clock, pauses
from bot.domain.posts import Posts
from bot.domain.snapshot import TableSnapshot
from bot.domain.table import Ending, Stage
from bot.runtime.allowance import Allowance
from bot.runtime.clock import now
from bot.services.posts import PostService
from cogs.delivery.api import Outgoing
from cogs.delivery.channel_sender import ChannelSender
from cogs.delivery.failures import Failure, failure_kind, is_denial
from cogs.delivery.ping_message import PingMessage
from cogs.delivery.renderers import Renderers
from cogs.delivery.uploads import Uploads
from cogs.screens.components import Screen
from cogs.screens.renderer import RenderContext, Renderer
from cogs.screens.table import keeps_vanishing, table_pictures, table_screen

BURIED_BY = 8
DELETIONS_BORNE = 3  # In a minute.
_JUST_TAPPED_SECONDS = 60
_WATCHED_SECONDS = 5 * 60
_LOBBY_FOLLOWS_SECONDS = 15 * 60  # After the last tap on it.
REPOST_AFTER_SECONDS = 55 * 60  # After an hour, Discord rations a message's edits.


@dataclass
class TableMessage:
    """The public message. Each `update` brings it into line with the newest state."""

    snapshot: TableSnapshot
    _sender: ChannelSender
    _ping: PingMessage
    _renderers: Renderers
    _posts: PostService

    def __post_init__(self) -> None:
        self.messages_since = 0
        self.tapped_at = float("-inf")
        self.post_anew = self.message_id is None
        self.summary_drawn = False
        self.may_attach = True  # As far as the latest tap showed.
        self._edits_denied = False
        self._deletions = Allowance(DELETIONS_BORNE, seconds=60)
        self._deleted: int | None = None
        self._hounded = False  # It is deleted so often that it waits for a tap.
        self._notice: int | None = None  # The message that says so.
        self._to_delete: list[int] = []  # Our messages that are to be deleted.
        self._shown: Screen | None = None  # None if unknown.
        self._drawn: tuple[TableSnapshot, Renderer, Screen] | None = None
        self._pictures: tuple[object, Uploads] = None, Uploads()
        self._lobby_moves = Allowance(1, seconds=60)
        self._round = self._current_round()
        # A send whose answer was lost, in this run or the last, comes back with its old content.
        self._may_be_posted = pauses.halted(self.snapshot.table)

    @property
    def message_id(self) -> int | None:
        return self._posts.get(self.snapshot.table.id).message_id

    @property
    def denied(self) -> bool:
        return self._sender.sends_denied or self._edits_denied or self._hounded

    def forget_denials(self) -> None:
        self._sender.sends_denied = self._edits_denied = False
        self._hounded &= time.monotonic() - self.tapped_at > _JUST_TAPPED_SECONDS

    def note_chat(self) -> bool:
        """Count a message. Returns whether that brings down a lobby, which no move would."""
        self.messages_since += 1
        table = self.snapshot.table
        buried = table.stage is Stage.LOBBY and self.messages_since >= BURIED_BY
        if (
            buried
            and now() - table.touched_at < _LOBBY_FOLLOWS_SECONDS
            and self._lobby_moves.take()
        ):
            self.post_anew = True
        return self.post_anew

    def note_deleted(self) -> None:
        """Post anew, unless somebody, such as another bot, seems set on deleting the table."""
        self.post_anew = True
        if self._deleted != self.message_id:
            self._deleted = self.message_id
            self._hounded = not self._deletions.take()

    def invite(self, user_ids: list[int]) -> None:
        self._ping.invited = user_ids

    def forget_what_is_shown(self) -> None:
        self._shown = None

    async def update(self) -> None:
        """Make what requests are needed. A failure that may pass is raised; a denial is noted."""
        if self._round != (current := self._current_round()):
            self._round = current
            self.post_anew |= self.messages_since >= BURIED_BY and self._is_watched()
        closed = self.snapshot.table.stage is Stage.CLOSED
        await self._draw_pictures()
        await self._show_table()
        self._to_delete += self._ping.take_spent(self.snapshot.table)
        if self._notice and not self._hounded:
            self._to_delete.append(self._notice)
            self._notice = None
        await self._delete_old_messages()  # Before the next ping is saved in its place.
        if not self._hounded:
            await self._ping.send_if_needed(self.snapshot, self._context)
        elif self._notice is None:
            notice = partial(Outgoing, keeps_vanishing(self._context()))
            self._notice = await self._sender.send(notice, (self.message_id, "vanishing"))
        self.summary_drawn = closed

    async def _show_table(self) -> None:
        if self._hounded:
            return
        age = now() - self._posts.get(self.snapshot.table.id).posted_at
        if self._draw() != self._shown and age > REPOST_AFTER_SECONDS and self._is_watched():
            self.post_anew = True
        if self.post_anew:
            await self._post()
        if self.message_id and self._draw() != self._shown and not self._edits_denied:
            await self._edit(self.message_id)

    async def _post(self) -> None:
        if self._sender.sends_denied or self._hounded:
            return
        table, old = self.snapshot.table, self.message_id
        unsure, self._may_be_posted = self._may_be_posted, True
        posted = await self._sender.send(self._outgoing, (table.id, old))
        if posted is None:
            return
        self._shown = None if unsure else self._last_drawn()
        self.messages_since = 0
        self.post_anew = self._edits_denied = self._may_be_posted = False
        self._to_delete += [old] if old and old != self._deleted else []
        await self._posts.save(table, Posts(posted, now(), self._posts.get(table.id).ping))

    async def _edit(self, message_id: int) -> None:
        self._shown = None
        try:
            closed = self.snapshot.table.stage is Stage.CLOSED
            await self._sender.edit(message_id, self._outgoing, final=closed)
        except discord.HTTPException as error:
            failure = failure_kind(error)
            if not is_denial(error) and failure is not Failure.MESSAGE_GONE:
                raise
            if failure is Failure.ARCHIVED and not self._is_watched():
                return
            self._edits_denied = True
            if failure is Failure.MESSAGE_GONE:
                self.note_deleted()
            if failure in (Failure.MESSAGE_GONE, Failure.UNEDITABLE, Failure.ARCHIVED):
                self.post_anew = True
                await self._post()
        else:
            self._shown = self._last_drawn()

    async def _delete_old_messages(self) -> None:
        while self._to_delete and not self._edits_denied:
            try:
                await self._sender.delete(self._to_delete[0])
            except discord.HTTPException as error:
                if failure_kind(error) is Failure.PASSING:
                    raise
            del self._to_delete[0]

    async def _draw_pictures(self) -> None:
        if (subject := self._pictures_subject()) != self._pictures[0]:
            pictures = table_pictures(self._context(), self.snapshot.view) if subject else []
            self._pictures, self._drawn = (subject, await Uploads.of(pictures)), None

    def _pictures_subject(self) -> object:
        """A value that changes whenever the pictures must; None while there are none."""
        table, members = self.snapshot.table, self.snapshot.members
        if table.stage in (Stage.LOBBY, Stage.PLAYING) or not self.may_attach:
            return None
        shown = [members.get(player) for player in table.lineup], self._renderer().tr
        return table.stage, table.deal_number, len(table.share_outs), shown

    def _uploads(self) -> Uploads:
        """The table may have moved on since they were drawn."""
        subject, uploads = self._pictures
        return uploads if subject == self._pictures_subject() else Uploads()

    def _is_watched(self) -> bool:
        """Whether a new message is called for. One for an idle table would reopen its thread."""
        table = self.snapshot.table
        goes_on = bool(table.night or clock.deadline(table) or clock.deals_by_itself(table))
        has_news = table.stage is Stage.CLOSED and table.ending is not Ending.IDLE
        return goes_on or has_news or time.monotonic() - self.tapped_at < _WATCHED_SECONDS

    def _outgoing(self) -> Outgoing:
        def as_text() -> Screen:
            return table_screen(self._context(), self.snapshot.view)

        return Outgoing(self._draw(), self._uploads().files, as_text=as_text)

    def _draw(self) -> Screen:
        snapshot, renderer = self.snapshot, self._renderer()
        if self._drawn is None or self._drawn[0] is not snapshot or self._drawn[1] is not renderer:
            screen = table_screen(self._context(), snapshot.view, self._uploads().parts)
            self._drawn = snapshot, renderer, screen
        return self._drawn[2]

    def _last_drawn(self) -> Screen | None:
        return self._drawn[2] if self._drawn else None

    def _renderer(self) -> Renderer:
        table = self.snapshot.table
        return self._renderers.get(table.guild_id, table.language)

    def _context(self) -> RenderContext:
        return RenderContext(self.snapshot.table, self.snapshot.named, self._renderer())

    def _current_round(self) -> object:
        """A value that changes at each trick, deal and newcomer, when the table may move down."""
        table, deal = self.snapshot.table, self.snapshot.deal
        return table.stage, table.deal_number, sum(deal.tricks) if deal else table.seats
