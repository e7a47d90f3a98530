"""A card night's message in its channel."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot.domain.night.state import Night
from bot.domain.posts import Posts
from bot.runtime.allowance import Allowance
from bot.runtime.clock import now
from bot.services.nights import NightService
from bot.services.reports import ReportService
from cogs.delivery.api import Outgoing
from cogs.delivery.channel_sender import ChannelSender
from cogs.delivery.failures import FAILURES, Failure, failure_kind, is_denial
from cogs.delivery.renderers import Renderers
from cogs.delivery.table_message import DELETIONS_BORNE, REPOST_AFTER_SECONDS
from cogs.delivery.uploads import Uploads
from cogs.screens.components import Screen
from cogs.screens.night import NightScreens, called_off


@dataclass
class NightMessage:
    """Each `update` brings it into line with the night."""

    _sender: ChannelSender
    _renderers: Renderers
    _nights: NightService
    _reports: ReportService

    def __post_init__(self) -> None:
        self.post_anew = False
        self._shown: Screen | None = None  # None if unknown.
        self._posts = Allowance(1 + DELETIONS_BORNE, seconds=60)

    async def update(self, night: Night, stuck: Collection[int]) -> bool:
        """Returns False if it is kept from the channel. A failure that may pass is raised."""
        members = await self._reports.members(night.guild_id, (night.organiser, *night.entrants))
        renderer = self._renderers.get(night.guild_id, night.language)
        screens = NightScreens(renderer, night, members)
        drawn = (await Uploads.of(screens.pictures())).message(partial(screens.message, stuck))
        self._sender.sends_denied = False
        shown = await self._show(night, drawn)
        expected = night.starts_at and not night.rounds
        if shown and night.ending and expected and night.entrants:
            user_ids = [members[each].user_id for each in night.entrants if each in members]
            news = partial(Outgoing, called_off(renderer.tr, night, user_ids), pinged=user_ids)
            await self._sender.send(news, (night.id, "called off"))
        return shown

    async def _show(self, night: Night, drawn: Outgoing) -> bool:
        old = self._nights.posts.get(night.id, Posts())
        if drawn.screen == self._shown and not self.post_anew:
            return True
        is_fresh = now() - old.posted_at < REPOST_AFTER_SECONDS and not self.post_anew
        if old.message_id and is_fresh and await self._edit(old.message_id, drawn):
            return True
        posted = self._posts.take() and await self._sender.send(lambda: drawn, (night.id, old[0]))
        if not posted:  # An edit needs no permission.
            return bool(old.message_id and await self._edit(old.message_id, drawn))
        self.post_anew = False
        await self._nights.note_posted(night, Posts(posted, now()))
        if old.message_id:
            with suppress(*FAILURES):
                await self._sender.delete(old.message_id)
        # A send whose answer was lost comes back with its old content.
        return await self._edit(posted, drawn)

    async def _edit(self, message_id: int, drawn: Outgoing) -> bool:
        self._shown = None
        try:
            await self._sender.edit(message_id, lambda: drawn, final=True)
        except discord.HTTPException as error:
            if is_denial(error) or failure_kind(error) is Failure.MESSAGE_GONE:
                return False
            raise
        self._shown = drawn.screen
        return True
