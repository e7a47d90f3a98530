"""Where a live message stands in its channel, and the requests that bring it up to date."""

import time
from functools import partial

import discord

from bot.domain.posts import Post
from bot.runtime.allowance import Allowance
from bot.runtime.clock import now
from bot.services.posts import PostService
from cogs.delivery.api import Outgoing
from cogs.delivery.failures import Failure, failure_kind, is_denial
from cogs.delivery.live.sender import ChannelSender
from cogs.delivery.live.source import MessageSource
from cogs.screens.components import Screen

BURIED_BY = 8  # So many messages below a live message bury it.
_DELETIONS_BORNE = 3  # After more deletions than this in a minute, it is not posted again.
_JUST_TAPPED_SECONDS = 60
_WATCHED_SECONDS = 5 * 60  # For so long after a tap, somebody is assumed to be looking.
_FOLLOWS_CHAT_SECONDS = 15 * 60  # Counted from the latest tap, or from its creation.
_REPOST_AFTER_SECONDS = 55 * 60  # After an hour, Discord rations a message's edits.


class Placement:
    """Edits the message, or posts it anew when it is buried, deleted or too old to edit."""

    def __init__(
        self, source: MessageSource, sender: ChannelSender, posts: PostService, *, is_new: bool
    ) -> None:
        """`is_new` is false if an earlier run of the bot may have posted it."""
        self.source = source
        self._sender = sender
        self._posts = posts
        self._post = Post()
        self._is_loaded = is_new  # Whether `_post` is as the database has it.
        self._shown: Screen | None = None  # None if unknown.
        self._wants_new_post = False
        # Whether a request whose answer was lost may already have made the next post.
        self._may_be_posted = not is_new
        self._edits_denied = False
        self._to_delete: list[int] = []
        self._burial = _Burial(source.chapter())
        self._vanishing = _Vanishing()
        self._made_at = time.monotonic()
        self._tapped_at = float("-inf")

    @property
    def message_id(self) -> int | None:
        return self._post.message_id

    @property
    def is_denied(self) -> bool:
        """Whether Discord refuses our requests, or the message keeps being deleted."""
        return self._sender.sends_denied or self._edits_denied or self._vanishing.has_given_up

    @property
    def keeps_vanishing(self) -> bool:
        return self._vanishing.has_given_up

    @property
    def is_moving_down(self) -> bool:
        return self._wants_new_post

    def note_tapped(self) -> None:
        self._tapped_at = time.monotonic()

    def note_chat(self) -> bool:
        """Count a message below this one. Returns whether this one is to be posted anew."""
        idle_for = time.monotonic() - max(self._tapped_at, self._made_at)
        may_follow = idle_for < _FOLLOWS_CHAT_SECONDS and self.source.follows_chat()
        if self._burial.note_chat(may_follow=may_follow):
            self._wants_new_post = True
        return self._wants_new_post

    def note_deleted(self) -> None:
        self._wants_new_post = True
        self._vanishing.note_deleted(self.message_id)

    def move_down(self) -> None:
        self._wants_new_post = True

    def forget_denials(self) -> None:
        """Let the next update try again. Only a tap brings back a message that keeps vanishing."""
        self._sender.sends_denied = self._edits_denied = False
        if time.monotonic() - self._tapped_at <= _JUST_TAPPED_SECONDS:
            self._vanishing.has_given_up = False

    def forget_what_is_shown(self) -> None:
        """Make the next update edit the message even if it seems unchanged."""
        self._shown = None

    async def update(self) -> None:
        """Post, edit and delete as needed. Temporary failures are raised; denials are recorded."""
        if not self._is_loaded:
            self._post, self._is_loaded = await self._posts.find(self.source.item), True
        if self._burial.is_at_new_chapter(self.source.chapter()) and self._is_watched():
            self._wants_new_post = True
        if self.source.is_final() and self._is_watched():
            self._vanishing.allow_final_post()
        await self.source.prepare()
        if self.keeps_vanishing:
            await self._post_vanishing_notice()
            return
        is_old = abs(now() - self._post.posted_at) > _REPOST_AFTER_SECONDS
        is_stale = is_old and self._is_outdated() and self._is_watched()
        has_news = self._post.posted_at < self.source.announced_at() <= now()
        is_moving = self._post.replaced_id == self.message_id
        if self.message_id is None or is_moving or is_stale or has_news:
            self._wants_new_post = True
        if self._wants_new_post:
            await self._post_anew()
        if self.message_id and self._is_outdated() and not self._edits_denied:
            await self._edit(self.message_id)
        if self.keeps_vanishing:  # The edit has found it deleted once more.
            await self._post_vanishing_notice()
        elif notice_id := self._vanishing.take_notice():
            self._to_delete.append(notice_id)
        await self._delete_replaced()
        await self.delete()

    async def delete(self, *message_ids: int) -> None:
        """Delete these messages of ours, and any whose deletion is still pending."""
        self._to_delete += message_ids
        while self._to_delete and not self._edits_denied:
            await self._delete_if_allowed(self._to_delete[0])
            del self._to_delete[0]

    async def _post_anew(self) -> None:
        """Post the message at the bottom of the channel, and note the old one as replaced."""
        if self._sender.sends_denied or self.keeps_vanishing:
            return
        await self._delete_replaced()
        old_id, drawing = self.message_id, _Drawing(self.source)
        replaced_id = None if old_id == self._vanishing.last_deleted else old_id
        was_unsure, self._may_be_posted = self._may_be_posted, True
        # The move is stored first, so that a restart can finish it however soon the kill comes.
        await self._save(self._post._replace(replaced_id=replaced_id))
        new_id = await self._sender.send(drawing, ("in place of", old_id))
        if new_id is None:
            return
        # If an earlier request had posted it, Discord has answered with that one's content.
        self._shown = None if was_unsure else drawing.screen
        self._wants_new_post = self._edits_denied = self._may_be_posted = False
        self._burial.messages_below = 0
        await self._save(Post(new_id, now(), replaced_id))

    async def _delete_replaced(self) -> None:
        """Delete the message whose place this one has taken, if that is still to be done."""
        replaced_id = self._post.replaced_id
        if replaced_id and replaced_id != self.message_id and not self._edits_denied:
            await self._delete_if_allowed(replaced_id)
            await self._save(self._post._replace(replaced_id=None))

    async def _delete_if_allowed(self, message_id: int) -> None:
        try:
            await self._sender.delete(message_id)
        except discord.HTTPException as error:
            if failure_kind(error) is Failure.PASSING:
                raise

    async def _save(self, post: Post) -> None:
        if post != self._post:
            self._post = post
            await self._posts.save(self.source.item, post)

    async def _edit(self, message_id: int) -> None:
        """Edit the message. If it is gone or cannot be edited, post it anew."""
        self._shown, drawing = None, _Drawing(self.source)
        try:
            await self._sender.edit(message_id, drawing, final=self.source.is_final())
        except discord.HTTPException as error:
            failure = failure_kind(error)
            if not is_denial(error) and failure is not Failure.MESSAGE_GONE:
                raise
            if failure is Failure.UNEDITABLE and self.source.stays_in_place():
                raise
            if failure is Failure.MESSAGE_GONE and self.source.ends_when_deleted():
                raise
            if failure is Failure.ARCHIVED and not self._is_watched():
                return
            self._edits_denied = True
            if failure is Failure.MESSAGE_GONE:
                self.note_deleted()
            if failure in (Failure.MESSAGE_GONE, Failure.UNEDITABLE, Failure.ARCHIVED):
                self._wants_new_post = True
                await self._post_anew()
        else:
            self._shown = drawing.screen

    async def _post_vanishing_notice(self) -> None:
        """Say, once, that the message is no longer posted because it keeps being deleted."""
        if self._vanishing.notice_id or self._sender.sends_denied:
            return
        if screen := self.source.vanishing_notice():
            purpose = "vanishing", self.message_id
            self._vanishing.notice_id = await self._sender.send(partial(Outgoing, screen), purpose)

    def _is_outdated(self) -> bool:
        return self.source.draw().screen != self._shown

    def _is_watched(self) -> bool:
        """Whether anybody is likely to be looking, so that a new post is worth making."""
        return self.source.is_awaited() or time.monotonic() - self._tapped_at < _WATCHED_SECONDS


class _Drawing:
    """Draws the message when its request is about to be made, and remembers what was sent."""

    def __init__(self, source: MessageSource) -> None:
        self.screen: Screen | None = None
        self._source = source

    def __call__(self) -> Outgoing:
        outgoing = self._source.draw()
        self.screen = outgoing.screen
        return outgoing


class _Burial:
    """Counts the messages below a live message, and says when that should move it down."""

    def __init__(self, chapter: object) -> None:
        self.messages_below = 0
        self._chapter = chapter
        self._moves = Allowance(1, seconds=60)

    def note_chat(self, *, may_follow: bool) -> bool:
        """Count a message. Returns whether to move down, which is allowed once a minute."""
        self.messages_below += 1
        is_buried = self.messages_below >= BURIED_BY
        return is_buried and may_follow and self._moves.take()

    def is_at_new_chapter(self, chapter: object) -> bool:
        """Whether it is buried, and its chapter has changed since this was last asked."""
        earlier, self._chapter = self._chapter, chapter
        return self._chapter != earlier and self.messages_below >= BURIED_BY


class _Vanishing:
    """Gives up on a message that something, such as another bot, keeps deleting."""

    def __init__(self) -> None:
        self.has_given_up = False
        self.last_deleted: int | None = None
        self.notice_id: int | None = None  # The message that says that it has given up.
        self._deletions = Allowance(_DELETIONS_BORNE, seconds=60)
        self._has_allowed_final_post = False

    def note_deleted(self, message_id: int | None) -> None:
        if message_id != self.last_deleted:  # An event and a failed edit can both report it.
            self.last_deleted = message_id
            self.has_given_up = not self._deletions.take()

    def allow_final_post(self) -> None:
        """Try once more for the final message, since no later tap could bring that back."""
        if not self._has_allowed_final_post:
            self._has_allowed_final_post = True
            self.has_given_up = False

    def take_notice(self) -> int | None:
        """Forget the notice, and return its id so that the caller can delete it."""
        notice_id, self.notice_id = self.notice_id, None
        return notice_id
