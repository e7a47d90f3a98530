"""The answer to one tap or command. There always is one, and within Discord's three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.app import RamsBot
from bot.storage.members import Person
from bot.words import Words, language_of
from cogs.delivery.faults import FAILURES, Fault, describe, failure_of, fault_of
from cogs.delivery.pictures import Drawing, Pictures
from cogs.screens.look import Look
from cogs.screens.parts import Screen, message

Send = Callable[..., Awaitable[Any]]

NO_MENTIONS = discord.AllowedMentions.none()

_DEFER_AFTER_SECONDS = 1.5  # The event's way here and the answer's way back count too.

log = logging.getLogger(__name__)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)


class Reply:
    def __init__(
        self, bot: RamsBot, pictures: Pictures, interaction: discord.Interaction, *, public: bool
    ) -> None:
        self.interaction = interaction
        self.person = person_of(interaction.user)
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.locale = language_of(interaction.locale.value)
        self.in_place = bool(interaction.message and interaction.message.flags.ephemeral)
        """Whether `show` replaces the message that was tapped, or makes a new one."""
        self.message_id = interaction.message.id if interaction.message and self.in_place else None
        self._bot = bot
        self._pictures = pictures
        self._public = public
        self._deferring: asyncio.Task[object] | None = None
        self._responded = False  # Discord has had its first response, if only a deferral.
        self._answered = False  # The member has had theirs.
        self._timer = asyncio.get_running_loop().call_later(_DEFER_AFTER_SECONDS, self._defer)

    @property
    def look(self) -> Look:
        return self._pictures.look(self.guild_id, self.locale)

    @property
    def words(self) -> Words:
        return self.look.words

    async def show(self, draw: Callable[[], Screen]) -> bool:
        """Answer with a screen. Returns whether it is known to have arrived."""
        interaction = self.interaction
        first: Send = partial(interaction.response.send_message, ephemeral=not self._public)
        if self.in_place:
            first = interaction.response.edit_message

        async def through(send: Send) -> None:
            sent = await self._pictures.show(
                draw, lambda view: send(view=view, allowed_mentions=NO_MENTIONS)
            )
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
            view = Drawing(message(line))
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

    def _defer(self) -> None:
        # Without `thinking`, the answer that follows would overwrite a public table.
        defer = partial(
            self.interaction.response.defer, ephemeral=not self._public, thinking=not self.in_place
        )
        self._deferring = self._bot.background.spawn(_send(lambda: self._respond(defer())))

    async def _finish_deferring(self) -> None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def _respond(self, callback: Awaitable[object]) -> bool:
        """Make the first response. False if an earlier try, whose answer was lost, had made it."""
        try:
            await callback
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.ALREADY_ANSWERED or not await self._may_edit():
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


async def remove_private(token: discord.Interaction) -> None:
    """Delete a private message, unless it is dismissed already or its token has run out."""
    with suppress(*FAILURES):
        await token.delete_original_response()


async def _send(request: Callable[[], Awaitable[object]]) -> bool:
    if error := await failure_of(request):
        level = logging.ERROR if fault_of(error) is Fault.BAD_FORM else logging.WARNING
        log.log(level, "An answer was not confirmed (%s)", describe(error))
    return error is None
