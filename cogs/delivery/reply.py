"""The answer to one tap or command. There always is one, and within Discord's three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.app import RamsBot
from bot.storage.members import Person
from bot.words import Words, language_of
from cogs.delivery.faults import FAILURES, Fault, describe, fault_of
from cogs.delivery.pictures import Drawing, Pictures
from cogs.screens.look import Look
from cogs.screens.parts import Screen, message

NO_MENTIONS = discord.AllowedMentions.none()

_DEFER_AFTER_SECONDS = 2
_ATTEMPTS = 3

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
        self._answered = False
        self._timer = asyncio.get_running_loop().call_later(_DEFER_AFTER_SECONDS, self._defer)

    @property
    def look(self) -> Look:
        chosen = self._bot.servers.preferences(self.guild_id).language
        return self._pictures.look(chosen or self.locale)

    @property
    def words(self) -> Words:
        return self.look.words

    async def show(self, draw: Callable[[], Screen]) -> bool:
        """Answer with a screen. Returns whether it is known to have arrived."""
        response = self.interaction.response
        send: Callable[..., Awaitable[Any]]
        if await self._was_deferred():
            send = self.interaction.edit_original_response
        elif self.in_place:
            send = response.edit_message
        else:
            send = partial(response.send_message, ephemeral=not self._public)

        async def deliver(view: Drawing) -> None:
            sent: Any = await send(view=view, allowed_mentions=NO_MENTIONS)
            if not self.in_place:
                is_message = isinstance(sent, discord.Message)
                self.message_id = sent.id if is_message else sent.message_id

        return await self._attempt(lambda: self._pictures.show(draw, deliver))

    async def tell(self, line: str) -> None:
        """Answer with a private remark, and leave the message that was tapped as it is."""
        if self._answered or (await self._was_deferred() and self.in_place):
            view = Drawing(message(line))
            send = self.interaction.followup.send
            await self._attempt(lambda: send(view=view, ephemeral=True))
        else:
            self.in_place = self._public = False
            await self.show(lambda: message(line))

    async def acknowledge(self) -> None:
        """Answer with nothing: the table's redraw will show what happened."""
        if not await self._was_deferred():
            await self._attempt(self.interaction.response.defer)
        elif not self.in_place:
            await self._attempt(self.interaction.delete_original_response)

    def _defer(self) -> None:
        # Without `thinking`, the answer that follows would overwrite a public table.
        defer = partial(
            self.interaction.response.defer, ephemeral=not self._public, thinking=not self.in_place
        )
        self._deferring = self._bot.background.spawn(self._send(defer))

    async def _was_deferred(self) -> bool:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self._deferring is not None

    async def _attempt(self, request: Callable[[], Awaitable[object]]) -> bool:
        self._answered = await self._send(request)
        return self._answered

    async def _send(self, request: Callable[[], Awaitable[object]]) -> bool:
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                await request()
            except FAILURES as error:
                fault = fault_of(error)
                if fault is Fault.ALREADY_ANSWERED:  # An earlier attempt arrived after all.
                    return attempt > 1
                if fault is not Fault.PASSING or attempt == _ATTEMPTS:
                    level = logging.ERROR if fault is Fault.BAD_FORM else logging.WARNING
                    log.log(level, "An answer was not delivered (%s)", describe(error))
                    break
                await asyncio.sleep(0.2 * attempt)
            else:
                return True
        return False
