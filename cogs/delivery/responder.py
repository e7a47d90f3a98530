"""The answer to one tap or command. There always is one, and within Discord's three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.domain.members import Person
from bot.i18n.localizer import Localizer, language_of
from bot.runtime.background import Background
from bot.runtime.discord_internals import RawView
from cogs.delivery.failures import FAILURES, Failure, attempt_request, describe, failure_kind
from cogs.delivery.renderers import Renderers
from cogs.screens.components import Screen, message
from cogs.screens.renderer import Renderer

Send = Callable[..., Awaitable[Any]]

NO_MENTIONS = discord.AllowedMentions.none()

_DEFER_AFTER_SECONDS = 1.5  # The event's way here and the answer's way back count too.

log = logging.getLogger(__name__)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)


class Responder:
    """One interaction, and the ways to answer it."""

    def __init__(
        self,
        interaction: discord.Interaction,
        renderers: Renderers,
        background: Background,
        *,
        public: bool,
    ) -> None:
        self.interaction = interaction
        self.person = person_of(interaction.user)
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.locale = language_of(interaction.locale.value)
        # Whether `show` replaces the message that was tapped, or makes a new one.
        self.in_place = bool(interaction.message and interaction.message.flags.ephemeral)
        self.message_id = interaction.message.id if interaction.message and self.in_place else None
        self._background = background
        self._renderers = renderers
        self._public = public
        self._deferring: asyncio.Task[object] | None = None
        self._responded = False  # Discord has had its first response, if only a deferral.
        self._answered = False  # The member has had theirs.
        self._timer = asyncio.get_running_loop().call_later(_DEFER_AFTER_SECONDS, self._defer)

    @property
    def renderer(self) -> Renderer:
        return self._renderers.get(self.guild_id, self.locale)

    @property
    def tr(self) -> Localizer:
        return self.renderer.tr

    async def show(self, draw: Callable[[], Screen]) -> bool:
        """Answer with a screen. Returns whether it is known to have arrived."""
        interaction = self.interaction
        first: Send = partial(interaction.response.send_message, ephemeral=not self._public)
        if self.in_place:
            first = interaction.response.edit_message

        async def through(send: Send) -> None:
            send = partial(send, allowed_mentions=NO_MENTIONS)
            sent = await self._renderers.show(draw, lambda view: send(view=view))
            if not self.in_place:
                self.message_id = sent.id if isinstance(sent, discord.Message) else sent.message_id

        async def answer() -> None:
            if self._responded or not await self._respond(through(first)):
                await through(interaction.edit_original_response)

        await self._finish_deferring()
        return await self._attempt(answer)

    async def tell(self, line: str) -> None:
        """Answer with a private remark, and leave the message that was tapped as it is."""
        await self._finish_deferring()
        if self._responded and self._public and not self._answered:
            # A follow-up would fill the public placeholder, whatever its flag.
            await self._attempt(self.interaction.delete_original_response)
        if self._answered or (self._responded and self.in_place):
            view = RawView(message(line))
            send = partial(self.interaction.followup.send, allowed_mentions=NO_MENTIONS)
            await self._attempt(lambda: send(view=view, ephemeral=True))
        else:
            self.in_place = self._public = False
            await self.show(lambda: message(line))

    async def acknowledge(self) -> None:
        """Answer with nothing: the table's redraw will show what happened."""
        await self._finish_deferring()
        if not self._responded:
            await self._attempt(self.interaction.response.defer)
        elif not self.in_place:
            await self._attempt(self.interaction.delete_original_response)

    async def remove(self) -> None:
        """Delete the private answer, unless it is dismissed already or its token has run out."""
        with suppress(*FAILURES):
            await self.interaction.delete_original_response()

    async def edit(self, draw: Callable[[], Screen]) -> Exception | None:
        """Change the answer, for as long as the token lasts. Returns the error, if it failed."""
        edit = partial(self.interaction.edit_original_response, allowed_mentions=NO_MENTIONS)
        return await attempt_request(lambda: self._renderers.show(draw, lambda v: edit(view=v)))

    def keep_only_token(self) -> None:
        """Let go of the tapped message, which is most of the memory of one that is kept."""
        self.interaction.message = None

    def _defer(self) -> None:
        # Without `thinking`, the answer that follows would overwrite a public table.
        private, thinking = not self._public, not self.in_place
        defer = partial(self.interaction.response.defer, ephemeral=private, thinking=thinking)
        self._deferring = self._background.spawn(_send(lambda: self._respond(defer())))

    async def _finish_deferring(self) -> None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def _respond(self, callback: Awaitable[object]) -> bool:
        """Make the first response. False if an earlier try, whose answer was lost, had made it."""
        try:
            await callback
        except discord.HTTPException as error:
            if failure_kind(error) is not Failure.ALREADY_ANSWERED or not await self._may_edit():
                raise
            self._responded = True
            return False
        self._responded = True
        return True

    async def _may_edit(self) -> bool:
        """A response that we did not see through could stand for the public table."""
        if self.in_place or self._public:
            return True
        return (await self.interaction.original_response()).flags.ephemeral

    async def _attempt(self, request: Callable[[], Awaitable[object]]) -> bool:
        self._answered = await _send(request)
        return self._answered


async def _send(request: Callable[[], Awaitable[object]]) -> bool:
    if error := await attempt_request(request):
        level = logging.ERROR if failure_kind(error) is Failure.BAD_FORM else logging.WARNING
        log.log(level, "An answer was not confirmed (%s)", describe(error))
    return error is None
