"""Answering a tap or a command within the three seconds that Discord allows."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.domain.members import Owner, Person
from bot.i18n.localizer import Localizer, language_of
from bot.runtime.background import Background
from cogs.delivery.api import Api, Draw, Outgoing, Response, Token
from cogs.delivery.failures import FAILURES, Failure, attempt_request, describe, failure_kind
from cogs.delivery.renderers import Renderers
from cogs.delivery.uploads import Uploads
from cogs.screens.components import Part, Screen, message
from cogs.screens.forms import Form
from cogs.screens.pictures import Picture
from cogs.screens.renderer import Renderer

_DEFER_AFTER_SECONDS = 1.5  # Discord's three seconds include the network's delay both ways.

log = logging.getLogger(__name__)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)


class Responder:
    """Answers one interaction.

    If the handler has not answered after a second and a half, the responder defers, and the answer
    then edits the deferred response. A request that fails is retried and logged, not raised.
    Answers are private unless `public` is set.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        api: Api,
        renderers: Renderers,
        background: Background,
        *,
        public: bool,
        is_manager: bool,
    ) -> None:
        self.interaction = interaction
        self.person = person_of(interaction.user)
        self.is_manager = is_manager  # An admin is one too.
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.locale = language_of(interaction.locale.value)
        # Whether `show` replaces the message that was tapped, or makes a new one.
        self.in_place = bool(interaction.message and interaction.message.flags.ephemeral)
        self.message_id = interaction.message.id if interaction.message and self.in_place else None
        self.token = Token.of(interaction)  # Once answered, it edits `message_id`.
        self.has_added_a_message = False  # A new one, at the bottom of the channel.
        self._api = api
        self._background = background
        self._renderers = renderers
        self._public = public
        self._deferring: asyncio.Task[object] | None = None
        self._responded = False  # Discord has had its first response, if only a deferral.
        self._answered = False  # The member has been shown an answer.
        self._timer = asyncio.get_running_loop().call_later(_DEFER_AFTER_SECONDS, self._defer)

    @property
    def renderer(self) -> Renderer:
        """The renderer for this person's language and preferences."""
        return self._renderers.get(self.guild_id, self.locale, self.person.user_id)

    @property
    def tr(self) -> Localizer:
        return self.renderer.tr

    @property
    def owner(self) -> Owner:
        return Owner(self.guild_id, self.person.user_id)

    async def show(self, draw: Callable[[], Screen]) -> bool:
        """Answer with a screen. Returns whether it is known to have arrived."""
        return await self._show(lambda: Outgoing(draw()))

    async def show_with(
        self, picture: Picture | None, draw: Callable[[Part | None], Screen]
    ) -> bool:
        """Answer with a screen that has a picture. Returns whether it is known to have arrived.

        `draw` is given the picture's component, or None if the screen must do with text.
        """
        wanted = self.interaction.app_permissions.attach_files and not self.renderer.in_words
        if picture and wanted:
            await self._defer_now()  # On a slow uplink, the upload could outlast the three seconds.
            uploads = await Uploads.of(self._renderers.painter, self.person.user_id, [picture])
        else:
            uploads = Uploads()

        def with_parts(parts: Sequence[Part]) -> Screen:
            return draw(parts[0] if parts else None)

        return await self._show(partial(uploads.message, with_parts))

    async def _show(self, outgoing: Draw) -> bool:
        """Edit the tapped message or send a new one, by whichever request is still possible.

        `outgoing` builds the message. Returns whether it is known to have arrived.
        """

        async def answer() -> None:
            try:
                await deliver()
            except discord.HTTPException as error:
                if not self.in_place or failure_kind(error) is not Failure.MESSAGE_GONE:
                    raise
                self.in_place = False  # The tapped message has been deleted, so send a new one.
                if self._responded:
                    self.message_id = await self._api.follow_up(self.token, outgoing)
                    self.token = self.token._replace(message=str(self.message_id))
                else:
                    await deliver()

        async def deliver() -> None:
            kind = Response.EDIT if self.in_place else Response.NEW_MESSAGE
            if self._responded or not await self._respond(kind, outgoing):
                self.message_id = await self._api.edit_by(self.token, outgoing)

        await self._finish_deferring()
        arrived = await self._attempt(answer)
        self.has_added_a_message |= not self.in_place
        return arrived

    async def tell(self, line: str, *buttons: Part) -> None:
        """Answer in private with a line of text, and leave the message that was tapped as it is."""
        await self._finish_deferring()
        remark = partial(Outgoing, message(line, *buttons))
        follow_up = partial(self._api.follow_up, self.token, remark)
        self.has_added_a_message = True
        if self._answered or (self._responded and self.in_place):
            await self._attempt(follow_up)
        elif self._responded and self._public:
            # A follow-up would fill the public placeholder, and can fail once that is deleted.
            if await self.show(lambda: message("…")):
                await self._attempt(follow_up)
                await self.remove()
        else:
            self.in_place = self._public = False
            await self.show(lambda: message(line, *buttons))

    async def ask(self, form: Form) -> bool:
        """Answer with a form, and return whether it opened.

        That must be the first response, so do nothing slow beforehand.
        """
        await self._finish_deferring()
        if self._responded:
            await self.tell(self.tr("form-too-late"))
            return False
        self._responded = await self._attempt(partial(self._api.open_form, self.interaction, form))
        return self._responded

    async def acknowledge(self) -> None:
        """Answer without a message, and remove any "thinking" placeholder.

        This is for taps whose effect is shown by the redraw of a public message.
        """
        await self._finish_deferring()
        if not self._responded:
            await self._attempt(partial(self._respond, Response.NOTHING))
        elif not self.in_place:
            await self._attempt(partial(self._api.delete_by, self.token))

    async def redraw(self, screen: Screen) -> bool:
        """Edit the answer once more, while its token lasts. Returns whether that arrived."""
        edit = partial(self._api.edit_by, self.token, partial(Outgoing, screen))
        return self.token.is_live and await attempt_request(edit) is None

    async def remove(self) -> None:
        """Delete the private answer, unless it is dismissed already or its token has run out."""
        with suppress(*FAILURES):
            await self._api.delete_by(self.token)

    def _defer(self) -> None:
        """Tell Discord that the answer will come later."""
        # Without "thinking", the answer that follows would overwrite a public table.
        kind = Response.NOTHING if self.in_place else Response.THINKING
        self._deferring = self._background.spawn(_send(partial(self._respond, kind)))

    async def _defer_now(self) -> None:
        await self._finish_deferring()
        if not self._responded:
            self._defer()

    async def _finish_deferring(self) -> None:
        """Stop the timer that would defer, and wait for a deferral that is already on its way."""
        self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def _respond(self, kind: Response, draw: Draw | None = None) -> bool:
        """Make the interaction's first response.

        Returns False if Discord already has one, from an attempt whose confirmation was lost. The
        caller must then edit that response.
        """
        is_new = kind in (Response.NEW_MESSAGE, Response.THINKING)
        try:
            made = await self._api.respond(
                self.interaction, kind, draw, private=is_new and not self._public
            )
        except discord.HTTPException as error:
            answered = failure_kind(error) is Failure.ALREADY_ANSWERED
            if not (answered and await self._may_edit(kind)):
                raise
            self._responded = True
            return False
        self._responded = True
        tapped = self.interaction.message
        self.message_id = made if is_new or not tapped else tapped.id
        return True

    async def _may_edit(self, kind: Response) -> bool:
        """Whether it is safe to edit a first response that was never confirmed to us.

        If that response belongs to a public message, an edit could show a hand to everybody.
        """
        harmless = self.in_place or self._public or kind is Response.NOTHING
        return harmless or await self._api.is_private(self.token)

    async def _attempt(self, request: Callable[[], Awaitable[object]]) -> bool:
        """Send an answer, and record whether it arrived."""
        self._answered = await _send(request)
        return self._answered


async def _send(request: Callable[[], Awaitable[object]]) -> bool:
    """Make a request with retries, and log a failure. Returns whether it succeeded."""
    if error := await attempt_request(request):
        level = logging.ERROR if failure_kind(error) is Failure.BAD_FORM else logging.WARNING
        log.log(level, "An answer was not confirmed (%s)", describe(error))
    return error is None
