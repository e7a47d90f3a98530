"""A `Renderer` for each language and deck, and the upload of the card emojis that they use."""

import logging
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord

from bot.i18n.localizer import Localizer, language_of
from bot.images.cards import card_png
from bot.images.faces import emoji_name, faces
from bot.images.inks import DeckColours
from bot.runtime.background import Background
from bot.services.guilds import GuildService
from bot.services.preferences import PreferenceService
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.painter import Painter, in_drawing_thread
from cogs.delivery.rate_limiter import RateLimiter
from cogs.screens.components import Part, Screen, rewritten
from cogs.screens.renderer import Emoji, Renderer
from engine.core.cards import Card, pack

_RETRY_SECONDS = 600
_REFUSED_SECONDS = 3600

log = logging.getLogger(__name__)


class UploadProgress(NamedTuple):
    """How far the upload of the card emojis has come."""

    done: int
    wanted: int
    error: str  # Why the latest attempt failed, if it did.


@dataclass
class Renderers:
    """Makes and caches renderers. A card whose emoji is not uploaded is shown as text."""

    _client: discord.Client
    _guilds: GuildService
    _preferences: PreferenceService
    _limiter: RateLimiter
    _background: Background

    def __post_init__(self) -> None:
        self.painter = Painter()
        self._uploaded: dict[str, int] = {}
        self._upload_begun = False
        self._upload_error = ""
        self._checking = False  # A check of the uploaded emojis is scheduled.
        self._spellings: dict[str, str] = {}  # Each card as text, by its emoji's name.
        self._made: dict[tuple[str, DeckColours, bool], Renderer] = {}

    def get(self, guild_id: int, own_language: str, user_id: int = 0) -> Renderer:
        """The renderer for a reader: with the server's deck, and its language if it has one."""
        settings = self._guilds.settings(guild_id)
        language, colours = settings.language or own_language, DeckColours(settings.deck)
        in_words = self._preferences.get(guild_id, user_id).cards_in_words
        key = language, colours, in_words
        if key not in self._made:
            tr = Localizer(language_of(language))
            names = self._emoji_names(tr, colours)
            self._spellings |= {name: tr.card(card) for card, name in names.items()}
            emojis = {
                card: Emoji(name, self._uploaded[name])
                for card, name in names.items()
                if name in self._uploaded
            }
            self._made[key] = Renderer(tr, emojis, in_words=in_words, colours=colours)
        return self._made[key]

    def _emoji_names(self, tr: Localizer, colours: DeckColours) -> dict[Card, str]:
        """The emojis of a deck once it is whole, and until then those of the default deck.

        A deck is not used in part, since a hand would then hold both green and black clubs.
        """
        names = {card: emoji_name(tr, card, colours) for card in pack(52)}
        if all(name in self._uploaded for name in names.values()):
            return names
        return {card: emoji_name(tr, card) for card in pack(52)}

    def pictured_cards(self, tr: Localizer) -> list[Card]:
        """The cards whose emojis for a language are uploaded."""
        return [card for card in pack(52) if emoji_name(tr, card) in self._uploaded]

    @property
    def upload_progress(self) -> UploadProgress | None:
        """None if card pictures are turned off."""
        if not self._upload_begun:
            return None
        wanted = faces().keys()
        return UploadProgress(len(wanted & self._uploaded.keys()), len(wanted), self._upload_error)

    async def upload(self) -> None:
        """Upload the emojis that are missing. They are found by name, so this can be resumed."""
        self._upload_begun, self._upload_error = True, ""
        try:
            listed = await self._limiter.run(self._client.fetch_application_emojis)
            self._uploaded = {emoji.name: emoji.id for emoji in listed}
            self._made.clear()
            for name, face in faces().items():
                if name not in self._uploaded and not self._background.stopping:
                    image = await in_drawing_thread(partial(card_png, *face))
                    create = partial(self._client.create_application_emoji, name=name, image=image)
                    emoji = await self._limiter.run(create)
                    self._uploaded[name] = emoji.id
                    self._made.clear()
            self._checking = False
        except FAILURES as error:
            self._upload_error = describe(error)
            log.warning("Card pictures could not be uploaded (%s); text serves", self._upload_error)
            delay = _RETRY_SECONDS if failure_kind(error) is Failure.PASSING else _REFUSED_SECONDS
            self._background.schedule("emojis", delay, self.upload)

    def without_emojis(self, screen: Screen) -> Screen:
        """Replace the emojis on a screen's buttons by text, after Discord has refused one."""
        # Discord refuses valid emojis at random, but check later that none has been deleted.
        if not self._checking:
            self._checking = True
            self._background.schedule("emojis", _RETRY_SECONDS, self.upload)

        def spelt(part: Part) -> Part:
            if "emoji" not in part:
                return part
            label = self._spellings[part["emoji"]["name"]]
            return {key: value for key, value in part.items() if key != "emoji"} | {"label": label}

        return rewritten(screen, spelt)
