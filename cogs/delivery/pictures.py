"""Card pictures as application emojis. Until one is uploaded, or while refused, text serves."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import discord

from bot.app import RamsBot
from bot.art import easel
from bot.art.cards import card_png
from bot.art.faces import emoji_name, faces
from bot.words import Words
from cogs.delivery.faults import FAILURES, Fault, describe, fault_of
from cogs.delivery.pace import Pace
from cogs.screens.look import Emoji, Look
from cogs.screens.parts import Screen
from engine.core.cards import pack

T = TypeVar("T")

_RETRY_SECONDS = 600
_TEXT_SECONDS = 3600

log = logging.getLogger(__name__)


class Drawing(discord.ui.LayoutView):
    """Carries a finished screen through discord.py. Stopped, so that it is never kept."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._screen

    def has_components_v2(self) -> bool:
        return True


class Pictures:
    def __init__(self, bot: RamsBot, pace: Pace) -> None:
        self._bot = bot
        self._pace = pace
        self._uploaded: dict[str, int] = {}
        self._refused = False
        self._looks: dict[str, Look] = {}

    def look(self, guild_id: int, own_language: str) -> Look:
        """In the server's language, if it has chosen one."""
        language = self._bot.servers.preferences(guild_id).language or own_language
        if language not in self._looks:
            words = Words(language)
            names = {} if self._refused else {card: emoji_name(words, card) for card in pack(52)}
            emojis = {
                card: Emoji(name, self._uploaded[name])
                for card, name in names.items()
                if name in self._uploaded
            }
            self._looks[language] = Look(words, emojis)
        return self._looks[language]

    async def upload(self) -> None:
        """Emojis are found by name, so an interrupted upload goes on where it stopped."""
        try:
            await self._pace.wait()
            self._uploaded = {e.name: e.id for e in await self._bot.fetch_application_emojis()}
            self._looks.clear()
            for name, face in faces().items():
                if name not in self._uploaded and not self._bot.background.stopping:
                    image = await easel.drawn(partial(card_png, *face))
                    await self._pace.wait()
                    emoji = await self._bot.create_application_emoji(name=name, image=image)
                    self._uploaded[name] = emoji.id
                    self._looks.clear()
        except FAILURES as error:
            log.warning("Card pictures could not be uploaded (%s); text serves", describe(error))
            delay = _RETRY_SECONDS if fault_of(error) is Fault.PASSING else _TEXT_SECONDS
            self._bot.background.schedule("pictures", delay, self.upload)

    async def show(self, draw: Callable[[], Screen], send: Callable[[Drawing], Awaitable[T]]) -> T:
        """Send a screen, and if Discord rejects its form, draw and send it again with text."""
        had_pictures = bool(self._uploaded) and not self._refused
        try:
            return await send(Drawing(draw()))
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.BAD_FORM or not had_pictures:
                raise
        log.warning("Discord refused a card picture; text serves for an hour")
        self._refused = True
        self._looks.clear()
        self._bot.background.schedule("pictures", _TEXT_SECONDS, self._try_again)
        return await send(Drawing(draw()))

    async def _try_again(self) -> None:
        await self.upload()
        self._refused = False
        self._looks.clear()
