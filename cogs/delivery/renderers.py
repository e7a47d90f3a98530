"""A `Renderer` for each language, and the card emojis that it uses. Without them, text serves."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import discord

from bot.i18n.localizer import Localizer
from bot.images.cards import card_png
from bot.images.faces import emoji_name, faces
from bot.images.rendering import render_in_thread
from bot.runtime.background import Background
from bot.runtime.discord_internals import RawView
from bot.services.guilds import GuildService
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.rate_limiter import RateLimiter
from cogs.screens.components import Screen
from cogs.screens.renderer import Emoji, Renderer
from engine.core.cards import pack

T = TypeVar("T")

_RETRY_SECONDS = 600
_TEXT_SECONDS = 3600

log = logging.getLogger(__name__)


@dataclass
class Renderers:
    _client: discord.Client
    _guilds: GuildService
    _limiter: RateLimiter
    _background: Background

    def __post_init__(self) -> None:
        self._uploaded: dict[str, int] = {}
        self._denied = False
        self._by_language: dict[str, Renderer] = {}

    def get(self, guild_id: int, own_language: str) -> Renderer:
        """The renderer for a reader: in the server's language, if it has chosen one."""
        language = self._guilds.settings(guild_id).language or own_language
        if language not in self._by_language:
            tr = Localizer(language)
            names = {} if self._denied else {card: emoji_name(tr, card) for card in pack(52)}
            emojis = {
                card: Emoji(name, self._uploaded[name])
                for card, name in names.items()
                if name in self._uploaded
            }
            self._by_language[language] = Renderer(tr, emojis)
        return self._by_language[language]

    async def upload(self) -> None:
        """Upload the emojis that are missing. They are found by name, so this can be resumed."""
        try:
            await self._limiter.wait()
            self._uploaded = {e.name: e.id for e in await self._client.fetch_application_emojis()}
            self._by_language.clear()
            for name, face in faces().items():
                if name not in self._uploaded and not self._background.stopping:
                    image = await render_in_thread(partial(card_png, *face))
                    await self._limiter.wait()
                    emoji = await self._client.create_application_emoji(name=name, image=image)
                    self._uploaded[name] = emoji.id
                    self._by_language.clear()
        except FAILURES as error:
            log.warning("Card pictures could not be uploaded (%s); text serves", describe(error))
            delay = _RETRY_SECONDS if failure_kind(error) is Failure.PASSING else _TEXT_SECONDS
            self._background.schedule("emojis", delay, self.upload)

    async def show(self, draw: Callable[[], Screen], send: Callable[[RawView], Awaitable[T]]) -> T:
        """Send a screen, and if Discord rejects its form, draw and send it again with text."""
        had_pictures = bool(self._uploaded) and not self._denied
        try:
            return await send(RawView(draw()))
        except discord.HTTPException as error:
            if failure_kind(error) is not Failure.BAD_FORM or not had_pictures:
                raise
        log.warning("Discord refused a card picture; text serves for an hour")
        self._denied = True
        self._by_language.clear()
        self._background.schedule("emojis", _TEXT_SECONDS, self._try_again)
        return await send(RawView(draw()))

    async def _try_again(self) -> None:
        await self.upload()
        self._denied = False
        self._by_language.clear()
